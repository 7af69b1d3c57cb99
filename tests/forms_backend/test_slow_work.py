import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from forms_backend import slow_work
from forms_backend.errors import Unavailable


def test_forms_take_turns_and_none_can_fill_the_queue():
    queue, served = slow_work.Queue("test", at_once=1, waiting=4, seconds=120), []

    def work(line):
        slow_work.request.line = line
        with queue.turn():
            served.append(line)

    with ThreadPoolExecutor(8) as pool, queue.turn():
        for waiting, line in enumerate(["flooded", "flooded", "quiet"], start=1):
            pool.submit(work, line)
            while sum(map(len, list(queue._lines.values()))) < waiting:
                threading.Event().wait(0.001)
        assert isinstance(pool.submit(work, "flooded").exception(), Unavailable)
    assert served == ["flooded", "quiet", "flooded"]


def test_a_wait_that_ends_or_work_that_fails_costs_no_place():
    queue = slow_work.Queue("test", at_once=1, waiting=2, seconds=0.01)
    for _ in range(3):
        entered = []
        with pytest.raises(Unavailable, match="too busy"), queue.turn():
            entered.append("outer")
            with queue.turn():
                entered.append("inner")
        assert entered == ["outer"]
