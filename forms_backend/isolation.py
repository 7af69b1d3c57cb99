"""Reads someone's file in a process of its own, within a budget. Whatever memory that takes is given back.

The process is watched from outside, because only Linux enforces a limit that a process sets on its own memory.
"""

import faulthandler
import os
import pickle
import pkgutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

import psutil
from django.apps import apps
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from forms_backend import slow_work
from forms_backend.errors import BackendError, TooLarge, Unavailable
from forms_backend.limits import MEGABYTE, READING_SECONDS

SECONDS_BETWEEN_LOOKS = 0.01
MOST_WAIT = 6 * READING_SECONDS  # By the clock. The budget is of processor time, so a busy server refuses no more.
KILLED = -9  # By the system, when memory runs out.


def run(function: str, *arguments: Any, megabytes: int, hint: str) -> Any:
    """Calls `module:name`, which cannot use the database. Its `BackendError` is raised here.

    Past the budget this raises `TooLarge`, with the hint.
    """
    call = (settings.LOCALE_PATHS, translation.get_language(), function, arguments)
    # On Windows, a virtual environment's Python is only a launcher, whose memory says nothing.
    command = [sys._base_executable, "-P", "-m", __name__]  # type: ignore[attr-defined]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with slow_work.READING_FILES.turn(), ThreadPoolExecutor(1) as thread:
        child = psutil.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        exchange = thread.submit(child.communicate, pickle.dumps(call))
        try:
            while not wait([exchange], SECONDS_BETWEEN_LOOKS).done:
                _check(child, megabytes, hint)
        finally:
            with suppress(psutil.NoSuchProcess):
                child.kill()
    output, _errors = exchange.result()
    if child.returncode not in (0, KILLED):
        raise Unavailable(_("The server could not finish reading that file."), code="reader_failed", hint=hint)
    result = MemoryError() if child.returncode == KILLED else pickle.loads(output)
    if isinstance(result, MemoryError):
        raise TooLarge(_("Reading that file takes more memory than the server has."), code="memory_limit", hint=hint)
    if isinstance(result, BackendError):
        raise result
    return result


def _check(child: psutil.Process, megabytes: int, hint: str) -> None:
    try:
        memory, times = child.memory_info().rss, child.cpu_times()
    except psutil.Error:  # It has just ended.
        return
    if memory > megabytes * MEGABYTE:
        cause = _("Reading that file takes more than the limit of %(size)s MB of memory.") % {"size": megabytes}
        raise TooLarge(cause, code="memory_limit", hint=hint)
    if times.user + times.system > READING_SECONDS:
        cause = _("Reading that file takes more than the limit of %(seconds)s seconds.") % {"seconds": READING_SECONDS}
        raise TooLarge(cause, code="time_limit", hint=hint)


def _main() -> None:
    faulthandler.dump_traceback_later(MOST_WAIT, exit=True)  # Also if the server is killed meanwhile.
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    locale_paths, language, function, arguments = pickle.load(sys.stdin.buffer)
    settings.configure(LOCALE_PATHS=locale_paths)
    apps.populate([])
    try:
        with translation.override(language):
            result = pkgutil.resolve_name(function)(*arguments)
    except (BackendError, MemoryError) as error:
        result = error
    pickle.dump(result, replies)
    replies.flush()


if __name__ == "__main__":
    _main()
