import re
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.parsing.own_words import MAX_WORDS, Reason, read_own_words
from bot.engine.words.alphabet import ENGLISH, alphabet_of
from bot.errors import RefusalError

CLEAN = ("tiger", "naive", "hermione", "oslo")


def read(text, alphabet=ENGLISH, lengths=range(4, 9)):
    return read_own_words(text, alphabet, lengths, lambda word: word == "badword")


@pytest.mark.parametrize(
    "text",
    [
        *(gap.join(CLEAN) for gap in ("\n", "\r\n", "\n\n", ",", ", ", "; ", " ", "\t", " / ")),
        "TIGER\nNaïve\nHermione\n  Oslo.",
        "tiger, naive,\nhermione, oslo",
        "\"tiger\", 'naive', “Hermione”, «Oslo»",
        '["tiger", "naive", "hermione", "oslo"]',
        "```text\ntiger\nnaive\nhermione\noslo\n```",
        "1. tiger\n2) naive\n3 - hermione\n(4) oslo",
        "1.tiger 2.naive 3.hermione 4.oslo",
        "1 tiger\n2\tnaive\n#3 hermione\n4: oslo",
        "a) tiger\nb) naive\nc. hermione\nd. oslo",
        "- tiger 🐯\n• naive\n* **hermione**\n- [x] oslo",
        "**tiger**\n**naive**\n||hermione||\n**oslo**",
        "tiger\t1,200\nnaive 3\nhermione (2)\noslo: 0.5",
        "\ufefftiger\u200b\nnai\u0308ve\nhermione\noslo",
    ],
)
def test_every_form_gives_the_clean_list(text):
    assert read(text) == (CLEAN, ())


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Word\ntiger\nnaive\nhermione\noslo", "Word"),
        ("Name\ntiger\nnaive\nhermione\noslo", "Name"),
        ("Word\tCount\ntiger\t3\nnaive\t2\nhermione\t1\noslo\t1", "Word Count"),
        ("rank,word\n1,tiger\n2,naive\n3,hermione\n4,oslo", "rank,word"),
        ("Friday words\ntiger naive hermione oslo", "Friday words"),
        ("Theme night\ntiger, naive, hermione, oslo", "Theme night"),
        ("Friday\n1. tiger\n2. naive\n3. hermione\n4. oslo", "Friday"),
        ("Theme night\ntiger naive hermione oslo", "Theme night"),
        ("Friday\n\ntiger\nnaive\nhermione\noslo", "Friday"),
        ("Friday\n======\ntiger\nnaive\nhermione\noslo", "Friday"),
        ("Week 3:\ntiger\nnaive\nhermione\noslo", "Week 3"),
        ("tiger\nnaive\n## Names\nhermione\noslo", "Names"),
        ("Friday: tiger, naive, hermione, oslo", "Friday"),
        ("Friday: tiger naive hermione oslo", "Friday"),
    ],
)
def test_a_heading_is_named(text, heading):
    assert read(text) == (CLEAN, ((heading, Reason.HEADING),))


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("cat", Reason.TOO_SHORT),
        ("Dumbledore", Reason.TOO_LONG),
        ("слово", Reason.NOT_LETTERS),
        ("R2D2", Reason.NOT_LETTERS),
        ("T-shirt", Reason.NOT_LETTERS),
        ("@everyone", Reason.NOT_LETTERS),
        ("New York", Reason.PHRASE),
        ("TÍGER", Reason.REPEATED),
        ("Badword", Reason.SLUR),
    ],
)
@pytest.mark.parametrize("gap", ["\n", ", "])
def test_an_entry_is_left_out_with_its_reason(entry, reason, gap):
    assert read(gap.join(["tiger", entry, "oslo"])) == (("tiger", "oslo"), ((entry, reason),))


@pytest.mark.parametrize(
    "text",
    [
        "tiger: a large cat\noslo: Norway",
        "1. tiger - a large cat\n2. oslo – Norway",
        "tiger (a large cat), oslo (Norway)",
        "Word\tMeaning\ntiger\ta large cat\noslo\tNorway",
    ],
)
def test_a_meaning_is_not_a_word(text):
    notes = (("a large cat", Reason.NOTE), ("Norway", Reason.NOTE))
    words, left_out = read(text)
    assert (words, left_out[-2:]) == (("tiger", "oslo"), notes)


def test_spaces_part_words_only_where_nothing_else_does():
    assert read("tiger naive hermione\noslo crane sloth\nvoice").words[3:5] == ("oslo", "crane")
    assert read("New York\nSan Diego\nParis").words == ("paris",)
    assert read("Harry James Potter, Ronald Bilius Weasley").words == ()


def test_one_word_is_a_list():
    assert read("Words") == (("words",), ())


def test_the_languages_letters_and_lengths_count():
    found = read("Größe, MÜHLE, Straßen", alphabet_of("de"), (4, 5, 6))
    assert found == (("grösse", "mühle"), (("Straßen", Reason.TOO_LONG),))


def test_the_limit():
    many = ["".join(word) for word in islice(product("aeklr", repeat=4), MAX_WORDS + 1)]
    assert len(read("\n".join([*many[:-1], many[0], "cat"])).words) == MAX_WORDS
    with pytest.raises(RefusalError, match="200 words at most"):
        read("\n".join(many))


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["tiger", "Oslo", "word", "count", "New York", "cat", "12", "3."]),
            st.sampled_from(["\n", ", ", "\t", " ", ": ", " - ", ":\n", " (", ") ", '"', "\n# "]),
        ),
        max_size=12,
    )
)
def test_no_letters_are_dropped_in_silence(parts):
    text = "".join(entry + gap for entry, gap in parts)
    words, left_out = read(text)
    told = " ".join([*words, *(each.entry for each in left_out)])
    assert sorted(re.findall("[a-z]", told.lower())) == sorted(re.findall("[a-z]", text.lower()))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("Hund\tdog\nKatze\tcat, kitty\nPferd\thorse", id="two columns"),
        pytest.param("Hund - dog\nKatze - cat, kitty\nPferd - horse, steed", id="several meanings"),
        pytest.param("der Hund\ndie Katze\ndas Pferd", id="articles"),
        pytest.param("Hund, Katze und Pferd", id="a list in a sentence"),
        pytest.param("Hund, Katze, and Pferd", id="the same with a comma"),
    ],
)
def test_a_class_vocabulary(text):
    assert read(text).words == ("hund", "katze", "pferd")


def test_a_name_keeps_its_article():
    assert read("Los Angeles, l'école").words == ("ecole",)
