import asyncio
from contextlib import suppress

import pytest

from bot.engine.game.round import Round
from bot.engine.game.rules import Rules
from bot.errors import StorageError
from bot.storage.database import Database
from bot.storage.rounds import RoundTable
from bot.storage.saved import Place, SavedRound
from bot.storage.store import open_store

PUBLIC = SavedRound(1, Place(5), Round("crane"), 10)
PRIVATE = SavedRound(2, Place(5), Round("slate", Rules(private=True), starter=7), 20)


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "rounds.db")
    yield database
    await database.close()


async def test_an_update_fails_if_the_round_changed_or_went_under_it(database):
    rounds = RoundTable(database)
    await rounds.add(PUBLIC)
    one, other = (PUBLIC._replace(round=PUBLIC.round.guess(word)) for word in ("sloth", "jumpy"))
    stored, stale = await asyncio.gather(rounds.update(one), rounds.update(other))
    assert (stored.round, stale) == (one.round, None)
    assert await rounds.get(1) == stored
    await rounds.delete(1)
    assert await rounds.update(stored) is None


async def test_a_seat_holds_one_round_until_it_is_idle(database):
    rounds = RoundTable(database)
    rival = PUBLIC._replace(id=3)
    assert await asyncio.gather(rounds.add(PUBLIC), rounds.add(rival)) == [True, False]
    assert await rounds.add(rival, since=10)


async def test_players_find_only_their_own_private_round(database):
    rounds = RoundTable(database)
    for saved in (PUBLIC, PRIVATE):
        await rounds.add(saved)
    found = [(await rounds.find(5, user, since)).here for user, since in ((8, 0), (7, 0), (7, 15))]
    assert found == [[PUBLIC], [PUBLIC, PRIVATE], [PRIVATE]]


async def test_a_failed_transaction_takes_no_neighbours_write_with_it(database):
    rounds = RoundTable(database)

    async def fail():
        async with database.transaction():
            await rounds.add(PUBLIC)
            await database.write("nonsense")

    failure, _ = await asyncio.gather(fail(), rounds.add(PRIVATE), return_exceptions=True)
    assert isinstance(failure, StorageError)
    assert (await rounds.find(5, 7, 0)).here == [PRIVATE]


async def test_a_database_serves_one_bot_at_a_time_by_whatever_path(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "rounds.db")
    async with open_store(tmp_path / "rounds.db"):
        with pytest.raises(StorageError, match="Another Wordguess process"):
            async with open_store(tmp_path / "link.db"):
                pass
    async with open_store(tmp_path / "link.db") as store:
        assert await store.count() == 0


async def test_long_reads_take_turns_but_never_hold_up_a_transaction(database):
    done = []

    async def read(method, name):
        await method("SELECT 1", {})
        done.append(name)

    await asyncio.gather(*(read(database.read_long, n) for n in "abc"), read(database.read, "move"))
    assert done == ["a", "move", "b", "c"]
    async with asyncio.timeout(10), database.transaction():
        waiting = asyncio.create_task(read(database.read_long, "outside"))
        await asyncio.sleep(0)
        await read(database.read_long, "inside")
    await waiting
    assert done[-2:] == ["inside", "outside"]


@pytest.mark.parametrize("tasks", [[["first"], ["second"]], [["first", "second"]]])
async def test_a_statement_waits_for_one_transaction_and_joins_none(database, tasks):
    rounds, done, is_open = RoundTable(database), [], asyncio.Event()

    async def add_and_undo(*names):
        for name in names:
            with suppress(LookupError):
                async with database.transaction():
                    is_open.set()
                    await rounds.add(PRIVATE)
                    done.append(name)
                    raise LookupError

    async def add():
        await is_open.wait()
        await rounds.add(PUBLIC)
        done.append("statement")

    await asyncio.gather(*(add_and_undo(*names) for names in tasks), add())
    assert done == ["first", "statement", "second"]
    assert (await rounds.get(1), await rounds.get(2)) == (PUBLIC, None)
