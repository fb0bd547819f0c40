"""What holds for the data of every language."""

import doctest
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from bot.engine.analysis.likelihood import weigh
from bot.engine.game.rules import LENGTHS
from bot.engine.solver import Solver
from bot.engine.words.alphabet import alphabet_of, data_folder, languages
from bot.engine.words.library import Library
from bot.engine.words.wordlist import Vocabulary
from scripts.wordlists.decisions import FOLDER, read_words
from tests.reference import ROOT

SHIPPED = [
    (language, length)
    for language in languages()
    for length in LENGTHS
    if (data_folder() / language / f"common-{length}.txt").exists()
]
every_language = pytest.mark.parametrize("language", languages())
every_list = pytest.mark.parametrize(("language", "length"), SHIPPED)


@cache
def words(language, name):
    return frozenset((data_folder() / language / f"{name}.txt").read_text(encoding="utf-8").split())


@every_language
def test_a_language_has_enough_five_letter_answers(language):
    assert len(words(language, "common-5")) >= 700


@every_language
def test_a_list_is_sorted_folded_words_one_to_a_line(language):
    for path in (data_folder() / language).glob("*.txt"):
        if path.stem in ("definitions", "spellings"):
            continue
        listed, size = words(language, path.stem), path.stem.partition("-")[2]
        assert path.read_bytes().decode() == "".join(f"{word}\n" for word in sorted(listed))
        assert alphabet_of(language).holds("".join(listed)), path.name
        assert set(map(len, listed)) <= ({int(size)} if size else set(LENGTHS)), path.name


@every_list
def test_answers_and_familiar_words_are_inoffensive_words_of_the_dictionary(language, length):
    common, full, familiar, dictionary, inflected = (
        words(language, f"{kind}-{length}")
        for kind in ("common", "full", "familiar", "dictionary", "inflected")
    )
    assert common < full
    assert common < familiar
    assert full | familiar < dictionary - words(language, "offensive") - words(
        language, "sensitive"
    )
    assert inflected < dictionary - common
    uncommon = words(language, f"uncommon-{length}")
    assert uncommon
    assert uncommon < dictionary - familiar - words(language, "offensive")


@every_language
def test_slurs_are_offensive_and_never_well_known(language):
    slurs = words(language, "slurs")
    assert slurs
    assert slurs < words(language, "offensive")
    assert not any(map(Library(language=language).is_well_known, slurs))


@pytest.mark.parametrize("language", sorted(languages().keys() - {"en"}))
def test_each_spelling_belongs_to_a_different_word_of_the_dictionary(language):
    spellings = words(language, "spellings")
    folded = set(map(alphabet_of(language).fold, spellings))
    assert len(folded) == len(spellings)
    assert all(word in words(language, f"dictionary-{len(word)}") for word in folded)


@pytest.mark.parametrize(
    ("language", "answers", "forms", "names"),
    [
        ("es", "sueño árbol cañón hotel", "casas tengo buena", "pedro maría japón"),
        ("fr", "épine cœur école table", "chats avons bonne", "paris jules marie"),
        ("de", "mühle sonne stein tiger", "bäume kommt gutes", "heidi klaus polen"),
        ("pt", "caçar irmão peixe hotel", "casas tenho falam", "pedro maria japão"),
        ("it", "città cuore pizza gatto", "gatti siamo bella", "dante romeo rocco"),
        ("nl", "fiets water vrouw ruïne", "loopt dagen grote", "geert klaas delft"),
    ],
)
def test_answers_are_base_forms_with_their_accents_and_not_names(language, answers, forms, names):
    library, fold = Library(language=language), alphabet_of(language).fold
    assert set(answers.split()) <= set(map(library.spelling, library.get("common").answers))
    assert set(fold(forms).split()) <= library.inflected(5) & set(library.get("full").answers)
    assert set(fold(names).split()).isdisjoint(library.familiar(5))


@pytest.mark.parametrize(
    ("language", "slur", "coarse", "innocent"),
    [
        ("es", "sudaca", "putas", "leche"),
        ("fr", "youpin", "merde", "queue"),
        ("de", "neger", "arsch", "nackt"),
        ("pt", "viado", "merda", "comer"),
        ("it", "frocio", "cazzo", "pesce"),
        ("nl", "nikker", "neukt", "nicht"),
        ("nl", "kaffer", "mocro", "kaft"),
        ("nl", "smous", "tokkie", "smoes"),
        ("pt", "ticao", "criolo", "carvao"),
    ],
)
def test_slurs_coarse_words_and_innocent_ones_are_told_apart(language, slur, coarse, innocent):
    library = Library(language=language)
    marks = [(library.is_offensive(it), library.is_slur(it)) for it in (slur, coarse, innocent)]
    assert marks == [(True, True), (True, False), (False, False)]


