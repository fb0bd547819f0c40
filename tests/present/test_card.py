"""The fullest cards, against Discord's limits, and how a crowd is shown."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from bot.engine.game.card import Card, Match, Phase, Schedule
from bot.engine.game.rules import LENGTHS, Kind, Mode, Rules, usual_tries
from bot.engine.game.scoring import Color
from bot.engine.game.standings import Entry, Outcome, Standings, Total
from bot.engine.words.alphabet import languages
from bot.look import Look, Style
from bot.present.i18n import translated
from bot.present.markup import DiscordMarkup
from bot.present.wording.board.limits import fits_a_frame
from bot.present.wording.card import daily, match, race
from bot.present.wording.card.frame import Ending
from bot.present.wording.card.standings import PAGE, listed, ordinal, standings_page
from bot.service.cards import MAX_NAMES

LONGEST_NAME = "*_" * 16


def standings_of(card, entries):
    return Standings(card, tuple(entries[:MAX_NAMES]), Counter(entry.score for entry in entries))


def fullest(length, mode, players, series=None, **rules):
    tries = usual_tries(length, mode)
    rules = Rules("_".join("n" * 16), length, tries, spellcheck=True, mode=mode, **rules)
    rows = (*[(Color.YELLOW,) * length] * (tries - 1), (Color.GREEN,) * length)
    entry = Entry(0, LONGEST_NAME, Outcome.WON, tries, 86_399, 1, True)
    entries = [
        entry._replace(player=n, before=Total(99, 86_399 * n), squares=(rows,) * mode.boards)
        for n in range(players)
    ]
    card = Card("race:1", rules, ("w" * length,) * mode.boards, 0, 0, 86_400, 1440, series=series)
    return standings_of(card, entries)


def every_screen(length, mode, players, look):
    racing = fullest(length, mode, players, kind=Kind.RACE)
    words = ("w" * length,) * racing.card.rules.tries
    guesses = dict.fromkeys(range(players), words)
    ending, markup = Ending(racing.card.secrets, "*" * 200, guesses, "", 6), DiscordMarkup(look)
    yield race.open_race(racing, look, has_commands=False)
    yield race.race_ending(racing, look, ending)
    yield race.others_words(racing, -1, look, guesses, words)
    page = replace(racing, entries=racing.entries[:PAGE])
    yield standings_page(page, listed(page, 0, markup), 0, markup)

    rounds = {"kind": Kind.RACE, "match_round": 9, "match_rounds": 10}
    between = fullest(length, mode, players, Match(Phase.BREAK, ()), **rounds)
    yield match.lobby(between, look, has_commands=False)
    yield match.between_rounds(between, look, ending)
    yield match.podium(between, look, ending)
    yield standings_page(between, match.table_rows(between, markup, 0, PAGE), 0, markup)
    if mode is Mode.CLASSIC:
        stopping = Schedule("en", "common", is_stopping=True)
        today = fullest(length, mode, players, stopping, kind=Kind.DAILY)
        recap = daily.recap_of(fullest(length, mode, 200, kind=Kind.DAILY), look, ending)
        yield daily.open_daily(today, look, 0, recap=recap, has_commands=False)
        yield daily.daily_ending(today, look, ending)


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_card_fits_a_message(language):
    looks = (Look(Style.TILES, True), Look(Style.TEXT))
    lengths = (min(LENGTHS), 5, max(LENGTHS))
    for case in product(lengths, Mode, (0, 2, 3, 200), looks):
        with translated(language):
            for number, screen in enumerate(every_screen(*case)):
                assert fits_a_frame(screen.text), (number, case)


def crowd_of(players, kind):
    card = Card("race:1", Rules(kind=kind), ("voice",), 0, 0, 600, 10)
    entries = [Entry(n, f"Player{n}", Outcome.WON, 3 + 4 * n // players, n) for n in range(players)]
    return standings_of(card, entries)


def test_forty_players_are_all_named_and_everyone_with_the_best_score_has_the_crown():
    text = daily.open_daily(crowd_of(40, Kind.DAILY), Look(), 0).text
    scores = [line for line in text.splitlines() if "/6**" in line]
    assert scores[0] == "👑 **3/6** · " + ", ".join(f"Player{n}" for n in range(10))
    assert [line.count("Player") for line in scores] == [10] * 4
    assert text.count("👑") == 1


def test_a_race_has_one_crown_and_the_times():
    text = race.open_race(crowd_of(40, Kind.RACE), Look()).text
    assert "**3/6** · 👑 Player0 (0:00), Player1 (0:01)," in text
    assert (text.count("👑"), text.count("Player")) == (1, 40)


def test_those_who_do_not_fit_are_counted():
    text = daily.open_daily(crowd_of(10_000, Kind.DAILY), Look(), 0).text
    assert "Player99 and 2,400 more players\n**4/6** · 2,500 players" in text
    assert "10,000 of 10,000 solved it" in text


def test_ordinals():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 22, 103, 111)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 103rd 111th"
