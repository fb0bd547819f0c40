"""Stored rounds open whole in every later version, and a bad migration changes nothing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.game.card import Card, Match, Phase, Schedule
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Kind, Mode, Players, Rules
from bot.engine.game.standings import Entry, Outcome, Total
from bot.errors import StorageError
from bot.look import Look, Style
from bot.storage.database import Database
from bot.storage.offline import damaged_rows, merge_into
from bot.storage.saved import Place, SavedCard, SavedRound
from bot.storage.schema import Migration, find_migrations
from bot.storage.store import open_store

FIXTURES = Path(__file__).parent.parent / "fixtures"
MIGRATIONS = find_migrations()
PLAYER = 1_234_567_890_123_456_789
NOON = 1_798_200_000.5

# What every file in tests/fixtures holds.
ROUNDS = [
    SavedRound(1, Place(10), Round("voice", starter=PLAYER), NOON),
    SavedRound(
        2**63 - 1,
        Place(11, guild_id=20, parent_id=12),
        Round(
            "rabbit",
            Rules("pets", 6, 6, True, True, False, Players.TURNS, False),
            starter=7,
            moves=(Move("ferret", PLAYER), Move("parrot", 7)),
        ),
        NOON,
        Look(Style.TEXT, True),
    ),
    SavedRound(
        3,
        Place(12, guild_id=20),
        Round(
            "jumpy",
            Rules(private=True, kind=Kind.DAILY, day=359),
            starter=PLAYER,
            moves=(Move("crane", PLAYER),),
            hints_used=2,
        ),
        NOON,
        Look(Style.PICTURE),
    ),
    SavedRound(
        4,
        Place(12, guild_id=20),
        Round("yurt", Rules("dictionary", 4, 8, kind=Kind.CHALLENGE), starter=7, gave_up=True),
        NOON,
    ),
]
ROUNDS = [saved._replace(used_at=NOON) for saved in ROUNDS]

# What the files hold too, from schema 2 on.
_RACE_RULES = Rules(tries=7, private=True, kind=Kind.RACE, mode=Mode.TWO, language="es")
RACE = SavedCard(
    Place(13, 20), Card("race:1", _RACE_RULES, ("sueño", "arbol"), 7, NOON, NOON + 60, 1), 99
)
RACER = SavedRound(
    5,
    RACE.place,
    RACE.card.deal(PLAYER).guess("señal", PLAYER),
    NOON,
    Look(Style.TILES),
    card_id="race:1",
    closes_at=NOON + 60,
)
CHALLENGE = SavedRound(
    6,
    Place(14),
    Round("hızır", Rules("own", kind=Kind.CHALLENGE, language="", letters="hıirz"), 7),
    NOON,
    names={7: "Ayşe"},
    own_looks={PLAYER: Look(Style.TEXT)},
    clue="a clue",
)

# And from schema 3 on.
SCHEDULED = SavedCard(
    Place(15, 20),
    Card(
        "daily:359:de:common:~1",
        Rules("dictionary", private=True, kind=Kind.DAILY, day=359, language="de", own_word=True),
        ("björn",),
        7,
        NOON,
        NOON + 3600,
        series=Schedule("de", "common", "Europe/Berlin", False, ("köln",), "~1", 7, 2),
    ),
    post_began_at=NOON,
)
_MATCH_RULES = Rules(
    tries=10, private=True, kind=Kind.RACE, mode=Mode.ADVERSARY, match_round=2, match_rounds=3
)
_BREAK = Match(Phase.BREAK, ("sloth",))
MATCH = SavedCard(
    Place(16, 20), Card("race:2", _MATCH_RULES, ("jumpy",), 7, NOON, NOON + 30, 3, "crane", _BREAK)
)


async def fill(store):
    for saved in (*ROUNDS, RACER, CHALLENGE):
        await store.rounds.add(saved)
    for card in (RACE, SCHEDULED, MATCH):
        await store.cards.add(card)
    await store.entries.add(RACE.key, PLAYER, "Ann", is_ranked=True)
    await store.entries.add(MATCH.key, PLAYER, "Ann", is_ranked=False)
    await store.entries.carry_over(MATCH.key, {PLAYER: Total(4, 61.5)})


async def assert_whole(store, version):
    found = [
        s for channel in range(10, 15) for s in (await store.rounds.find(channel, PLAYER, 0)).here
    ]
    assert sorted(found) == sorted(ROUNDS + [RACER, CHALLENGE] * (version > 1))
    if version > 1:
        assert await store.cards.get(RACE.key) == RACE
        assert await store.entries.first(RACE.key) == [Entry(PLAYER, "Ann", Outcome.PLAYING, 1)]
    if version > 2:
        assert await store.cards.scheduled() == [SCHEDULED]
        assert await store.cards.get(MATCH.key) == MATCH
        assert await store.entries.first(MATCH.key) == [
            Entry(PLAYER, "Ann", Outcome.ABSENT, is_ranked=False, before=Total(4, 61.5))
        ]


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return [*database.iterdump(), *database.execute("PRAGMA user_version")]


@pytest.mark.parametrize("version", [migration.version for migration in MIGRATIONS])
async def test_a_file_of_each_schema_version_opens_whole(version, tmp_path):
    path = shutil.copy(FIXTURES / f"schema-{version}.db", tmp_path / "rounds.db")
    assert dump(path)[-1] == (version,)
    async with open_store(path) as store:
        await assert_whole(store, version)


@pytest.mark.parametrize("version", [migration.version for migration in MIGRATIONS])
async def test_merge_reads_each_schema_version_beside_a_running_bot(version, tmp_path):
    source = shutil.copy(FIXTURES / f"schema-{version}.db", tmp_path / "old.db")
    before, count = source.read_bytes(), {1: 4, 2: 6, 3: 8}[version]
    async with open_store(tmp_path / "rounds.db") as store:
        merged = [each async for each in merge_into(tmp_path / "rounds.db", [source, source])]
        assert merged == [(source, count, count), (source, 0, count)]
        await assert_whole(store, version)
    assert source.read_bytes() == before


async def test_a_damaged_row_of_schema_1_is_named_and_does_not_fail_the_migration(tmp_path):
    path = shutil.copy(FIXTURES / "schema-1.db", tmp_path / "rounds.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("UPDATE rounds SET style = 'neon', kind = x'ff' WHERE channel_id = 10")
    assert await damaged_rows(path) == ["round 1 in channel 10"]
    async with open_store(path) as store:
        assert (await store.rounds.find(11, PLAYER, 0)).here == [ROUNDS[1]]


async def test_a_new_database_keeps_rounds_whole_and_nothing_else(tmp_path):
    path = tmp_path / "new folder?" / "rounds.db"
    async with open_store(path) as store:
        await fill(store)
        await assert_whole(store, MIGRATIONS[-1].version)
        with closing(sqlite3.connect(path)) as other:
            assert other.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
            tables = other.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            assert sorted(tables) == [("cards",), ("entries",), ("rounds",)]
    assert path.stat().st_mode & 0o077 == 0


async def migrate_with(path, script):
    extra = path.with_name("9999_extra.sql")
    extra.write_text(script)
    await (await Database.open(path, [*MIGRATIONS, Migration(9999, extra)])).close()


async def test_a_new_migration_is_applied_once(tmp_path):
    path = shutil.copy(FIXTURES / "schema-1.db", tmp_path / "rounds.db")
    for _ in range(2):
        await migrate_with(path, "ALTER TABLE rounds ADD extra INTEGER; -- no line break follows")
    assert dump(path)[-1] == (9999,)


async def test_a_failed_migration_rolls_back(tmp_path):
    path = shutil.copy(FIXTURES / f"schema-{MIGRATIONS[-1].version}.db", tmp_path / "rounds.db")
    before = dump(path)
    with pytest.raises(StorageError, match=r"9999_extra\.sql failed and was rolled back"):
        await migrate_with(path, "DELETE FROM rounds; CREATE TABLE more (a); SELECT nonsense;")
    assert dump(path) == before
