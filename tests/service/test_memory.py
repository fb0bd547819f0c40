"""What is remembered of a player outside the database."""

from bot.look import Look, Style
from bot.service.looks import Looks
from bot.service.marks import Marks


def test_a_look_keeps_each_choice_until_it_is_changed_or_forgotten():
    looks = Looks(Look(Style.TILES))
    assert looks.choose(1, None, True) == Look(Style.TILES, True)
    assert looks.of(1, Look(Style.PICTURE)) == Look(Style.PICTURE, True)
    assert looks.choose(1, "text", None) == Look(Style.TEXT, True)
    assert looks.choose(1, None, False) == Look(Style.TEXT, False)
    looks.forget(1)
    assert looks.of(1) == looks.of(2) == Look(Style.TILES)


def test_looks_are_bounded(monkeypatch):
    monkeypatch.setattr("bot.service.looks.MAX_PLAYERS", 2)
    looks = Looks(Look())
    for user in (1, 2, 3):
        looks.choose(user, None, True)
    assert [looks.of(user).contrast for user in (1, 2, 3)] == [False, True, True]


def test_a_mark_is_of_one_user_in_one_scope_until_it_ends():
    now = 0
    marks = Marks(lambda: now)
    marks.add("race", 1, until=10)
    marks.add("daily", 2, until=20)
    assert [marks.has("race", 1), marks.has("race", 2), marks.has("daily", 1)] == [1, 0, 0]
    now = 10
    assert [marks.has("race", 1), marks.has("daily", 2)] == [False, True]
    marks.drop("daily")
    assert not marks.has("daily", 2)


def test_marks_are_bounded(monkeypatch):
    monkeypatch.setattr("bot.service.marks.MAX_MARKS", 3)
    marks = Marks(lambda: 0)
    marks.add("old", 1, until=10)
    for user in (1, 2, 3, 4):
        marks.add("new", user, until=10)
    assert not marks.has("old", 1)
    assert [marks.has("new", user) for user in (1, 2, 3, 4)] == [True, True, True, False]