@pytest.mark.parametrize(
    ("language", "unfair"),
    [
        ("en", "teethe coarsen fewest curving"),
        ("es", "diego guido simón fraga carme llosa segur ellos moro negro mojón"),
        ("fr", "parme légué tissé"),
        ("de", "hegel willi runge sasse resch halse seufz umhin zicke putze rasse"),
        ("pt", "invés facto tecto betão guião negro índio baiano"),
        ("it", "plico adito"),
        ("nl", "gewag welig"),
    ],
)
def test_unfair_words_may_be_guessed_but_are_not_common_answers(language, unfair):
    library = Library(language=language)
    for word in alphabet_of(language).fold(unfair).split():
        assert library.is_word(word)
        assert not library.get("common", len(word)).has_answer(word)


@pytest.mark.parametrize(
    ("language", "played", "spelled"),
    [
        ("fr", "coeur oeuf voeux", "cœur œuf vœux"),
        ("de", "fluss dass genuss fuss spass weiss", "fluss dass genuss fuß spaß weiß"),
        ("nl", "fotos autos babys", "foto's auto's baby's"),
    ],
)
def test_words_are_revealed_in_todays_spelling(language, played, spelled):
    library = Library(language=language)
    assert all(library.get("full", len(word)).has_answer(word) for word in played.split())
    assert list(map(library.spelling, played.split())) == spelled.split()


@pytest.mark.parametrize(("language", "length"), [it for it in SHIPPED if it[0] != "en"])
def test_attested_words_are_in_no_list_that_is_dealt_or_guessed_from(language, length):
    attested = words(language, f"attested-{length}")
    assert len(attested) > 1000
    assert attested.isdisjoint(words(language, f"dictionary-{length}"))
    assert not any(attested & words(other, "slurs") for other in languages())


@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_an_attested_word_may_be_another_games_answer_but_is_rare_and_no_probe(vocabulary):
    library = Library(language="it")
    weighted = weigh(library, library.get("dictionary"), vocabulary)
    attested = words("it", "attested-5")
    places = [place for place, word in enumerate(weighted.names) if word in attested]
    assert len(places) == len(attested)
    assert weighted.names.index("iride") in places
    assert 0 < weighted.weights[places].max() < np.delete(weighted.weights, places).min()
    assert not weighted.is_probe[places].any()


@pytest.mark.parametrize("language", sorted(path.name for path in FOLDER.iterdir()))
def test_the_lists_were_rebuilt_after_the_last_correction(language):
    def curated(name):
        return set(map(alphabet_of(language).fold, read_words(language, name)))

    def shipped(kind):
        return {word for it, n in SHIPPED if it == language for word in words(it, f"{kind}-{n}")}

    assert shipped("common").isdisjoint(curated("full-only"))
    assert shipped("full").isdisjoint(
        curated("upsetting") | curated("unfair") - curated("everyday")
    )
    assert curated("slurs") & shipped("dictionary") <= words(language, "slurs")


def test_a_round_in_english_opens_no_other_languages_lists():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from bot.engine.words.library import Library
Library().get("common")
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    opened = {line for line in output.splitlines() if line.startswith(str(data_folder()))}
    assert opened == {
        str(data_folder() / "en" / f"{name}.txt")
        for name in ("common-5", "dictionary-5", "offensive")
    }


def test_the_examples_in_the_docs_run():
    page = str(ROOT / "docs/word-lists.md")
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def entropy_play(language, name, length, vocabulary):
    library = Library(language=language)
    listed = library.get(name, length)
    if vocabulary == "familiar":
        listed = listed._replace(
            guesses=tuple(sorted({*listed.answers, *library.familiar(length)}))
        )
    return Solver(listed).plan()


@pytest.mark.slow
@every_list
@pytest.mark.parametrize("name", ["common", "full"])
@pytest.mark.parametrize("vocabulary", ["all", "familiar"])
def test_entropy_play_wins_every_answer_but_the_documented_one(language, length, name, vocabulary):
    case = language, name, length, vocabulary
    lost = ["baña"] if case == ("es", "full", 4, "familiar") else []
    assert list(entropy_play(*case).failures) == lost


@pytest.mark.slow
@pytest.mark.parametrize("length", [5, 6, 7, 8])
def test_familiar_words_cost_little_from_five_letters_on(length):
    strict, familiar = (entropy_play("en", "common", length, it) for it in ("all", "familiar"))
    assert (familiar.total - strict.total) / len(strict.games) <= 0.03
