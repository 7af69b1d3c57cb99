"""Each kind of slow work waits in a bounded queue of its own, so that it cannot hold up everything else."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from forms_backend.errors import Unavailable


class _Request(threading.local):
    """What the server says about the request on this thread."""

    line = ""  # Requests for one form wait in one line, and the lines take turns.
    on_slow_work: Callable[[], None] | None = None


request = _Request()


class Queue:
    def __init__(self, name: str, *, at_once: int, waiting: int, seconds: float) -> None:
        """One line may take half of the places to wait."""
        self.name, self.at_once, self.waiting, self.seconds = name, at_once, waiting, seconds
        self._lock = threading.Lock()
        self._running = 0
        self._lines: dict[str, deque[threading.Event]] = {}

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises `Unavailable` if the queue is full, or the wait too long."""
        if request.on_slow_work:
            request.on_slow_work()
        self._enter(request.line)
        try:
            yield
        finally:
            self._leave()

    def _enter(self, line: str) -> None:
        called = threading.Event()
        with self._lock:
            if self._running < self.at_once:
                self._running += 1
                return
            if (
                2 * len(self._lines.get(line, ())) >= self.waiting
                or sum(map(len, self._lines.values())) >= self.waiting
            ):
                raise self._busy()
            self._lines.setdefault(line, deque()).append(called)
        called.wait(self.seconds)
        with self._lock:
            if not called.is_set():
                self._lines[line].remove(called)
                if not self._lines[line]:
                    del self._lines[line]
                raise self._busy()

    def _leave(self) -> None:
        with self._lock:
            if not self._lines:
                self._running -= 1
                return
            line = next(iter(self._lines))
            waiting = self._lines.pop(line)
            waiting.popleft().set()
            if waiting:
                self._lines[line] = waiting

    def _busy(self) -> Unavailable:
        return Unavailable(_("The server is too busy just now."), code=f"busy_{self.name}", hint=_("Try again soon."))


PASSWORDS = Queue("passwords", at_once=max(1, (os.cpu_count() or 1) // 2), waiting=200, seconds=60)
LARGE_SENDS = Queue("large_sends", at_once=4, waiting=400, seconds=60)
OBJECT_STORAGE = Queue("storage", at_once=10, waiting=200, seconds=15)
LOCKED_DATABASE = Queue("database", at_once=10, waiting=400, seconds=20)
READING_FILES = Queue("reading_files", at_once=1, waiting=40, seconds=60)
