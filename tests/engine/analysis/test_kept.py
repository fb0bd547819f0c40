"""What the coach keeps between jobs."""

import gc
import weakref

import pytest

from bot.engine.analysis.kept import MAX_SIZE, WORDS_KEPT, Kept
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import play
from bot.engine.solver import Budget, indexed
from bot.engine.solver.patterns import Spelling
from bot.engine.solver.tree import Tree
from bot.engine.words.library import Library
from bot.engine.words.wordlist import Vocabulary
from bot.service.solver_jobs import SolverJobs


class Fake:
    size = 10 * WORDS_KEPT
    drops = 0

    def drop_scratch(self):
        self.drops += 1


def test_the_last_two_stay_however_large_and_the_one_before_is_freed():
    assert WORDS_KEPT // MAX_SIZE == 2
    kept = Kept(bounded=True)
    first, second, third = (weakref.ref(kept.get(key, Fake)) for key in "abc")
    assert (first(), second(), third()) == (None, kept.get("b", Fake), kept.get("c", Fake))


def test_scratch_is_dropped_once_after_each_use():
    kept = Kept(bounded=True)
    idle, busy = kept.get("idle", Fake), kept.get("busy", Fake)
    kept.drop_scratch()
    kept.get("busy", Fake)
    kept.drop_scratch()
    assert (idle.drops, busy.drops) == (1, 2)


@pytest.mark.parametrize("mode", [Mode.TWO, Mode.ADVERSARY])
def test_the_next_job_frees_a_solvers_arrays_and_advises_the_same(monkeypatch, mode):
    pools, real = [], indexed.Pool

    def watched(words):
        pools.append(weakref.ref(pool := real(words)))
        return pool

    monkeypatch.setattr(indexed, "Pool", watched)
    library = Library(packed=True)
    jobs, rules = (
        SolverJobs(library, Vocabulary.FAMILIAR),
        Rules.of(library.get("common"), mode=mode),
    )
    rows = [play(["crane", "moist"], secret) for secret in ("bulky", "voice")[: mode.boards]]
    hint = jobs.hint(rules, rows, None, Budget())
    assert pools[0]()
    assert jobs.hint(rules, rows, None, Budget()) == hint
    assert pools[0]() is None


def test_a_search_among_look_alikes_is_freed_without_the_collector():
    words = ("batch", "catch", "hatch", "latch")
    tree = Tree(words, Spelling.of(words), hard=True)
    assert tree.families
    gc.disable()
    try:
        freed, tree = weakref.ref(tree), None
        assert freed() is None
    finally:
        gc.enable()
