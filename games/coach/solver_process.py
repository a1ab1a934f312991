"""This server process's one solver process, and the questions that wait for it."""

import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.db import Error, connections

import variants
from games.coach.turns import Job, Turns
from variants.solver import Verdict, worker
from variants.solver.questions import Question, Reply

logger = logging.getLogger(__name__)

MOST_QUESTIONS, MOST_FROM_ONE = 40, 2  # that are running or waiting
MOST_SERIES = 8  # which take turns, while no such question waits
# By the clock on the wall, after which the process is taken to have hung.
LONGEST_START, LONGEST_SEARCH = 600, 60

Series = Generator[Question, Reply, None]  # each question is sent its reply


@contextmanager
def turn_to_compile(name: str) -> Iterator[None]:
    """The first worker's solver compiles, on one core, and the others load what it has stored."""
    with (settings.DATA_DIR / f"{name}.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def start_worker(*arguments: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", worker.__name__, *arguments],
        cwd=Path(variants.__file__).parent.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        # Out of the reach of Ctrl+C. It ends when this process does.
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


@contextmanager
def killed_after(seconds: float, process: "subprocess.Popen[str]") -> Iterator[None]:
    watchdog = threading.Timer(seconds, process.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        yield
    finally:
        watchdog.cancel()


class SolverProcess:
    def __init__(self) -> None:
        self._turns = Turns()
        self._has_thread = threading.Lock()
        self._places_for_series = threading.BoundedSemaphore(MOST_SERIES)
        self._questions: list[tuple[Hashable, Question]] = []
        self._process: subprocess.Popen[str] | None = None
        self._has_compiler, self._has_compiled_all = threading.Lock(), False
        self._compiled = worker.parts_at_the_start()
        self._asked_for: dict[str, threading.Thread] = {}
        self.is_ready = False

    def start_soon(self) -> None:
        self._enqueue(lambda _: self._running(), can_wait=True)
        self._enqueue(lambda _: self._compile_the_rest_soon(), can_wait=True)

    def is_compiling_for(self, question: Question) -> bool:
        """If so, it would hold up the questions that can be answered already."""
        part = worker.part_for(question.variant, question.task)
        if self._has_compiled_all or part in self._compiled:
            return False
        compiler = threading.Thread(target=self._compile_for, args=[part, question], daemon=True)
        if self._asked_for.setdefault(part, compiler) is compiler:
            compiler.start()
        return True

    def is_warming_up_for(self, question: Question) -> bool:
        return not self.is_ready or self.is_compiling_for(question)

    @property
    def is_idle(self) -> bool:
        return not self._questions

    @property
    def is_crowded(self) -> bool:
        return self._turns.is_crowded

    @property
    def is_full(self) -> bool:
        return len(self._questions) >= MOST_QUESTIONS

    def must_wait(self, asker: Hashable, question: Question) -> bool:
        """For this very question, which is slow, or for others from the same asker."""
        waiting = self._questions.copy()
        has_enough = sum(who == asker for who, _ in waiting) >= MOST_FROM_ONE
        return has_enough or any(question == asked for _, asked in waiting)

    def submit(
        self, asker: Hashable, question: Question, then: Callable[[Question, Reply | None], None]
    ) -> threading.Event:
        """Calls `then` from another thread, with the question as put. No reply is a failure."""
        done = threading.Event()
        self._questions.append((asker, question))

        def job(share: float | None) -> None:
            put = replace(question, share=share)
            try:
                then(put, self._solve(put))
            finally:
                self._questions.remove((asker, question))
                done.set()

        self._enqueue(job, asker)
        return done

    def ask_when_idle(self, series: Series) -> bool:
        """False if there is no room. Any other question waits for at most one of these."""
        if not self._places_for_series.acquire(blocking=False):
            return False
        self._enqueue(lambda _: self._go_on(series, None), can_wait=True)
        return True

    def _go_on(self, series: Series, reply: Reply | None) -> None:
        """With its next question. A failure of the solver ends the series."""
        answer = None
        try:
            with suppress(StopIteration):
                answer = self._solve(series.send(reply) if reply else next(series))
        finally:
            if answer:
                self._enqueue(lambda _: self._go_on(series, answer), can_wait=True)
            else:
                self._places_for_series.release()
                series.close()

    def stop(self) -> None:
        self.is_ready = False
        if process := self._process:
            process.kill()
            process.wait()

    def _compile_the_rest_soon(self) -> None:
        if self._has_compiler.acquire(blocking=False):
            threading.Thread(target=self._compile_the_rest, name="compiler", daemon=True).start()

    def _compile_the_rest(self) -> None:
        try:
            with turn_to_compile("compiler"):
                self._compile(worker.COMPILE_ALL)
        finally:
            self._has_compiled_all = True  # or else the solver will try, and report its failure

    def _compile_for(self, part: str, question: Question) -> None:
        """What somebody is waiting for does not wait for its turn among the rest."""
        try:
            with turn_to_compile("asked"):
                if part not in self._compiled:
                    self._compile(worker.COMPILE_FOR_A_QUESTION, question)
        finally:
            self._compiled.add(part)
            self._compile_the_rest_soon()

    def _compile(self, mode: str, question: Question | None = None) -> None:
        """In a process of its own, so that the solver goes on answering what it can."""
        with start_worker(mode) as compiler, killed_after(LONGEST_START, compiler):
            assert compiler.stdout
            if question:
                print(question.to_json(), file=compiler.stdin, flush=True)
            for part in compiler.stdout:
                self._compiled.add(part.strip())

    def _enqueue(self, job: Job, asker: Hashable = None, *, can_wait: bool = False) -> None:
        self._turns.add(job, asker, can_wait=can_wait)
        # Started late, as a thread does not survive a fork; a daemon, so that exit need not wait.
        if self._has_thread.acquire(blocking=False):
            threading.Thread(target=self._work, name="solver", daemon=True).start()

    def _work(self) -> None:
        while True:
            try:
                self._turns.take_next()
            except Exception:
                logger.exception("A job for the solver failed")
                # No request ends on this thread, to drop a broken or half-used connection.
                with suppress(Error):
                    connections.close_all()

    def _solve(self, question: Question) -> Reply | None:
        try:
            process = self._running()
            assert process.stdin
            print(question.to_json(), file=process.stdin, flush=True)
            verdict, line = json.loads(self._reply(process, LONGEST_SEARCH))
            return Verdict(verdict), line
        except (OSError, ValueError):
            logger.exception("The solver failed, and will be started again")
            self.stop()
            return None

    def _running(self) -> "subprocess.Popen[str]":
        if not self._process or self._process.poll() is not None:
            self.is_ready = False
            with turn_to_compile("solver"):
                self._process = start_worker()
                self._reply(self._process, LONGEST_START)
            self.is_ready = True
        return self._process

    def _reply(self, process: "subprocess.Popen[str]", seconds: float) -> str:
        assert process.stdout
        with killed_after(seconds, process):
            line = process.stdout.readline()
        if not line:
            raise ChildProcessError("The solver process ended")
        return str(line)


solver = SolverProcess()
