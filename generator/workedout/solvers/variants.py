"""New numbers for a problem: draw, run the real solver, and reject what is not fit to set."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from workedout.errors import InputError
from workedout.inputs.dataset import TableProblem
from workedout.inputs.names import find_name
from workedout.inputs.problem import Problem, json_ready
from workedout.inputs.source import Source
from workedout.solvers.dice import SIZE_PERCENT, Dice, Difficulty
from workedout.solvers.findings import Finding, Unfit
from workedout.solvers.method import Method, Solution
from workedout.solvers.registry import find_method, read_problem, solve
from workedout.solvers.sampling.patterns import TablePattern

_REPEAT = Finding("repeat", "the variants all differ")
_WORKLOAD = Finding("workload", "the same workload for all copies")
_UNSOLVABLE = Finding("unsolvable", "the problem has an answer")
_UNORDERED_KEYS = ("points", "values", "transactions")
# Effort is counted, not timed, so that a seed succeeds or fails alike on every machine.
# A unit is the work of one calculated value, and the patience is a second or two of them.
_PATIENCE = 8000
_THROWS_PER_UNIT = 25
_CELLS_PER_UNIT = 8
_FEWEST_DRAWS = 12
# A run that has begun gives up only after this many times its usual draws for a variant.
_BAD_LUCK = 20
# The first workload to be drawn this often is the run's. The source's own starts one ahead.
_VOTES = 3


class Origin(NamedTuple):
    """A solved problem to draw from, with the traps that it passes on."""

    solution: Solution
    traps: frozenset[Finding]
    pattern: TablePattern | None = None


class _Drawn(NamedTuple):
    """`unmet` are the constraints it breaks. There is no solution if solving stopped at one."""

    unmet: frozenset[Finding]
    solution: Solution | None = None
    fingerprint: str = ""


def variants(
    problem: Problem,
    seed: int,
    stream: str,
    *,
    difficulty: str = "standard",
    traps: Sequence[str] = (),
) -> Run:
    """An endless run of problems like this one. Each `stream` has numbers of its own."""
    solution = solve(problem)
    return Run([Origin(solution, traps_in(solution))], seed, stream, difficulty, traps)


def traps_in(solution: Solution) -> frozenset[Finding]:
    return frozenset(finding for finding in solution.findings if finding.is_trap)


class Run(Iterator[Solution]):
    """Variants that all differ and have one workload. Constraints not met raise InputError.

    `draws`, `accepted` and `rejected` (by constraint) count the work so far. `dropped` holds the
    constraints given up because the source breaks them and so do its draws.
    """

    def __init__(
        self,
        origins: Sequence[Origin],
        seed: int,
        stream: str,
        difficulty: str,
        traps: Sequence[str],
    ) -> None:
        source = origins[0].solution
        self.draws = self.accepted = 0
        self.rejected: Counter[str] = Counter()
        self.dropped: frozenset[Finding] = frozenset()
        self._method = find_method(source.problem.method)
        self._origins = [(origin, origin.solution.problem.structured()) for origin in origins]
        self._seed = f"{seed}\n{stream}"
        self._difficulty = _difficulty_named(difficulty)
        self._traps = origins[0].traps | _traps_named(traps, self._method, source.problem.method)
        self._seen = {_fingerprint(origin.solution.problem) for origin in origins}
        self._breaks = source.findings - self._traps
        self._cost, self._effort = _cost_of_solving(source), 0
        self._workload: int | None = None
        self._refusal = ""
        self._found = self._all_found()

    def __next__(self) -> Solution:
        drawn = next(self._found)
        assert drawn.solution is not None
        self._seen.add(drawn.fingerprint)
        self.accepted += 1
        return drawn.solution

    def _all_found(self) -> Iterator[_Drawn]:
        yield from self._trial()
        while True:
            unmet: Counter[Finding] = Counter()
            for drawn in self._attempts(_BAD_LUCK * self.draws // self.accepted):
                if not drawn.unmet:
                    yield drawn
                    break
                unmet.update(drawn.unmet)
            else:
                if _REPEAT in unmet or not self._breaks & unmet.keys():
                    raise self._failure([_REPEAT] if _REPEAT in unmet else unmet, unmet)
                self.dropped |= self._breaks & unmet.keys()

    def _trial(self) -> list[_Drawn]:
        """The first variants. They settle the workload, and which constraints are dropped."""
        origin = self._origins[0][0]
        is_as_source = origin.pattern is None and self._difficulty == "standard"
        votes = Counter([origin.solution.workload] if is_as_source else [])
        tried: dict[str, _Drawn] = {}
        unmet: Counter[Finding] = Counter()
        has_fallback = False
        for drawn in self._attempts(_FEWEST_DRAWS):
            unmet.update(drawn.unmet)
            has_fallback |= drawn.unmet <= self._breaks
            if drawn.solution and drawn.fingerprint not in tried:
                tried[drawn.fingerprint] = drawn
                votes[drawn.solution.workload] += not drawn.unmet
                if votes[drawn.solution.workload] == _VOTES:
                    break
            if has_fallback and self._effort > _PATIENCE:
                break
        self.dropped = _fewest_to_drop(self._breaks, list(tried.values()))
        by_workload: dict[int, list[_Drawn]] = {}
        for drawn in tried.values():
            if drawn.solution and drawn.unmet <= self.dropped:
                by_workload.setdefault(drawn.solution.workload, []).append(drawn)
        if not by_workload:
            raise self._failure(unmet.keys() - self._breaks or unmet, unmet)
        self._workload = max(by_workload, key=lambda w: (len(by_workload[w]), votes[w]))
        return by_workload[self._workload]

    def _attempts(self, fewest: int) -> Iterator[_Drawn]:
        limit, last = self._effort + _PATIENCE, self.draws + fewest
        while self._effort < limit or self.draws < last:
            self.draws += 1
            seed = f"{self._seed}\n{self.draws}"
            origin, keys = Dice(f"{seed}\norigin").choice(self._origins)
            dice = Dice(seed, self._difficulty, self._traps, origin.pattern, self._workload)
            drawn = self._draw(origin.solution.problem, keys, dice)
            self.rejected.update(finding.constraint for finding in drawn.unmet)
            self._effort += self._cost + dice.throws // _THROWS_PER_UNIT
            yield drawn

    def _draw(self, source: Problem, keys: dict[str, Any], dice: Dice) -> _Drawn:
        allowed = self._traps | self.dropped
        # The trial solves to the end, to learn every constraint that a draw breaks.
        is_trial = self._workload is None
        try:
            problem = read_problem(Source.of(keys | json_ready(self._method.draw(source, dice))))
            fingerprint = _fingerprint(problem)
            if fingerprint in self._seen:
                raise Unfit(_REPEAT)
            solution = self._method.run(problem, None if is_trial else allowed)
        except Unfit as unfit:
            return _Drawn(frozenset([unfit.finding]))
        except InputError as error:
            self._refusal = error.faults[0].message
            return _Drawn(frozenset([_UNSOLVABLE]))
        unmet = {*(solution.findings - allowed), *map(_lack_of, self._traps - solution.findings)}
        if not is_trial and solution.workload != self._workload:
            unmet.add(_WORKLOAD)
        return _Drawn(frozenset(unmet), solution, fingerprint)

    def _failure(self, suspects: Iterable[Finding], unmet: Counter[Finding]) -> InputError:
        worst = min(suspects, key=lambda finding: (-unmet[finding], finding.constraint))
        found = f"After {self.accepted} variants, no more" if self.accepted else "No new numbers"
        cause = f" {self._refusal}" if worst == _UNSOLVABLE else ""
        remedy = (
            "Ask for fewer, or give" if self.accepted else "Change the options or traps, or give"
        )
        return InputError(
            f"{found} could be found that meet this constraint: {worst.constraint}.{cause}",
            f"{remedy} the problem more data or a wider range of values.",
        )


def _fewest_to_drop(breaks: frozenset[Finding], tried: Sequence[_Drawn]) -> frozenset[Finding]:
    """One lucky draw is not enough to keep a constraint that the source itself breaks."""
    ordered = sorted(breaks, key=lambda finding: (finding.is_trap, finding.name))
    choices = [
        frozenset(chosen)
        for size in range(len(ordered) + 1)
        for chosen in combinations(ordered, size)
    ]
    return max(choices, key=lambda drop: min(sum(drawn.unmet <= drop for drawn in tried), 2))


def _lack_of(trap: Finding) -> Finding:
    return Finding(f"no-{trap.name}", f"the problem has the trap {trap.name}")


def _difficulty_named(typed: str) -> Difficulty:
    name = find_name(typed, SIZE_PERCENT, "difficulty", "difficulty")
    return next(difficulty for difficulty in SIZE_PERCENT if difficulty == name)


def _traps_named(typed: Sequence[str], method: Method[Any], name: str) -> frozenset[Finding]:
    known = {trap.name: trap for trap in method.traps}
    return frozenset(known[find_name(trap, known, f"trap for {name}", "with")] for trap in typed)


def _fingerprint(problem: Problem) -> str:
    """The same for problems that differ only in the order or the names of rows or points."""
    keys = problem.structured()
    if isinstance(problem, TableProblem):
        rows = problem.dataset.rows
        keys["data"] = sorted(" ".join(map(str, (*r.cells.values(), r.label))) for r in rows)
    for key in keys.keys() & _UNORDERED_KEYS:
        entries = keys[key]
        keys[key] = sorted(map(repr, entries.values() if isinstance(entries, dict) else entries))
    return json.dumps(keys, sort_keys=True)


def _cost_of_solving(source: Solution) -> int:
    cells = json.dumps(source.problem.structured()).count(",")
    return 3 + source.size + cells // _CELLS_PER_UNIT
