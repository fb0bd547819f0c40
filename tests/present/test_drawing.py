from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.engine.game.round import Round
from bot.engine.game.rules import LENGTHS, Mode, Rules, usual_tries
from bot.engine.words.alphabet import ENGLISH, languages
from bot.look import Look, Style
from bot.present.chart import Bar, Chart, chart_text
from bot.present.drawing.board import draw_board
from bot.present.drawing.canvas import BACKGROUND, font
from bot.present.drawing.chart import draw_chart
from bot.present.drawing.keyboard import draw_keyboard
from bot.present.pages import WIDTH, Keyboard, page_height, plan_of, tile_gap
from bot.present.palette import HIGH_CONTRAST, STANDARD, palette
from bot.present.screen import Picture
from bot.present.wording.board import BoardView, board_screen
from tests.boards import POLISH, RUSSIAN, TURKISH, round_of


def areas(png):
    return {color: area for area, color in Image.open(BytesIO(png)).getcolors(2**24)}


def luminance(color):
    parts = (channel / 255 for channel in ImageColor.getrgb(color))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_ratio(*colors):
    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("contrast", [False, True])
def test_tiles_and_keys_are_painted_in_their_colors(contrast):
    # One gray, one yellow and three greens.
    painted = areas(draw_board(Round("voice").guess("vxioe"), contrast))
    gray, yellow, green = (painted[ImageColor.getrgb(fill)] for fill in palette(contrast).fills)
    assert green / yellow == pytest.approx(3, rel=0.1)
    assert gray / yellow == pytest.approx(1, rel=0.1)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.slow
def test_every_board_fits_inside_the_margins(length, mode):
    secrets = [letter * length for letter in "abcdefgh"]
    game = round_of("a" * length + " " + "z" * length, mode, secrets[::-1], language="de")
    for image in pictures(game):
        blank = Image.new("RGB", image.size, BACKGROUND)
        left, top, right, bottom = ImageChops.difference(image, blank).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 20


@pytest.mark.parametrize("mode", [Mode.TWO, Mode.FOUR, Mode.EIGHT])
@pytest.mark.slow
def test_a_key_has_a_patch_for_each_unsolved_board(mode):
    def painted(guesses):
        game = round_of(guesses, mode, ["abbbb", *(letter * 5 for letter in "cdefghi")])
        keys = draw_keyboard(ENGLISH, game.boards, STANDARD, 700, min(4, mode.boards))
        by_color = {color: area for area, color in keys.getcolors(2**24)}
        return [by_color.get(ImageColor.getrgb(fill), 0) for fill in STANDARD.fills]

    gray, yellow, green = painted("aaaaa")
    assert (gray / green, yellow) == (pytest.approx(mode.boards - 1, rel=0.1), 0)
    assert painted("abbbb")[1:] == [0, 0]


def pictures(game):
    screen = board_screen(BoardView(game, Look(Style.PICTURE)))
    drawn = [block.draw() for block in screen.blocks if isinstance(block, Picture)]
    assert screen.framed or len(drawn) == 1
    return [Image.open(BytesIO(png)) for png in drawn]


def on_a_phone(pixels, width, height):
    return pixels * min(302 / width, 350 / height)


def test_solved_boards_make_room_for_the_rest():
    def height(guesses):
        return sum(image.height for image in pictures(round_of(guesses, Mode.EIGHT)))

    misses = " ".join(letter * 5 for letter in "abcdefgh")
    assert height(f"{misses} voice match fight waltz") < 0.8 * height(f"{misses} " + "zzzzz " * 4)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("length", LENGTHS)
def test_no_tile_is_planned_under_12_px_and_no_board_is_left_out(length, mode):
    secrets = [letter * length for letter in "abcdefgh"]
    for tries in range(usual_tries(length, mode) + 1):
        for solved in range(min(tries, mode.boards) + 1):
            guesses = " ".join(["z" * length] * (tries - solved) + secrets[:solved])
            _columns, cell, pages = plan_of(round_of(guesses, mode, secrets, **RUSSIAN))
            tile = min(cell) - tile_gap(cell)
            assert min(on_a_phone(tile, WIDTH, page_height(page)) for page in pages) >= 12
            strips = [strip for page in pages for strip in page if not isinstance(strip, Keyboard)]
            shown = sorted(number for strip in strips for number in strip.boards)
            assert shown == [*range(1, mode.boards + 1)]


@pytest.mark.parametrize("length", [5, 8])
def test_eight_boards_late_in_a_game_are_drawn_with_tiles_of_12_px(length):
    """Each board has one green tile, in its first row, whose size is read from the pixels."""
    secrets = ["a" + letter * (length - 1) for letter in "bcdefghi"]
    game = round_of("a" + "z" * (length - 1) + f" {'y' * length}" * 12, Mode.EIGHT, secrets)
    drawn = pictures(game)
    assert len(drawn) > 1
    for image in drawn:
        green = Image.new("RGB", image.size, STANDARD.fills[2])
        is_green = ImageChops.difference(image, green).convert("L").point(lambda v: 255 * (not v))
        left, top, _right, bottom = is_green.getbbox()
        *_, right, _bottom = is_green.crop((left, top, left + 100, bottom)).getbbox()
        assert on_a_phone(min(right, bottom - top), *image.size) >= 12


def test_a_finished_picture_shows_the_answer_with_its_accents():
    game = round_of("sueño", secrets=["arbol"], language="es")
    assert draw_board(game, False, ["ÁRBOL"]) == draw_board(game, False)
    assert draw_board(game.give_up(), False, ["ÁRBOL"]) != draw_board(game.give_up(), False)


@pytest.mark.parametrize(
    "letters", [*({"language": code} for code in languages()), TURKISH, POLISH, RUSSIAN]
)
def test_the_font_has_every_letter(letters):
    alphabet = Rules(**letters).alphabet
    for bold in (False, True):
        missing = bytes(font(40, bold=bold).getmask("\U0010fffd"))
        for letter in alphabet.letters + alphabet.capitals:
            assert bytes(font(40, bold=bold).getmask(letter)) != missing, letter


@pytest.mark.parametrize("colors", [STANDARD, HIGH_CONTRAST])
def test_letters_stand_out_from_their_tiles(colors):
    for pair in zip(colors.fills, colors.inks, strict=True):
        assert contrast_ratio(*pair) >= 4.5


def test_bars_are_in_proportion():
    chart = Chart("Title", (Bar("a", 4, "4"), Bar("b", 2, "2", muted=True), Bar("c", 0, "0")))
    assert chart_text(chart, 13).splitlines() == ["Title", "a ████████ 4", "b ░░░░ 2", "c  0"]
    _, full, half = sorted(areas(draw_chart(chart)).values(), reverse=True)[:3]
    assert full / half == pytest.approx(2, rel=0.02)
    assert chart.description == "Bar chart. Title: a 4; b 2; c 0."
