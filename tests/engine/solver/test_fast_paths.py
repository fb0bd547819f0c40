"""Each vectorized routine, held to the plain definition for every length."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import Turn, score
from bot.engine.solver import Budget, groups, plain, pool
from bot.engine.solver.patterns import Grid, Spelling, encode, pattern_grid, patterns_of
from bot.engine.solver.pool import ArrayCache, Pool
from bot.engine.solver.ranking import group_ceilings, letter_ceilings
from bot.engine.solver.splits import Splits
from bot.engine.solver.traits import TraitTable, traits_of, traits_shown, words_with
from tests.engine.solver.lists import games, look_alikes, random_list

quick = settings(max_examples=40)


def same_length(count, alphabet="abcz"):
    return st.sampled_from(LENGTHS).flatmap(
        lambda length: st.lists(
            st.text(alphabet, min_size=length, max_size=length), min_size=count, max_size=count
        )
    )


@given(same_length(8))
def test_every_way_of_scoring_agrees_with_the_plain_scorer(words):
    expected = [[encode(score(guess, answer)) for answer in words] for guess in words]
    spelling = Spelling.of(words)

    assert pattern_grid(spelling.keys, spelling).tolist() == expected
    assert [patterns_of(keys, spelling).tolist() for keys in spelling.keys.T] == expected
    assert Grid(spelling, np.arange(8)).of(np.arange(8)).tolist() == expected
    assert Pool(spelling).block(tuple(range(8)), None).T.tolist() == expected


@settings(max_examples=300)
@given(same_length(3, "abz"))
def test_shared_traits_are_the_colors(words):
    guess, one, other = words
    shared = [traits_of(guess) & traits_of(answer) for answer in (one, other)]

    assert TraitTable(words)[0] == traits_of(guess)
    assert shared[0] == traits_shown([(guess, score(guess, one))])
    assert (shared[0] == shared[1]) == (score(guess, one) == score(guess, other))


@quick
@given(games())
def test_legal_guesses_are_those_that_hard_mode_accepts(game):
    words, turns = game
    legal = words_with(traits_shown(turns), Spelling.of(words.guesses))

    assert [words.guesses[at] for at in legal] == plain.legal(words.guesses, turns, hard=True)


@pytest.mark.parametrize("rows", [2, 3, 17, groups.FEW_ANSWERS])
@pytest.mark.parametrize("columns", [1, 40, 2500])
def test_repeats_are_rows_less_groups(rows, columns):
    block = np.random.default_rng(rows).integers(250, 250 + rows, (rows, columns), np.uint16)

    assert groups.count_repeats(block).tolist() == [rows - len(set(c)) for c in block.T.tolist()]


@pytest.mark.parametrize(("most_compared", "most_sorted"), [(99, 99), (0, 99), (0, 0)])
@settings(max_examples=15)
@given(games(most_answers=70))
def test_every_way_of_counting_groups_agrees(most_compared, most_sorted, game):
    words, turns = game
    turns = turns[:1]
    answers = plain.candidates(words.answers, turns)
    legal = plain.legal(words.guesses, turns, hard=True)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "MOST_COMPARED", most_compared)
        patch.setattr(pool, "COUNTED_AT_ONCE", 500)
        patch.setattr(pool, "COMPARED_AT_ONCE", 500)
        patch.setattr(groups, "MOST_SORTED", most_sorted)
        guesses, repeats = Pool(Spelling.of(words.guesses)).count_repeats(
            tuple(map(words.guesses.index, answers)), traits_shown(turns), Budget()
        )

    assert [words.guesses[at] for at in guesses] == legal
    assert repeats.tolist() == [len(answers) - len(plain.groups(it, answers)) for it in legal]


def test_a_grid_that_is_filled_in_parts_has_every_pattern(monkeypatch):
    monkeypatch.setattr("bot.engine.solver.patterns.TAKEN_AT_ONCE", 100)
    spelling = Spelling.of(look_alikes(5, 5, 40, 10).guesses)
    guesses, answers = np.arange(spelling.size), np.arange(0, 28, 2)
    whole = pattern_grid(spelling.keys, spelling.pick(answers))
    assert Grid(spelling, answers).of(guesses).tolist() == whole.tolist()


@pytest.mark.parametrize("length", LENGTHS)
def test_splits_hold_every_group_and_know_which_no_answer_tells_apart(length):
    words = look_alikes(length, length, 40, 10)
    answers = np.array([words.guesses.index(word) for word in words.answers])
    grid = Grid(Spelling.of(words.guesses), answers)

    splits = Splits(grid.of(np.arange(len(words.guesses))))

    found = [
        [words.answers[at] for at in splits.members[start : start + size]]
        for start, size in zip(splits.starts, splits.sizes, strict=True)
    ]
    for guess, first, end in zip(words.guesses, splits.firsts, splits.firsts[1:], strict=False):
        assert sorted(found[first:end]) == sorted(plain.groups(guess, words.answers).values())
    blunt = [all(len(plain.groups(it, group)) < len(group) for it in group) for group in found]
    assert splits.are_blunt(np.arange(len(found)), grid.of(answers)).tolist() == blunt
    assert set(blunt) == {False, True}


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("answers", [1, 20, 2500])
def test_sums_over_groups_in_many_batches(length, answers, monkeypatch):
    monkeypatch.setattr(groups, "BATCH_CELLS", 8000)
    monkeypatch.setattr(groups, "CELLS_AT_ONCE", 300)
    words = random_list(length, length, answers, 40)
    guesses = words.guesses[:: 1 + answers // 8]
    squares = np.arange(len(words.answers) + 1) ** 2

    sums = groups.sum_for_each(Spelling.of(guesses).keys, Spelling.of(words.answers), squares)

    sizes = [Counter(score(guess, answer) for answer in words.answers) for guess in guesses]
    assert sums.tolist() == [sum(size**2 for size in each.values()) for each in sizes]


@quick
@given(games(most_answers=60))
def test_no_guess_tells_more_than_its_ceilings(game):
    words, _ = game
    spelling, answers = Spelling.of(words.guesses), words.answers[:60]
    bits = np.array([plain.bits(guess, answers) for guess in words.guesses]) - 1e-12

    assert (letter_ceilings(spelling.keys, Spelling.of(answers)) >= bits).all()
    block = Pool(spelling).block(tuple(map(words.guesses.index, answers)), None)
    assert (group_ceilings(block) >= bits).all()


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("hard", [False, True])
def test_a_narrowed_pool_has_a_guess_as_good_as_each_that_it_drops(length, hard):
    words = random_list(length, length, 12, 600, alphabet="ab")
    answers = tuple(map(words.guesses.index, words.answers))
    pool = Pool(Spelling.of(words.guesses)).narrowed(answers, 0, hard=hard)
    kept = [words.guesses[at] for at in pool.guesses]

    def shown(guess):
        return tuple(traits_of(guess) & traits_of(answer) for answer in words.answers)

    def tells_as_much(one, other):
        return len(set(zip(one, other, strict=True))) == len(set(one))

    assert set(words.answers) <= set(kept) < set(words.guesses)
    rows = set(map(shown, kept))
    for dropped in set(map(shown, words.guesses)) - rows:
        assert not hard
        assert any(tells_as_much(row, dropped) for row in rows)


def test_an_array_cache_stays_within_its_capacity():
    cache = ArrayCache(lambda key: np.full(1000, key), capacity=50_000)

    for key in range(100):
        assert cache[key][0] == key
        assert sum(array.nbytes for array in cache.values()) <= 50_000


@quick
@given(same_length(6, "añzıя"))
def test_any_alphabet_of_up_to_48_letters_is_scored(words):
    alphabet = "zñ" + "".join(map(chr, range(0x430, 0x450))) + "abcdefghijklmı"
    spelling = Spelling.of(words, alphabet)
    guess, *answers = words
    turns = [Turn(guess, score(guess, answers[0]))]
    shown = traits_shown(turns, alphabet)

    assert len(alphabet) == 48
    assert pattern_grid(spelling.keys, spelling).tolist() == [
        [encode(score(one, other)) for other in words] for one in words
    ]
    assert shown == traits_of(guess, alphabet) & traits_of(answers[0], alphabet)
    legal = [words[at] for at in words_with(shown, spelling)]
    assert legal == plain.legal(words, turns, hard=True)
    bits = np.array([plain.bits(word, words) for word in words]) - 1e-12
    assert (letter_ceilings(spelling.keys, spelling) >= bits).all()
