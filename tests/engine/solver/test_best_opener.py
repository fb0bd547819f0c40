"""The proof of the best opener: brute force, stopping, resuming and other processes."""

import json
import multiprocessing
from collections import Counter
from pathlib import Path

import pytest

from bot.engine.game.rules import LENGTHS
from bot.engine.solver import Budget, Solver, best_opener, plain
from bot.engine.solver.prover import Prover
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from tests.engine.solver.lists import assert_playable, classic, look_alikes, random_list

pytestmark = pytest.mark.usefixtures("cached_brute_force")

WORDS = random_list(1, 4, 30, 20)


def prove(words=WORDS, tries=None, openers="all", **options):
    return Solver(words, tries=tries).plan(strategy="optimal", openers=openers, **options)


def summary(plan):
    return plan.opener, plan.total, plan.tied, plan.proven, plan.openers_tried


@pytest.fixture
def settled(monkeypatch):
    """The openers that the prover has settled."""
    openers, settle = [], Prover.settle

    def spy(self, opener, limit):
        verdict = settle(self, opener, limit)
        openers.append(opener)
        return verdict

    monkeypatch.setattr(Prover, "settle", spy)
    return openers


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("misled", [False, True], ids=["as shipped", "a poor favorite"])
def test_the_best_opener_and_its_ties_agree_with_brute_force(hard, misled, monkeypatch):
    if misled:
        monkeypatch.setattr(best_opener, "_favorites", lambda _, __, openers, *___: openers[-1:])
    seen = Counter()
    for seed in range(10):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=9, others=4)
        for tries in (1, 2, 3, 4, 5):
            for openers in (words.guesses, words.guesses[::3]):
                costs = {it: plain.cost_of(it, words, (), tries, hard=hard) for it in openers}
                least = min(costs.values())
                first, *tied = [word for word in openers if costs[word] == least]

                plan = prove(words, tries, openers, hard=hard)

                assert_playable(plan, words, hard=hard)
                assert plan.unwinnable == bool(least.failures)
                if not least.failures:
                    assert summary(plan) == (first, least.guesses, (*tied,), True, len(openers))
                seen["lost" if least.failures else "tied" if tied else "alone"] += 1
    assert set(seen) == {"lost", "tied", "alone"}


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_a_ranking_agrees_with_brute_force_and_grows_from_its_checkpoint(hard):
    seen = Counter()
    for seed in range(5):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=9, others=4)
        costs = {it: plain.cost_of(it, words, (), 4, hard=hard) for it in words.guesses}
        ranked = sorted((cost.guesses, it) for it, cost in costs.items() if not cost.failures)
        for top in (2, 5, 3, 50):
            plan = prove(words, 4, hard=hard, top=top, checkpoint=f"{seed}.jsonl")

            best = ranked[:top]
            assert plan.ranking == tuple((opener, total) for total, opener in best)
            assert plan.tied_last == tuple(it for total, it in ranked[top:] if total == best[-1][0])
            assert plan.proven == bool(best)
            seen[bool(plan.tied_last)] += 1
    assert seen[False]
    assert seen[True]


@pytest.mark.slow
def test_workers_prove_the_ranking_that_one_process_does(monkeypatch):
    monkeypatch.setattr(best_opener, "RUN_LENGTH", 4)

    assert prove(top=6, workers=2).ranking == prove(top=6).ranking


@pytest.mark.parametrize("answers", [["batch"], ["batch", "hatch"]])
def test_with_one_or_two_answers_an_answer_is_best(answers):
    plan = prove(WordList.of("few", answers, ["abbey", "zesty"]))

    assert summary(plan) == ("batch", 2 * len(answers) - 1, (*answers[1:],), True, len(answers) + 2)


@pytest.mark.slow
def test_salet_beats_its_nearest_rivals():
    plan = prove(classic(), openers=["crate", "fuzzy", "reast", "salet", "soare"])

    assert summary(plan) == ("salet", 7920, (), True, 5)


def test_progress_counts_openers_up_to_all_of_them():
    reports = []

    prove(progress=lambda *at: reports.append(at))

    assert reports == [(done, len(WORDS.guesses)) for done in range(1, len(WORDS.guesses) + 1)]


def test_a_stopped_proof_claims_nothing_and_resumes_where_it_was(settled):
    whole, budget = prove(), Budget()
    settled.clear()

    stopped = prove(
        checkpoint="proof", budget=budget, progress=lambda done, _: done == 20 and budget.cancel()
    )
    resumed = prove(checkpoint="proof")

    assert (stopped.proven, stopped.unwinnable, stopped.openers_tried) == (False, False, 20)
    assert_playable(stopped, WORDS, hard=False)
    assert summary(resumed) == summary(whole)
    assert len(settled) == len(set(settled)) == len(WORDS.guesses) - 1


