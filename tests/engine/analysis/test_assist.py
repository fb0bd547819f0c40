"""Help with a game played elsewhere."""

import pytest

from bot.engine.analysis.assist import assist
from bot.engine.analysis.conflicts import NoFitError
from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.scoring import play
from bot.engine.parsing.rows import read_rows
from bot.engine.words.alphabet import Alphabet, languages
from bot.engine.words.folder import DataFolder
from bot.engine.words.library import HostList, Library
from bot.errors import RefusalError


@pytest.mark.parametrize(
    ("rows", "likeliest", "also"),
    [
        ("crane:bbbbg toils:byybb", "diode", {"biome"}),
        ("crane:bbbbb toils:bgbbg", "bogus", {"books", "foods"}),
        ("crane:bgbgg prone:bgbgg", "brine", {"urine"}),
        ("decal:bgggg fetal:ggbgg", "fecal", set()),
        ("nitro:yyggg", "intro", set()),
    ],
)
def test_every_word_that_fits_is_weighed(elsewhere, rows, likeliest, also):
    found = assist(elsewhere, read_rows(rows))

    assert next(iter(found.fits)) == found.advice == likeliest
    assert also <= set(found.fits)
    assert found.certain == (not also)
    assert sum(found.fits.values()) == pytest.approx(1)


def test_a_known_plural_is_likelier_than_a_rare_word_and_less_likely_than_a_base_form(elsewhere):
    fits = assist(elsewhere, ()).fits

    assert fits["bogus"] > fits["moron"] > fits["books"] > fits["dohyo"] > fits["agars"]


def test_a_slur_is_counted_and_never_named(library, elsewhere):
    slur = next(word for word in DataFolder("en").read("slurs") if len(word) == 5)
    alone = assist(elsewhere, play([slur[:4] + "q", "q" + slur[1:]], slur))

    assert (alone.fits, alone.hidden, alone.advice, alone.certain) == ({}, 1, None, False)
    assert not any(map(library.is_slur, assist(elsewhere, ()).fits))


def test_one_word_is_not_certain_while_a_slur_fits_too(elsewhere):
    found = assist(elsewhere, read_rows("nitro:yyggg"))

    assert found.certain
    assert not found._replace(hidden=1).certain


def test_a_coarse_word_is_listed_but_advised_only_as_the_likeliest(library, elsewhere):
    for answer in ("fecal", "moron", "bitch"):
        for opener in ("crane", "moist", "pitch"):
            found = assist(elsewhere, play([opener], answer))
            named = [found.advice, *(rating.word for rating in found.hint.advice.hints)]

            assert answer in found.fits
            for word in filter(library.is_offensive, named):
                assert found.fits[word] == max(found.fits.values())


def test_a_game_with_no_try_left_or_a_won_one_gets_no_advice(elsewhere):
    lost = assist(elsewhere, play(["batch", "catch", "hatch", "latch", "match", "natch"], "watch"))
    won = assist(elsewhere, play(["crane", "zqxjk"], "zqxjk"))

    assert (lost.is_over, lost.won, lost.advice) == (True, False, None)
    assert list(lost.fits)[:2] == ["patch", "watch"]
    assert (won.is_over, won.won, won.advice) == (True, True, None)


def test_on_the_last_try_the_advice_is_the_likeliest_word(elsewhere):
    found = assist(elsewhere, play(["natch"] * 5, "watch"))

    assert found.advice == next(iter(found.fits))


def test_hard_advice_is_legal(elsewhere):
    turns = play(["natch"], "watch")

    assert hard_mode_fault(assist(elsewhere, turns).advice, turns)
    assert not hard_mode_fault(assist(elsewhere, turns, hard=True).advice, turns)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            "crane:bbbbb moist:bbbbb bulky:gbybg",
            r"rows conflict.* fit\. Row 1: yellow for the A in position 3 of CRANE",
        ),
        (
            "crane:bbbgb sloth:bbyyb piont:bgggg",
            r"^Row 3: PIONT is not in the dictionary\. Did you mean POINT\? Dictionary: English\.$",
        ),
        ("crane:bbbgb piont:bgggg joint:ggggg", "answer JOINT.* Did you mean POINT"),
        ("crane:ggggb qqqqq:ggggb", "^Row 2: QQQQQ is not in the dictionary"),
        ("crane:ggggy", "No word fits that row.*gray for the E in position 5"),
        ("crane:ggggb sloth:ggggb jumpy:bbbbb", r"No word fits row 2 \(SLOTH\) together"),
        ("crane:bbbbb voice:ggggg", "answer VOICE.* Row 1: yellow for the C in position 1"),
    ],
)
def test_rows_that_conflict(elsewhere, rows, message):
    with pytest.raises(NoFitError, match=message):
        assist(elsewhere, read_rows(rows))


def test_a_slip_to_another_word_is_blamed_where_no_color_would_do(elsewhere):
    first, (_, colors) = play(["crown", "trial"], "grill")
    with pytest.raises(NoFitError, match="Row 2: TRIAL in place of TRAIL"):
        assist(
            elsewhere,
            (first, first._replace(guess="trail", colors=colors), *play(["spill"], "grill")),
        )


def test_a_rare_word_that_alone_fits_is_doubted(elsewhere):
    found = assist(elsewhere, read_rows("adieu:bbybb vigor:bgbgb bison:ygbgb"))
    assert list(found.fits) == ["cibol"]
    assert (
        "only a rare word fits. One change would make a familiar word fit. Row 3: gray for the B"
        in str(found.doubt)
    )
    assert assist(elsewhere, read_rows("adieu:bbybb vigor:bgbgb bison:bgbgb")).doubt is None


def test_rows_after_a_win_are_refused(elsewhere):
    with pytest.raises(RefusalError, match="ended with VOICE"):
        assist(elsewhere, play(["voice", "crane"], "voice"))


def test_a_named_list_weighs_most_and_the_dictionary_still_counts(coach):
    library = Library({"pets": HostList(("horse", "zorse"))})
    adviser = coach.for_elsewhere(library, library.get("pets"), "familiar")

    fits = assist(adviser, read_rows("horse:bgggg")).fits

    assert next(iter(fits)) == "zorse"
    assert 0 < fits["worse"] < 0.1


def test_a_list_with_its_own_letters_is_its_own_dictionary(coach):
    own = HostList(("hızır", "hazır"), ("hizir",), Alphabet.of("ahıirz"), language="")
    library = Library({"tr": own}).for_list("tr")
    adviser = coach.for_elsewhere(library, library.get("tr"), "familiar")

    assert list(assist(adviser, play(["hızır"], "hazır")).fits) == ["hazır"]
    assert list(assist(adviser, play(["hazır"], "hizir")).fits) == ["hizir"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_following_the_advice_wins_in_every_language(library, coach, language):
    library = library.in_language(language)
    adviser = coach.for_elsewhere(library, library.get("dictionary"), "familiar")
    answers = library.get("common").answers

    for answer in (answers[0], answers[-1], max(answers, key=max)):
        turns = ()
        while not (found := assist(adviser, turns)).is_over:
            turns = (*turns, *play([found.advice], answer))
        assert found.won


@pytest.mark.parametrize(("heard_of", "junk"), [("gofer", "fouer"), ("biome", "offie")])
def test_a_word_that_people_have_heard_of_outweighs_junk(elsewhere, heard_of, junk):
    chance = elsewhere.at(()).chance
    assert chance("voice") > chance(heard_of) > 5 * chance(junk) > 0
