"""Every claim of a review, checked by brute force over many games."""

import random
import re
from collections import Counter, defaultdict
from functools import cache
from math import log2

import pytest

from bot.engine.analysis.coach import Coach
from bot.engine.game.adversary import reply
from bot.engine.game.round import deal
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import score
from bot.engine.solver import Budget
from bot.engine.words.library import Library
from bot.engine.words.wordlist import Vocabulary
from bot.look import Look
from bot.present.markup import Markup
from bot.present.wording.modes import review_parts
from tests.engine.solver.lists import look_alikes

LIBRARY = Library()
OTHER_SENTENCES = r"An? \w+ guess\.|The colors were \w+\.|Your guess ignored a clue: .*?\."


def groups(guess, words):
    found = defaultdict(list)
    for word in words:
        found[score(guess, word)].append(word)
    return [tuple(group) for group in found.values()]


def bits(guess, words, weight=lambda word: 1):
    total = sum(map(weight, words))
    shares = [sum(map(weight, group)) / total for group in groups(guess, words)]
    return -sum(share * log2(share) for share in shares)


@cache
def cost(guess, words, allowed, tries):
    """Games lost and guesses made, with the best play after this guess."""
    lost, guesses = 0, len(words)
    for group in groups(guess, words):
        if group != (guess,):
            later = (len(group), 0)
            if tries > 1:
                later = min(cost(each, group, allowed, tries - 1) for each in allowed)
            lost, guesses = lost + later[0], guesses + later[1]
    return lost, guesses


@cache
def to_corner(guess, words, allowed):
    """The guesses of the shortest win against the adversary that begins with this one."""
    if words == (guess,):
        return 1
    kept = tuple(reply(guess, words)[1])
    useful = [it for it in allowed if len(kept) == 1 or len(groups(it, kept)) > 1]
    return 2 if len(kept) == 1 else 1 + min(to_corner(it, kept, allowed) for it in useful)


def fitting(words, guesses, secret):
    return tuple(w for w in words if all(score(it, w) == score(it, secret) for it in guesses))


def played_rows(words, rules, seed, guessable, variant=None):
    """For each guess of a random game: the game, the earlier guesses, the guess and its remark."""
    rng = random.Random(seed)
    game = deal(words, rules, rng.choice)
    while not game.over:
        likely = fitting(words.answers, game.guesses, rng.choice(game.secrets))
        likely, others = (sorted(set(it) - set(game.guesses)) for it in (likely, guessable))
        guess = rng.choice(likely if likely and rng.random() < 0.5 else others)
        game = game.guess(guess, answers=words.answers)
    variant = variant or Coach().for_game(LIBRARY, rules, Vocabulary.ALL, lists=lambda: [words])
    remarks = review_parts(variant.review(game, Budget()), Markup(Look())).remarks
    for row, remark in enumerate(remarks):
        yield game, game.guesses[:row], remark.guess, " ".join(remark.sentences)


class Claims:
    """Takes each known sentence out of a remark, so that one that is not checked is noticed."""

    def __init__(self):
        self.seen = Counter()

    def check(self, text, **claims):
        rest = re.sub(OTHER_SENTENCES, "", text)
        for name, (pattern, is_true) in claims.items():
            if found := re.search(pattern.replace("WORD", "([A-Z]+)"), rest):
                parts = (int(it) if it.isdigit() else it.lower() for it in found.groups())
                assert is_true(*parts), text
                self.seen[name] += 1
                rest = rest.replace(found[0], "")
        assert not rest.strip(), text


def left_claims(after, is_familiar=lambda word: True):
    familiar = {word for word in after if is_familiar(word)}
    rare = len(after) - len(familiar)
    return {
        "counted": (r"Your guess left (\d+) words?\.", lambda count: count == len(after)),
        "rare": (r"Your guess left (\d+) rare words?\.", lambda n: n == rare == len(after)),
        "mixed": (
            r"Words left: ([A-Z, ]+), and (\d+) rare words?\.",
            lambda named, count: (set(named.split(", ")), count) == (familiar, rare),
        ),
        "named": (
            r"Words? left: ([A-Z, ]+)\.",
            lambda named: set(named.split(", ")) == familiar == set(after),
        ),
    }


def check_one_board(claims, words, game, earlier, guess, text):
    before = fitting(words.answers, earlier, game.secret)

    def price(word):
        return cost(word, before, words.guesses, game.rules.tries - len(earlier))

    claims.check(
        text,
        **left_claims(fitting(before, [guess], game.secret)),
        tells=(r"WORD tells more, on average\.", lambda w: bits(w, before) > bits(guess, before)),
        likelier=(
            r"WORD was likelier to be right\.",
            lambda w: w in before and guess not in before,
        ),
        safer=(
            r"WORD was less likely to run out of tries\.",
            lambda w: price(w)[0] < price(guess)[0],
        ),
        sooner=(r"WORD wins sooner, on average\.", lambda w: price(w)[1] < price(guess)[1]),
        touch=(r"WORD was a touch better\.", lambda w: price(w) < price(guess)),
        won=(r"WORD would have won\.", lambda w: w == game.secret),
        only=(r"Only WORD was left\.", lambda w: before == (w,)),
        last=(r"The only word left\.", lambda: before == (guess,)),
        odds=(r"It won, on a 1 in (\d+) chance\.", lambda odds: odds == len(before)),
    )


