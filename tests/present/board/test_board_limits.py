"""Every board against Discord's limits, with long names, in each language and a wordier one."""

import re
from gettext import NullTranslations
from itertools import product
from random import Random

import pytest

from bot.engine.game.round import Move
from bot.engine.game.rules import LENGTHS, Kind, Mode, Players, Rules
from bot.engine.words.alphabet import languages
from bot.look import Look, Style
from bot.present import i18n
from bot.present.screen import Button, Buttons
from bot.present.wording.board import (
    MAX_CLUE,
    BoardView,
    board_screen,
    form_board,
    letters_reminder,
)
from bot.present.wording.share import share_text
from tests.boards import picture_of, round_of, uploaded, without_files

LARGEST = {"language": "", "letters": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓќѕә"}
ALPHABETS = [*({"language": code} for code in languages()), LARGEST]
TILES = uploaded()
# Each character of these is escaped, or takes two units of UTF-16.
NAMES = {n: chr(0x1D400 + n) + "_*𝐚"[n % 3] * 31 for n in range(20)}
EXTRAS = {"above": "a" * 300, "below": ["b" * 160] * 2, "buttons": [Button("Label", "action")] * 6}


class Longer(NullTranslations):
    def gettext(self, message):
        return message + "x" * (len(message) // 3 + 1)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture
def longer_translations(monkeypatch):
    monkeypatch.setattr(i18n, "_catalog", lambda language: Longer())
    with i18n.translated("longer"):
        yield


def units(text):
    return len(text.encode("utf-16-le")) // 2


def emojis(text):
    return len(re.findall(r"<:\w+:\d+>|[🟩🟨⬛🟧🟦▫🎉🎄]", text))


def crowded_rounds(mode, length, alphabet):
    """Anagrams leave most letters elsewhere, which is the longest in words and in tiles."""
    chance, letters = Random(length), Rules(**alphabet).alphabet.letters
    choices = {"list_name": "_" * 32, "spellcheck": True, "hints": False, "day": 65_535}
    for pool, kind in ((letters[-length:], Kind.CHALLENGE), (letters, Kind.DAILY)):
        words = list(dict.fromkeys("".join(chance.sample(pool, length)) for _ in range(300)))
        game = round_of("", mode, words[:8], kind=kind, players=Players.ME, **choices, **alphabet)
        moves = tuple(Move(word, n) for n, word in enumerate(words[8 : 8 + game.rules.tries]))
        yield from (game._replace(moves=played, hints_used=255) for played in (moves, moves[1:]))
    yield game


def check(mode, length, alphabets):
    for alphabet in alphabets:
        for game in crowded_rounds(mode, length, alphabet):
            # Only a single board can be a challenge.
            clue = "*🎄" * MAX_CLUE if mode is Mode.CLASSIC else ""
            for look in map(Look._make, product(Style, (False, True))):
                view = BoardView(game, look, NAMES, (), ("*" * 300,) * mode.boards, clue, TILES)
                screen = board_screen(view, **EXTRAS)
                text, picture = without_files(screen), picture_of(screen)
                assert units(text) <= (4000 if screen.framed else 2000), view
                assert emojis(text) <= 199, view
                rows = [block.buttons for block in screen.blocks if isinstance(block, Buttons)]
                assert list(map(len, rows)) == [5, 1]
                assert len(screen.blocks) + 6 <= 40
                assert not picture or units(picture.description) <= 1024
                assert not (picture and look.style is Style.TEXT)
                assert units(letters_reminder(view) or "") <= 100
                assert game.over or units(form_board(view)) <= 3600
            shared = share_text(game, look)
            assert units(shared) <= 1900
            assert emojis(shared) <= 199


@pytest.mark.usefixtures("longer_translations")
@pytest.mark.parametrize(("mode", "length"), list(product(Mode, (5, 8))))
@pytest.mark.slow
def test_the_language_with_the_longest_tile_names(mode, length):
    check(mode, length, [{"language": "de"}])


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_each_catalog(language):
    with i18n.translated(language):
        for mode, length in product(Mode, (5, 8)):
            check(mode, length, [{"language": "de"}, LARGEST])


@pytest.mark.slow
@pytest.mark.usefixtures("longer_translations")
@pytest.mark.parametrize("mode", Mode)
def test_every_alphabet(mode):
    for length in LENGTHS:
        check(mode, length, ALPHABETS)
