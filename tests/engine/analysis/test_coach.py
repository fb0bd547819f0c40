"""The one recommendation, the words that it may name, and the advisers that are kept."""

import pytest

from bot.engine.analysis.hint import give_hint
from bot.engine.analysis.kept import MIN_SIZE, WORDS_KEPT
from bot.engine.analysis.vocabulary import in_vocabulary
from bot.engine.coach import Coach
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import play
from bot.engine.solver import Budget
from bot.engine.words.library import HostList, Library
from bot.engine.words.wordlist import Vocabulary, WordList


def named(hint):
    return {hint.lead.word, *(rating.word for rating in hint.advice.hints)}


@pytest.mark.parametrize("answer", ["voice", "spill", "stout", "humid"])
def test_hints_name_familiar_words(library, common, answer):
    hint = give_hint([common], play(["adieu"], answer), search=Budget())

    assert len(named(hint)) >= 5
    assert named(hint) <= set(library.familiar(5))


def test_the_whole_vocabulary_names_rare_words_too(library, coach):
    adviser = coach.for_list(library, library.get("common"), Vocabulary.ALL)

    assert named(give_hint([adviser], play(["adieu"], "stout"))) - set(library.familiar(5))


@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_an_everyday_word_wins_a_tie(library, coach, vocabulary):
    adviser = coach.for_list(library, library.get("common"), vocabulary)
    hint = give_hint([adviser], play(["adieu", "story", "match"], "watch"), search=Budget())

    assert hint.lead.word == hint.advice.hints[0].word == "below"


def test_a_list_from_files_is_its_own_vocabulary():
    library = Library({"own": HostList(("crane",), ("dohyo",))})
    from_files = WordList.of("common", ["crane"], ["dohyo"])

    for words in (library.get("own"), from_files):
        assert in_vocabulary(words, library, Vocabulary.FAMILIAR).guesses == ("crane", "dohyo")


@pytest.mark.parametrize("rules", [Rules("dictionary"), Rules("starter", own_word=True)])
def test_a_setters_word_is_hinted_from_known_words_and_never_a_coarse_one(library, coach, rules):
    variant = coach.for_game(library, rules, Vocabulary.FAMILIAR)
    hint = variant.hint([play(["ditch"], "pitch")], Budget())

    assert hint.advice.candidates[0] == "hitch"
    assert "bitch" not in hint.advice.candidates
    assert hint.lead.word in library.familiar(5)


def test_a_search_that_the_clock_cut_short_is_not_remembered(library):
    adviser = Coach().for_list(library, library.get("common"), Vocabulary.FAMILIAR)
    turns = play(["crane"], "spill")

    assert adviser.recommend(turns, False, Budget(0)).estimated
    found = adviser.recommend(turns, False, Budget())
    assert not found.estimated
    assert adviser.recommend(turns, False, Budget(0)) == found


def test_the_solver_used_longest_ago_makes_room():
    coach = Coach()
    lists = [WordList.of(str(number), ["voice"]) for number in range(WORDS_KEPT // MIN_SIZE + 1)]
    solvers = [coach.solver(words) for words in lists[:-1]]
    assert coach.solver(lists[0]) is solvers[0]
    coach.solver(lists[-1])
    assert coach.solver(lists[0]) is solvers[0]
    assert coach.solver(lists[1]) is not solvers[1]


def test_large_lists_take_more_room(library):
    coach = Coach()
    seven, four, eight, five = (coach.solver(library.get("common", n)) for n in (7, 4, 8, 5))
    assert [coach.solver(kept.words) for kept in (four, eight, five)] == [four, eight, five]
    assert coach.solver(seven.words) is not seven
