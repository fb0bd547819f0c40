"""Real games, written in every accepted form with other text around them, and some damaged."""

import re
from random import Random

import pytest

from bot.engine.analysis.pasted import finished_game
from bot.engine.game.rules import Mode, usual_tries
from bot.engine.game.scoring import score
from bot.engine.parsing.rows import read_paste
from bot.engine.words.alphabet import ENGLISH
from bot.engine.words.library import Library
from bot.errors import RefusalError

LIBRARY = Library()
WORDS = LIBRARY.get("common").answers
PALETTES = [
    *("byg", "XYG", "-yg", "012", "⬛🟨🟩", "⬜🟨🟩", "⬛🟦🟧", "◾🟨🟩", "🟦🟡🟥"),
    ("gray ", "yellow ", "green "),
    (":black_large_square:", ":yellow_square:", ":green_square:"),
]
SQUARES = [palette for palette in PALETTES if "🟩" in palette]
ABOVE = [
    "Sarah",
    "Alice:",
    "March 3, 2025",
    "3/6/2025",
    "Marco — Today at 9:14 AM",
    "Here is mine",
    "Short and sweet",
]
BELOW = [
    *("Lucky!", "Phew", "Great guess!", "That first guess was lucky", "Streak: 12", "🎉🎉"),
    *("What about yours?", "https://example.com/game", "Tough one today.", "#daily"),
]
ROWS = ["{word} {colors}", "{word}:{colors}", "{colors} {word}", "{n}. {word} - {colors}"]
LISTS = [
    *(" ".join, ", ".join, "\n".join, " → ".join),
    lambda words: "My words: " + ", ".join(words),
    lambda words: "\n".join(f"{n}. ||{word}||" for n, word in enumerate(words, 1)),
    lambda words: f"I guessed {', '.join(words[:-1])} and {words[-1]}",
]
TOLD = ["Answer: {}", "answer was {}", "The word was {}."]


def colored(guess, secret, palette):
    return "".join(palette[color] for color in score(guess, secret)).strip()


def one_board(random):
    """The lines of a game, each marked if it holds guesses or colors, and the game itself."""
    *guesses, secret = random.sample(WORDS, 7)
    is_won = random.random() < 0.8
    if is_won:
        guesses = [*guesses[: random.randint(1, 5)], secret]
    written = list(map(random.choice([str.lower, str.upper]), guesses))
    form = random.choice(["rows", "grid", "words"])
    if form == "rows":
        palette, row = random.choice(PALETTES), random.choice(ROWS)
        body = [
            row.format(n=n, word=word, colors=colored(word.lower(), secret, palette))
            for n, word in enumerate(written, 1)
        ]
    else:
        palette = random.choice(SQUARES)
        grid = [colored(guess, secret, palette) for guess in guesses] if form == "grid" else []
        body = [*grid, *random.choice(LISTS)(written).split("\n")]
    header = f"Some Game 1,234 {len(guesses) if is_won else 'X'}/6"
    told = [] if is_won else [random.choice(TOLD).format(secret)]
    return [header] * (random.random() < 0.6), body, told, (Mode.CLASSIC, guesses, [secret])


def several_boards(random):
    mode = random.choice([Mode.TWO, Mode.FOUR])
    guesses = random.sample(WORDS, random.randint(mode.boards + 1, usual_tries(5, mode)))
    secrets = [*random.sample(guesses[:-1], mode.boards - 1), guesses[-1]]
    random.shuffle(secrets)
    tries = [guesses.index(secret) + 1 for secret in secrets]
    header = [f"Daily Dordle #12 {tries[0]}&{tries[1]}/7"]
    if mode is Mode.FOUR:
        header = ["Daily Quordle 12", *("{}️⃣{}️⃣".format(*tries[n : n + 2]) for n in (0, 2))]
    body = []
    for left in range(0, mode.boards, 2) if random.random() < 0.6 else ():
        for row, guess in enumerate(guesses[: max(tries[left : left + 2])]):
            pair = (
                colored(guess, secrets[n], "⬜🟨🟩") if row < tries[n] else "⬛" * 5
                for n in (left, left + 1)
            )
            body.append(" ".join(pair))
        body.append("")
    return header, body + random.choice(LISTS)(guesses).split("\n"), [], (mode, guesses, secrets)


def damaged(line, guesses, random, *, may_vanish):
    """The line with a letter, a color or a word lost, added or mistyped."""
    parts = re.finditer("|".join([*guesses, r"[bygXYG012-]{5}|[⬛⬜◾🟥-🟩🟡]{5}"]), line, re.I)
    part = random.choice([*parts] or [None])
    if part is None:
        return line
    whole = part[0]
    slips = [whole[:4], whole[1:], whole[:3], whole + whole[-1], *[""] * may_vanish]
    if whole.lower() not in guesses:
        slips += [whole[:2], whole[:2] + "z" + whole[3:], whole[:2] + "🟪" + whole[3:]]
    return line[: part.start()] + random.choice(slips) + line[part.end() :]


def pastes(seed, count):
    random = Random(seed)
    for _ in range(count):
        header, body, told, game = random.choice([one_board] * 3 + [several_boards])(random)
        above = random.sample(ABOVE, random.randint(0, 2))
        below = random.sample(BELOW, random.randint(0, 2))
        line = None
        if random.random() < 0.5:
            place = random.randrange(len(body))
            # A word that vanishes from words alone leaves no trace, unless a header counts them.
            may_vanish = bool(header) and not told and len(game[1]) > 2
            body[place] = damaged(body[place], game[1], random, may_vanish=may_vanish)
            line = len(above) + len(header) + place + 1
        yield [*above, *header, *body, *told, *below], [*above, *below], line, game


def check(lines, others, damaged_line, game):
    text = "\n".join(lines)
    mode, guesses, secrets = game
    try:
        found = finished_game(read_paste(text, ENGLISH, None, LIBRARY.is_word), None, ENGLISH)
    except RefusalError as refusal:
        found, message = None, str(refusal)
    if found is None:
        assert damaged_line, f"{text}\n{message}"
        assert re.search(r"Row \d|lines? \d", message), f"{text}\n{message}"
        return
    assert (found.mode, found.guesses, found.secrets) == (mode, (*guesses,), (*secrets,)), text
    assert {*others} <= {*found.skipped}, text


@pytest.mark.parametrize(
    ("seed", "count"), [(0, 200), pytest.param(1, 3000, marks=pytest.mark.slow)]
)
def test_a_paste_gives_the_true_game_or_a_refusal_that_names_its_line(seed, count):
    for paste in pastes(seed, count):
        check(*paste)
