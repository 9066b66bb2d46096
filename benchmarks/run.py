"""Time the jobs that have speed targets, and print the table that docs/speed.md holds.

Needs the `bench` extra: python benchmarks/run.py [JOB ...] [--repeats N]
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

HERE = Path(__file__).resolve().parent
SHEET = str(HERE / "class-set.yaml")
TENNIS = str(HERE.parent / "question_bank/problems/classification/id3-play-tennis.yaml")
SECONDS_BETWEEN_SAMPLES = 0.2


class Job(NamedTuple):
    """`target` is in seconds, or with `against` it is a multiple of that job's time.

    `baseline` is the seconds that R/exams takes. `arguments` are given to Python.
    """

    title: str
    arguments: list[str]
    target: float | None = None
    baseline: float | None = None
    against: str = ""
    most_megabytes: int | None = None


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def command(words: str, *more: str) -> list[str]:
    return ["-m", "workedout", *words.split(), *more]


def class_set(words: str, copies: int = 30) -> list[str]:
    return command(f"sheet --copies {copies} --seed 1 {words}", SHEET)


WARM_UPS = [
    class_set("--format html --format pdf --format json", copies=1),
    command("vary id3"),
    command("booklet cs-703b --unit 4 --format html"),
]


def jobs() -> dict[str, Job]:
    weasyprint = "--format pdf --engine weasyprint"
    plutoprint = "--format pdf --engine plutoprint"
    listed = {
        "html": Job("Class set, HTML", class_set("--format html"), 2, 27),
        "plutoprint": Job("Class set, plutoprint", class_set(plutoprint), 3.9, 39),
        "weasyprint": Job("Class set, WeasyPrint", class_set(weasyprint), 20, 39),
        "one-process": Job("The same in one process", [str(HERE / "one_process.py"), SHEET]),
        "variants": Job(
            "200 ID3 variants, JSON", command("vary id3 --seed 1 --count 200 --format json"), 2, 26
        ),
        "solve": Job("`solve` of play tennis, text", command("solve", TENNIS), 0.35),
        "unit": Job("Unit 4 booklet, WeasyPrint and HTML", command("booklet cs-703b --unit 4"), 10),
    }
    for name, words in [
        ("html", "--format html"),
        ("plutoprint", plutoprint),
        ("weasyprint", weasyprint),
    ]:
        title = listed[name].title.replace("Class set", "300 copies")
        listed[f"300-{name}"] = Job(title, class_set(words, 300), 11, None, name, 1000)
    for course in ("cs-703b", "it-603b"):
        for engine, words, target in [
            ("WeasyPrint", weasyprint, 45),
            ("plutoprint", plutoprint, 8),
        ]:
            listed[f"{course}-{engine.lower()}"] = Job(
                f"Booklet `{course}`, {engine}",
                command(f"booklet {course} {words}"),
                target,
                most_megabytes=1000,
            )
    return listed


def resident_bytes(root: psutil.Process) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        for process in [root, *root.children(recursive=True)]:
            total += process.memory_info().rss
    return total


def measure(job: Job, environment: dict[str, str]) -> Cost:
    """One run, in a new process and an empty folder."""
    samples, finished = [0], threading.Event()

    def sample(root: psutil.Process) -> None:
        while not finished.wait(SECONDS_BETWEEN_SAMPLES):
            samples.append(resident_bytes(root))

    with tempfile.TemporaryDirectory() as folder:
        before, start = os.times(), time.perf_counter()
        process = psutil.Popen(
            [sys.executable, *job.arguments],
            cwd=folder,
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        threading.Thread(target=sample, args=[process], daemon=True).start()
        messages = process.communicate()[1]
        seconds, after = time.perf_counter() - start, os.times()
        finished.set()
    if process.returncode:
        sys.exit(f"{job.title} failed:\n{messages.decode()}")
    cpu = after.children_user + after.children_system
    return Cost(seconds, cpu - before.children_user - before.children_system, max(samples) / 1e6)


def summary(runs: list[Cost]) -> Cost:
    seconds, cpu_seconds, megabytes = zip(*runs, strict=True)
    return Cost(median(seconds), median(cpu_seconds), max(megabytes))


def row(name: str, job: Job, costs: dict[str, Cost], runs: list[Cost]) -> str:
    cost, targets = costs[name], []
    if job.target and job.against:
        times = cost.seconds / costs[job.against].seconds
        targets.append((f"{times:.1f} × 30 copies", f"{job.target} ×", times <= job.target))
    elif job.target:
        share = cost.seconds / job.target
        targets.append((f"{share:.2f} of the target", f"{job.target} s", share <= 1))
    if name == "weasyprint" and "one-process" in costs:
        share = cost.seconds / costs["one-process"].seconds
        targets.append((f"{share:.2f} of one process", "0.6", share <= 0.6))
    if job.most_megabytes:
        targets.append(("", f"{job.most_megabytes} MB", cost.megabytes < job.most_megabytes))
    cells = [
        job.title,
        f"{cost.seconds:.2f} s",
        f"{min(runs).seconds:.2f} to {max(runs).seconds:.2f}",
        f"{cost.cpu_seconds:.2f} s",
        f"{cost.megabytes:.0f} MB" if cost.megabytes else "",
        f"{job.baseline / cost.seconds:.1f} ×" if job.baseline else "",
        "; ".join(f"{target} {'met' if is_met else '**missed**'}" for _, target, is_met in targets),
        "; ".join(ratio for ratio, _, _ in targets if ratio),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    known = jobs()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="JOB", help=", ".join(known))
    parser.add_argument("--repeats", type=int, default=5, help="runs of each job (default: 5)")
    options = parser.parse_args()
    if options.repeats < 1 or not set(options.names) <= set(known):
        parser.error(f"ask for one run or more, of any of: {', '.join(known)}")
    wanted = {*options.names, *(known[name].against for name in options.names)} or set(known)
    chosen = {name: job for name, job in known.items() if name in wanted}
    runs: dict[str, list[Cost]] = {name: [] for name in chosen}
    with tempfile.TemporaryDirectory() as compiled:
        # An installed package has its bytecode, so a checkout is given the same start.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        for arguments in WARM_UPS:
            measure(Job("The warm-up", arguments), environment)
        # The jobs take turns, so that a slow minute cannot fall on all the runs of one.
        for _ in range(options.repeats):
            for name, job in chosen.items():
                runs[name].append(measure(job, environment))
                print(f"{name} {runs[name][-1].seconds:.2f}", file=sys.stderr)
    costs = {name: summary(each) for name, each in runs.items()}
    print("| Job | Time | Range | CPU | Peak memory | Speed against R/exams | Targets | Ratios |")
    print("|---|--:|--:|--:|--:|--:|---|---|")
    for name, job in chosen.items():
        print(row(name, job, costs, runs[name]))


if __name__ == "__main__":
    main()
