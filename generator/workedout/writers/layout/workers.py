"""Laying out several pieces of HTML at once.

The helpers are fresh interpreters that run `serve`. Unlike multiprocessing's, they never import
the caller's main module, so a script needs no `__main__` guard on any system.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from queue import Empty, PriorityQueue
from typing import NamedTuple

from workedout.errors import OutputError
from workedout.writers.layout.engines import Engine, lay_out

_SERVE = "from workedout.writers.layout.workers import serve; serve()"
# In characters of HTML. Below this, starting another process costs more than it saves.
_WORTH_SHARING = {"weasyprint": 40_000, "plutoprint": 300_000}
_MOST_PROCESSES = 4


class _Job(NamedTuple):
    """Jobs are taken in their order as tuples: the earliest batch first, and its longest first."""

    batch: int
    minus_length: int = 0
    place: int = 0
    html: str = ""
    css: str = ""


# Sorts after every job, and tells the helper that takes it that there are no more.
_END = _Job(sys.maxsize)


class Workshop(contextlib.ExitStack):
    """Helpers lay out each job while later ones are composed; at the end this process joins in.

    A batch is the jobs of one document. With no number of `processes`, helpers start only when
    there proves to be enough to do.
    """

    def __init__(self, engine: Engine, processes: int | None) -> None:
        super().__init__()
        self._engine, self._processes = engine, processes
        self._waiting: PriorityQueue[_Job] = PriorityQueue()
        self._pages: defaultdict[int, dict[int, Future[bytes]]] = defaultdict(dict)
        self._lengths: Counter[int] = Counter()
        self._helpers = 0

    def count(self, batch: int) -> int:
        return len(self._pages[batch])

    def is_slow(self, batch: int) -> bool:
        return self.count(batch) > 1 or self._lengths[batch] > _WORTH_SHARING[self._engine]

    def add(self, batch: int, place: int, html: str, css: str) -> None:
        self._pages[batch][place] = Future()
        self._waiting.put(_Job(batch, -len(html), place, html, css))
        self._lengths[batch] += len(html)
        jobs = sum(map(len, self._pages.values()))
        is_large = self._lengths.total() > _WORTH_SHARING[self._engine]
        usual = min(_processors(), _MOST_PROCESSES) if is_large else 1
        while self._helpers + 1 < min(self._processes or usual, jobs):
            self._hire()

    def finish(self, batch: int, progress: Callable[[int], None]) -> list[bytes]:
        """The pages of each job, in order. `progress` is told how many jobs are done."""
        pages = [future for _, future in sorted(self._pages[batch].items())]
        while True:
            done = [future.result() for future in pages if future.done()]
            progress(len(done))
            if len(done) == len(pages):
                return done
            try:
                job = self._waiting.get_nowait()
            except Empty:
                wait([future for future in pages if not future.done()], None, FIRST_COMPLETED)
            else:
                self._pages[job.batch][job.place].set_result(
                    lay_out(self._engine, job.html, job.css)
                )

    def _hire(self) -> None:
        # On the way out the helper stops and its thread is woken, before that is waited for.
        thread = self.enter_context(ThreadPoolExecutor(1))
        self.callback(self._waiting.put, _END)
        thread.submit(self._feed, self.enter_context(contextlib.closing(_Helper())))
        self._helpers += 1

    def _feed(self, helper: "_Helper") -> None:
        while (job := self._waiting.get()) is not _END:
            future = self._pages[job.batch][job.place]
            try:
                future.set_result(helper.lay_out(self._engine, job.html, job.css))
            except Exception as error:
                future.set_exception(error)
                break
        else:
            self._waiting.put(_END)


def _processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Helper:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C reaches the helpers too, and only their parent should report it.
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def lay_out(self, engine: Engine, html: str, css: str) -> bytes:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            pickle.dump((engine, html, css), requests)
            requests.flush()
            reply: bytes | Exception = pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            message = "A process that was laying out pages stopped. Free some memory and try again."
            raise OutputError(message) from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        with contextlib.suppress(OSError), self._process as process:
            process.terminate()


def serve() -> None:
    # An orderly exit lets the engine remove its temporary files.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # Whatever a library prints must not land among the replies.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    while True:
        job = pickle.load(sys.stdin.buffer)
        try:
            pickle.dump(lay_out(*job), replies)
        except Exception as error:
            pickle.dump(error, replies)
        replies.flush()