def test_a_proof_stopped_at_any_point_resumes_to_the_same_result():
    words = look_alikes(1, 4, 40, 15)
    whole, stops = prove(words), 0

    while not (plan := prove(words, checkpoint="proof", budget=Budget(steps=stops))).proven:
        assert plan.openers_tried < len(words.guesses)
        stops += 1

    assert stops > 10
    assert summary(plan) == summary(whole)


def test_floors_from_other_openers_are_used_only_where_they_are_high_enough():
    best = prove(checkpoint="proof")
    poor = [word for word in WORDS.guesses if word not in (best.opener, *best.tied)][::5]

    assert summary(prove(openers=poor, checkpoint="proof")) == summary(prove(openers=poor))
    assert summary(prove(checkpoint="proof")) == summary(best)


def test_a_line_cut_off_by_a_crash_is_settled_again(settled):
    whole, path = prove(checkpoint="proof"), Path("proof")
    path.write_bytes(path.read_bytes()[:-20])
    settled.clear()

    assert summary(prove(checkpoint=path)) == summary(whole)
    assert len(settled) == 1
    assert len(list(map(json.loads, path.read_text().splitlines()))) == 1 + len(WORDS.guesses)


def test_a_checkpoint_saved_by_a_windows_editor_still_resumes(settled):
    whole, path = prove(checkpoint="proof"), Path("proof")
    path.write_text(path.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
    settled.clear()

    assert (summary(prove(checkpoint=path)), settled) == (summary(whole), [])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"words": WORDS._replace(answers=WORDS.answers[1:])}, "other answers"),
        ({"words": WordList.of("more", WORDS.answers, [*WORDS.guesses, "mmmm"])}, "other guesses"),
        ({"tries": 5}, "number of tries"),
        ({"hard": True}, "hard mode"),
    ],
)
def test_a_checkpoint_of_other_lists_or_rules_is_refused_and_left_alone(change, reason):
    prove(checkpoint="proof", openers=WORDS.guesses[:2])
    saved = Path("proof").read_bytes()

    with pytest.raises(RefusalError, match=reason):
        prove(checkpoint="proof", **change)

    assert Path("proof").read_bytes() == saved


@pytest.mark.parametrize("content", [b"crane\nslate\n", b"no line end", b"{}\n", b"\xff\xfe\xfd\n"])
def test_another_kind_of_file_is_refused_and_left_alone(content):
    Path("notes").write_bytes(content)

    with pytest.raises(RefusalError, match="not a checkpoint"):
        prove(checkpoint="notes")

    assert Path("notes").read_bytes() == content


def test_a_checkpoint_past_the_size_limit_is_refused_and_left_alone(monkeypatch):
    prove(checkpoint="proof")
    saved = Path("proof").read_bytes()
    monkeypatch.setattr("bot.engine.solver.checkpoint.MAX_BYTES", len(saved) - 1)

    with pytest.raises(RefusalError, match="larger than the limit"):
        prove(checkpoint="proof")

    assert Path("proof").read_bytes() == saved


@pytest.mark.parametrize("line", ["oops", '{"opener": "????", "floor": 9, "exact": false}', "[]"])
def test_a_damaged_line_is_named(line):
    prove(checkpoint="proof", openers=WORDS.guesses[:2])
    Path("proof").write_text(f"{Path('proof').read_text()}{line}\n")

    with pytest.raises(RefusalError, match="line 4"):
        prove(checkpoint="proof")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"openers": "some"}, "whole number, 'all' or some words"),
        ({"openers": []}, "whole number, 'all' or some words"),
        ({"openers": ["mmmm"]}, "MMMM is not a word"),
        ({"opener": WORDS.guesses[0]}, "no opener"),
        ({"openers": 3, "checkpoint": "proof"}, "checkpoint goes with"),
        ({"checkpoint": 7}, "path of a file"),
        ({"checkpoint": "no/folder"}, "cannot be used"),
    ],
)
def test_what_makes_no_sense_is_refused(options, reason):
    with pytest.raises(RefusalError, match=reason):
        prove(**options)


@pytest.mark.slow
def test_workers_can_be_stopped_and_prove_what_one_process_does():
    words, budget, children = random_list(3, 5, 150, 250), Budget(), []

    def stop_once_shared(*_):
        children.extend(multiprocessing.active_children())
        if children:
            budget.cancel()

    stopped = prove(words, workers=2, checkpoint="proof", budget=budget, progress=stop_once_shared)
    shared = prove(words, workers=2, checkpoint="proof")

    assert (len(set(children)), stopped.proven) == (2, False)
    assert summary(shared) == summary(prove(words))
    assert not multiprocessing.active_children()
