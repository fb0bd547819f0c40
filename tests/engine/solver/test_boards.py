import random
from collections import Counter

import numpy as np
import pytest

from bot.engine.analysis.variants.boards import rows_of
from bot.engine.solver import Budget, plain, screening
from bot.engine.solver.boards import BoardsSolver, shortlist
from bot.engine.solver.boards import plain as plain_boards
from bot.engine.solver.boards.deals import deals, random_secrets
from bot.engine.solver.boards.lookahead import MAX_FOLLOWED, outcomes
from bot.engine.solver.indexed import IndexedList
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from tests.engine.solver.lists import classic, look_alikes, random_list, random_words

RUSSIAN = Alphabet.of("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def random_position(seed):
    """A list, secrets, the rows of a few random guesses, and the words that fit the open boards."""
    rng = random.Random(seed)
    length, boards = rng.randint(4, 8), rng.choice((2, 4, 8))
    make = rng.choice((random_list, look_alikes))
    words = make(seed, length, rng.choice((25, 60, 150)), 40)
    secrets = rng.sample(words.answers, boards)
    rows = rows_of(rng.sample(words.guesses, rng.choice((0, 1, 1, 2))), secrets)
    still_open = [turns for turns in rows if not any(turn.won for turn in turns)]
    return words, secrets, rows, [plain.candidates(words.answers, turns) for turns in still_open]


def dealt_words(groups, dealt):
    return [tuple(group[at] for group, at in zip(groups, deal, strict=True)) for deal in dealt.T]


@pytest.mark.parametrize("seed", range(40))
def test_looking_ahead_matches_the_plain_definition(seed):
    words, _, _, groups = random_position(seed)
    indexed, rng = IndexedList(words), random.Random(seed)
    boards = [tuple(map(indexed.index, group)) for group in groups]
    guesses = [*rng.sample(words.guesses, 2), rng.choice(groups[0])]
    dealt = deals(boards)[:, :: rng.randint(1, 9)][:, :6]
    keys = np.hstack([indexed.keys(guess) for guess in guesses])
    solves, left = outcomes(indexed, keys, boards, dealt)
    follow = max(map(len, groups)) <= MAX_FOLLOWED
    for row, guess in enumerate(guesses):
        for column, secrets in enumerate(dealt_words(groups, dealt)):
            expected = plain_boards.outcome(guess, groups, secrets, follow=follow)
            assert left[:, row, column].tolist() == expected
            assert solves[row, column] == (guess in secrets)


@pytest.mark.parametrize(
    "groups",
    [
        [(1, 2), (3, 4, 5)],
        [(1, 2, 3), (7,), (1, 2, 3), (1, 2, 3)],
        [(1, 2, 3, 4, 5), (6, 7), (1, 2, 3, 4, 5), (6, 7)],
    ],
)
def test_few_deals_are_all_listed_once(groups):
    assert sorted(dealt_words(groups, deals(groups))) == plain_boards.all_deals(groups)


def test_many_deals_are_sampled_evenly_with_distinct_secrets():
    groups = [tuple(range(10))] * 7 + [tuple(range(10, 16))]
    dealt = dealt_words(groups, deals(groups))
    assert all(len(set(deal)) == 8 for deal in dealt)
    for board, group in enumerate(groups):
        counts = Counter(deal[board] for deal in dealt)
        assert all(0.6 < counts[word] * len(group) / len(dealt) < 1.4 for word in group)


@pytest.mark.parametrize("seed", range(25))
def test_a_hint_states_the_plain_figures(seed):
    words, secrets, rows, groups = random_position(seed)
    candidates, hints = BoardsSolver(words, len(secrets)).hint(rows, top=2)
    assert [list(group) for group in candidates if group] == groups
    for option in hints:
        splits = [plain.groups(option.word, group).values() for group in groups]
        sizes = [[len(part) for part in split if part != [option.word]] for split in splits]
        assert option.bits == pytest.approx(sum(plain.bits(option.word, each) for each in groups))
        assert option.chance == pytest.approx(sum((option.word in g) / len(g) for g in groups))
        left = [sum(n * n for n in own) / len(g) for own, g in zip(sizes, groups, strict=True)]
        assert option.left == pytest.approx(sum(left))


@pytest.mark.parametrize("seed", range(12))
def test_the_solver_plays_its_hints_and_so_never_sees_a_secret(seed):
    words, secrets, _, _ = random_position(seed)
    guesses = BoardsSolver(words, len(secrets)).solve(secrets)
    assert set(secrets) <= set(guesses)
    assert guesses[-1] in secrets
    adviser = BoardsSolver(words, len(secrets))
    for row, guess in enumerate(guesses):
        assert adviser.hint(rows_of(guesses[:row], secrets), top=1).hints[0].word == guess


def test_a_certain_word_comes_first_and_is_seen_to_help_the_other_board():
    solver = BoardsSolver(WordList.of("few", ["batch", "catch", "bound"]), 2)
    (best,) = solver.hint(rows_of(["mound"], ["catch", "bound"])).hints
    assert (best.word, best.is_certain, best.expected) == ("bound", True, 2)


def test_two_boards_that_share_two_words_need_two_guesses():
    solver = BoardsSolver(WordList.of("few", ["batch", "catch", "bound"]), 2)
    hints = solver.hint(rows_of(["mound"], ["catch", "batch"])).hints
    assert [(each.word, each.expected) for each in hints] == [("batch", 2), ("catch", 2)]


@pytest.mark.parametrize(
    ("tries", "word"),
    [
        pytest.param(9, "batch", id="with tries to spare, a chance of winning at once"),
        pytest.param(3, "cobra", id="with two left, the probe that cannot lose"),
        pytest.param(2, "batch", id="on the last try, an answer"),
    ],
)
def test_the_tries_left_decide_between_a_gamble_and_a_probe(tries, word):
    words = WordList.of("trap", [*ATCH[:3], "sound"], ["cobra"])
    rows = rows_of(["sound"], ["sound", "hatch"])
    assert BoardsSolver(words, 2, tries=tries).hint(rows).hints[0].word == word


def test_a_fixed_opening_is_played_first():
    solver = BoardsSolver(Library().get("starter"), 2)
    secrets = solver.words.answers[:2]
    assert solver.solve(secrets, opener=["fuzzy", "mamma"])[:2] == ("fuzzy", "mamma")
    assert solver.solve(secrets, opener=[*secrets, "fuzzy"]) == secrets


def test_any_alphabet():
    answers = random_words(random.Random(1), 200, 6, RUSSIAN.letters)
    solver = BoardsSolver(WordList.of("ru", answers, alphabet=RUSSIAN), 4)
    guesses = solver.solve(answers[:4])
    assert set(answers[:4]) <= set(guesses)
    assert len(guesses) <= solver.tries


def test_a_list_too_large_to_score_whole_is_still_played_well(monkeypatch):
    words = Library().get("common")
    monkeypatch.setattr(screening, "MAX_CELLS", 100_000)
    monkeypatch.setattr(shortlist, "MAX_CELLS", 100_000)
    monkeypatch.setattr(screening, "MAX_SAMPLE", 200)
    played = BoardsSolver(words, 2).tally(random_secrets(words.answers, 2, 25, seed=1))
    assert played.average < 5.1


def test_a_spent_budget_still_finishes_the_game():
    words = look_alikes(1, 5, 200, 50)
    secrets = words.answers[::20][:4]
    guesses = BoardsSolver(words, 4).solve(secrets, budget=Budget(0))
    assert set(secrets) <= set(guesses)
    assert all(map(words.has_answer, guesses[1:]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: BoardsSolver(s.words, 3), "2, 4 or 8 boards"),
        (lambda s: BoardsSolver(s.words, 8), "has only 7"),
        (lambda s: BoardsSolver(ATCH, 2), "needs a WordList"),
        (lambda s: s.solve(["batch", "batch"]), "2 different words"),
        (lambda s: s.solve(["batch", "crane"]), "CRANE is not an answer"),
        (lambda s: s.solve(ATCH[:2], opener="crane"), "CRANE is not a word that"),
        (lambda s: s.hint([[("batch", "bgggg")]]), "each of the 2 boards"),
        (lambda s: s.hint([[("batch", "bgggg")], []]), "Board 2 takes every guess"),
        (lambda s: s.hint([[("batch", "bgggg")], [("batch", "bbbbb")]]), "fits board 2"),
        (lambda s: s.hint([[("batch", "ggggg")]] * 2), "fits board 2"),
        (lambda s: s.hint([[("bound", "gbbbb")]] * 2), "fits board 2"),
        (lambda s: s.rate("match", rows_of(ATCH[:2], ATCH[:2])), "already solved"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(RefusalError, match=message):
        call(BoardsSolver(WordList.of("few", ATCH), 2))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("boards", "games", "limit"), [(2, 3000, 4.74), (4, 1000, 6.91), (8, 600, 10.75)]
)
def test_guesses_a_game_on_the_classic_lists(boards, games, limit):
    secrets = random_secrets(classic().answers, boards, games, seed=2024)
    played = BoardsSolver(classic(), boards).tally(secrets)
    assert played.average <= limit
    assert boards == 8 or not played.lost