def test_one_board():
    claims = Claims()
    for seed in range(120):
        words = look_alikes(seed % 12, 5, 12, 6)
        for row in played_rows(words, Rules.of(words, tries=3 + seed % 2), seed, words.guesses):
            check_one_board(claims, words, *row)
    assert claims.seen.keys() >= {"tells", "likelier", "safer", "won", "only", "odds", "named"}


def check_boards(claims, words, game, earlier, guess, text):
    secrets = [secret for secret in game.secrets if secret not in earlier]
    boards = [fitting(words.answers, earlier, secret) for secret in secrets]
    rows = [*earlier, guess]
    after = {w for it in secrets if it != guess for w in fitting(words.answers, rows, it)}
    spare = game.rules.tries - len(earlier) - len(secrets)

    def told(word):
        return sum(bits(word, board) for board in boards)

    def chance(word):
        return sum((word in board) / len(board) for board in boards)

    def solves(board):
        return game.secrets[board - 1] == guess

    claims.check(
        text,
        **left_claims(after),
        tells=(r"WORD tells more, on average\.", lambda w: told(w) > told(guess)),
        likelier=(r"WORD was likelier to be right\.", lambda w: chance(w) > chance(guess)),
        certain=(r"WORD was certain by now, .*?\.", lambda w: round(chance(w), 6) == 1),
        would=(r"WORD would have solved a board\.", lambda w: w in secrets),
        sure=(
            r"This word was certain, and solved board (\d)\.",
            lambda n: solves(n) and chance(guess) > 0.99,
        ),
        solved=(r"It solved board (\d)\.", solves),
        lost=(r"This guess lost the game: .*?\.", lambda: spare == 0 and guess not in secrets),
        # These rest on the solver's estimate, which no brute force reproduces.
        estimated=(r"WORD (?:was a touch|was less likely|wins sooner).*?\.", lambda w: w != guess),
    )


@pytest.mark.parametrize("mode", [Mode.TWO, Mode.FOUR])
def test_several_boards(mode):
    claims = Claims()
    for seed in range(25):
        words = look_alikes(seed, 5, 40, 20)
        rules = Rules.of(words, mode=mode, tries=mode.boards + 2)
        for row in played_rows(words, rules, seed, words.guesses):
            check_boards(claims, words, *row)
    assert claims.seen.keys() >= {"tells", "certain", "would", "sure", "solved", "lost"}


def check_adversary(claims, words, game, earlier, guess, text):
    before = fitting(words.answers, earlier, game.secret)
    after = fitting(before, [guess], game.secret)

    def lead(word):
        return to_corner(guess, before, words.guesses) - to_corner(word, before, words.guesses)

    claims.check(
        text,
        **left_claims(after),
        nothing=(r"Your guess ruled out nothing\.", lambda: after == before),
        sooner=(r"WORD wins (\d+) guess(?:es)? sooner\.", lambda w, count: lead(w) == count),
        only=(r"Only WORD was left\.", lambda w: before == (w,)),
        last=(r"The only word left\.", lambda: before == (guess,)),
    )


def test_the_adversary():
    claims = Claims()
    for seed in range(25):
        words = look_alikes(seed, 5, 14, 6)
        for row in played_rows(words, Rules.of(words, mode=Mode.ADVERSARY), seed, words.guesses):
            check_adversary(claims, words, *row)
    assert claims.seen.keys() >= {"nothing", "sooner", "only", "last", "counted"}


def check_weighted(claims, weights, game, earlier, guess, text):
    before = fitting(weights, earlier, game.secret)

    def told(word):
        return bits(word, before, weights.get)

    def chance(word):
        return weights[word] / sum(map(weights.get, before)) if word in before else 0

    claims.check(
        text.replace(",", "", len(re.findall(r"left \d+,\d", text))),
        **left_claims(fitting(before, [guess], game.secret), LIBRARY.is_well_known),
        tells=(r"WORD tells more, on average\.", lambda w: told(w) > told(guess)),
        likelier=(r"WORD was likelier to be right\.", lambda w: chance(w) > chance(guess)),
        won=(r"WORD would have won\.", lambda w: w == game.secret),
        only=(r"Only WORD was left\.", lambda w: before == (w,)),
        last=(r"The only word left\.", lambda: before == (guess,)),
        odds=(r"It won, on a 1 in (\d+) chance\.", lambda odds: odds == round(1 / chance(guess))),
        favorite=(r"It won, as the likeliest word\.", lambda: chance(guess) > 0.5),
        estimated=(r"WORD (?:was a touch|was less likely|wins sooner).*?\.", lambda w: w != guess),
    )


@pytest.mark.slow
def test_games_from_elsewhere():
    claims, common, rules = Claims(), LIBRARY.get("common"), Rules("dictionary")
    variant = Coach().for_game(LIBRARY, rules, Vocabulary.FAMILIAR, elsewhere=True)
    weights = next(variant.advisers()).at(()).chances()
    for seed in range(8):
        for row in played_rows(common, rules, seed, common.answers, variant=variant):
            check_weighted(claims, weights, *row)
    assert claims.seen.keys() >= {"mixed", "tells", "won", "favorite"}
