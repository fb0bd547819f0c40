import threading
from contextlib import ExitStack

import pytest

from bot.config.settings import Limits
from bot.errors import BusyError
from bot.service.workers import MOST_AT_ONCE_PER_USER, Allowances, Workers


def test_a_user_gets_a_minutes_worth_and_then_one_at_a_time():
    now = 1.8e9
    allowances = Allowances(7, lambda: now)
    for _ in range(7):
        allowances.spend(1)
    with pytest.raises(BusyError, match="9 seconds"):
        allowances.spend(1)
    allowances.spend(2)
    now += 9
    allowances.spend(1)
    with pytest.raises(BusyError):
        allowances.spend(1)


def test_the_queue_is_bounded_for_a_user_and_for_all():
    workers = Workers(Limits(queue=MOST_AT_ONCE_PER_USER + 1), lambda: 0)
    with ExitStack() as held:
        for _ in range(MOST_AT_ONCE_PER_USER):
            held.enter_context(workers.admit(1))
        with pytest.raises(BusyError, match="your last requests"):
            held.enter_context(workers.admit(1))
        held.enter_context(workers.admit(2))
        with pytest.raises(BusyError, match="busy right now"):
            held.enter_context(workers.admit(3))
    assert workers.queued == 0


async def test_work_runs_off_the_event_loop():
    workers = Workers(Limits(), lambda: 0)
    assert await workers.run(threading.get_ident) != threading.get_ident()
    workers.close()
