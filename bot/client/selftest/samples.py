"""The largest message of each kind, built by the bot's own code from made-up games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import count
from random import Random
from typing import NamedTuple

from bot.cogs.router import SELFTEST
from bot.cogs.ui.card_screens import card_screen
from bot.cogs.ui.coach_ids import write_shared
from bot.cogs.ui.ids import button_id
from bot.cogs.ui.screens import board_view, screen_of
from bot.engine.game.card import Card, Match, Phase
from bot.engine.game.match import MAX_ROUNDS
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import LENGTHS, Kind, Mode, Rules
from bot.engine.game.standings import Entry, Outcome, Standings, Total
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList
from bot.look import Look, Style
from bot.present.markup import DiscordMarkup
from bot.present.screen import Block, Buttons, Form, Menu, Screen
from bot.present.wording import analysis, menus
from bot.present.wording.board.limits import size
from bot.present.wording.coach_screens import markup_for, review_screen, screen
from bot.present.wording.help import help_screen
from bot.present.wording.shared_review import SharedReview
from bot.service.app import App
from bot.service.cards import Snapshot
from bot.service.workers import JOB_SECONDS
from bot.storage.saved import Place, SavedCard, SavedRound

_PLAYERS = 200
_LOCALE = "en-US"
_PLACE = Place(1, None, None)


class Sample(StrEnum):
    TILES = "board of tiles"
    GRID = "board of squares"
    PICTURE = "board as a picture"
    TEXT = "board in words"
    EIGHT = "eight boards"
    CARD = "full card"
    PODIUM = "podium"
    REVIEW = "review"
    CHART = "chart"
    MENU = "menu"


class Samples(NamedTuple):
    screens: dict[Sample, Screen]
    """It lacks the board of tiles until they are uploaded."""
    ending: Screen
    """What the full card turns into."""
    small_board: Screen
    """An everyday board of tiles, to judge them by."""
    form: Form


def make_samples(app: App) -> Samples:
    def boards(style: Style, modes: Iterable[Mode]) -> list[Screen]:
        return [screen_of(app, saved, 0, _LOCALE) for saved in _rounds(app, style, modes)]

    candidates = {
        Sample.TILES: [each for each in boards(Style.TILES, Mode) if "<:" in each.text],
        Sample.GRID: [each for each in boards(Style.GRID, Mode) if not each.pictures],
        Sample.PICTURE: boards(Style.PICTURE, [Mode.CLASSIC]),
        Sample.TEXT: boards(Style.TEXT, Mode),
        Sample.EIGHT: boards(Style.PICTURE, [Mode.EIGHT]),
    }
    screens = {name: max(each, key=_bulk) for name, each in candidates.items() if each}
    race, look = _race(app), app.settings.game.look
    everyday = _saved(_lost(_words(app, 5), Mode.CLASSIC), Style.TILES)
    screens |= {
        Sample.CARD: _card(app, race),
        Sample.PODIUM: _card(app, _last_of_a_match(race).closed(race.closes_at)),
        Sample.REVIEW: _review(app, _lost(_words(app, max(LENGTHS)), Mode.CLASSIC)),
        Sample.CHART: _chart(app),
        Sample.MENU: help_screen("", DiscordMarkup(look), (), {}),
    }
    live = (each for each in _rounds(app, Style.TILES, Mode) if not each.round.over)
    forms = (menus.guess_form(each.id, board_view(app, each, 0, _LOCALE)) for each in live)
    return Samples(
        {name: _disarmed(each) for name, each in screens.items()},
        _disarmed(_card(app, race.closed(race.closes_at))),
        screen_of(app, everyday, 0, _LOCALE),
        max(forms, key=lambda form: size(form.text)),
    )


def _words(app: App, length: int) -> WordList:
    """English has the longest words, and its tiles are uploaded first."""
    return app.library.in_language("en").get("common", length)


def _name(player: int) -> str:
    """As long as Discord allows."""
    return f"Sample player {player} ".ljust(32, "_")


def _lost(words: WordList, mode: Mode) -> Round:
    rules = Rules.of(words, mode=mode)
    dealt = Random(0).sample(words.answers, mode.boards + rules.tries)
    moves = tuple(map(Move, dealt[mode.boards :], count(1)))
    return Round(dealt[0], rules, 1, moves, other_secrets=tuple(dealt[1 : mode.boards]))


def _saved(game: Round, style: Style) -> SavedRound:
    names = {move.player: _name(move.player) for move in game.moves}
    return SavedRound(2**63 - 1, _PLACE, game, 0, Look(style), names=names)


def _rounds(app: App, style: Style, modes: Iterable[Mode]) -> Iterator[SavedRound]:
    """Each before its last try, and after it."""
    for mode in modes:
        for length in LENGTHS:
            game = _lost(_words(app, length), mode)
            yield _saved(game._replace(moves=game.moves[:-1]), style)
            yield _saved(game, style)


def _bulk(sample: Screen) -> tuple[int, int]:
    pictures = sample.pictures
    return size(sample.text) + sum(size(each.description) for each in pictures), len(pictures)


def _race(app: App) -> Card:
    words, now, minutes = _words(app, max(LENGTHS)), app.clock(), 10
    rules = Rules.of(words, kind=Kind.RACE, private=True)
    secret = _lost(words, Mode.CLASSIC).secret
    return Card(f"race:{2**63 - 1}", rules, (secret,), 1, now, now + 60 * minutes, minutes)


def _last_of_a_match(race: Card) -> Card:
    rules = race.rules._replace(match_round=MAX_ROUNDS, match_rounds=MAX_ROUNDS)
    return race._replace(rules=rules, series=Match(Phase.ROUND, ()))


def _card(app: App, card: Card) -> Screen:
    entries = [
        Entry(
            player, _name(player), Outcome.WON, 1 + player * card.rules.tries // (_PLAYERS + 1)
        )._replace(moved_at=card.opened_at + player, before=Total(player % 50, player))
        for player in range(1, _PLAYERS + 1)
    ]
    standings = Standings(card, tuple(entries), Counter(entry.score for entry in entries))
    words = _lost(_words(app, card.rules.length), Mode.CLASSIC).guesses
    guesses = {entry.player: (*words[: entry.tries - 1], *card.secrets) for entry in entries}
    snapshot = Snapshot(SavedCard(_PLACE, card), standings, dict(guesses))
    return card_screen(app, snapshot, app.settings.game.look)


def _review(app: App, game: Round) -> Screen:
    review, look = app.jobs.review(game, Budget(JOB_SECONDS)), app.settings.game.look
    shared = write_shared(SharedReview.of(review, game, look))
    return review_screen(review, shared, markup_for(game.rules, app.library, look))


def _chart(app: App) -> Screen:
    words = _words(app, max(LENGTHS))
    counts = app.jobs.letters(words, Budget(JOB_SECONDS))
    text = analysis.letters_text(counts, words, DiscordMarkup(app.settings.game.look))
    return screen(text, chart=analysis.letters_chart(counts, words), name="letters")


def _disarmed(sample: Screen) -> Screen:
    """With ids that the running bot ignores, each as long as the one that it replaces."""
    numbers = count()

    def disarm(block: Block) -> Block:
        if isinstance(block, Menu):
            return block._replace(action=SELFTEST)
        if not isinstance(block, Buttons):
            return block
        buttons = []
        for button in block.buttons:
            room = len(button_id(button.action, button.payload)) - len(button_id(SELFTEST, ""))
            own = str(next(numbers)).ljust(room, "-")
            buttons.append(button._replace(action=SELFTEST, payload=own))
        return Buttons(tuple(buttons))

    return sample._replace(blocks=tuple(map(disarm, sample.blocks)), private=False)
