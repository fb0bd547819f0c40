import json
import unicodedata
from itertools import islice, product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.engine.words.alphabet import ENGLISH, Alphabet, alphabet_of
from bot.engine.words.listfile import MAX_BYTES, MAX_WORDS, read_list_file
from bot.errors import SetupError
from tests.strategies import ALPHABET, words

CLEAN = ("tiger", "naive", "zebra")
reusing_a_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content, alphabet=None):
        path = tmp_path / "animals.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list_file(path, alphabet)

    return read


@pytest.mark.parametrize(
    "content",
    [
        *(gap.join(CLEAN) for gap in ("\n", "\r\n", "\r", ",", "; ", "\t", " ", "\u00a0")),
        "TIGER\nNaïve\nZebra\n",
        *(
            "tiger\r\nnaïve\r\nzebra".encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        "# three words\n\n  tiger  # large\n\nnaive\ntiger\nzebra\nTIGER\n",
        "\"tiger\", 'naive', “zebra”",
        json.dumps(["tiger", "naïve", "zebra"], indent=2),
        "tiger 1200\nnaive\t0.5\nzebra,1,000\n",
        "tiger:12\nnaive (3)\nzebra 1e-5\n",
        "word,count\ntiger,3\nnaive,2\nzebra,1\n",
        "sep=;\nWord;Count\ntiger;3\nnaive;2\nzebra;1\n",
        'Pet words\n\nRank\tWord\tNotes\n1\ttiger\tlarge\n2\tnaive\n3\tzebra\t"black, white"\n',
        "word,count\ntiger,3\nnaive,2\nzebra,1\nTotal,6\n",
        'word,count\ntiger,"1,200"\nnaive,2.5\nzebra,1\nTotal,1203.5\n',
        "Wort;Anzahl\ntiger;1.200\nnaive;2,5\nzebra;1\nSumme;1.203,5\n",
        "word,date\ntiger,05/01/2024\nnaive,11/02/2024\nzebra,15/03/2024\n",
        "date;word\n05/01/2024;tiger\n11/02/2024;naive\n15/03/2024;zebra\n",
        "# Answers sorted by frequency\ntiger 120\nnaive 80\nzebra 3",
        "# Our words by rank for 2026\ntiger naive\nzebra",
        "word count\ntiger 3\nnaive 2\nzebra 1\n",
        "1. tiger\n2. naive\n3. zebra\n",
        "- tiger\n- naive\n* zebra // striped\n",
        "word,occurrence,day\ntiger,1e-9,\nnaive,2e-9,3\nzebra,3e-9,\n",
        "word,definition\ntiger,large striped cats\nnaive,simple\nzebra,wild horse\n",
        "My words, with notes\nword,definition\ntiger,large cats\nnaive,simple\nzebra,wild horse",
        'word,definition\ntiger,"large cats,\nwith stripes"\nnaive,simple\nzebra,horse\n',
        'word,definition\ntiger,"large cats\nnaive,"simple\nzebra,horse\n',
        "word;type\ntiger;mammal\nnaive;other\nzebra;mammal\n",
        "animal,count\ntiger,3\nnaive,2\nzebra,1\n",
        "#,Word,Clue\n1,tiger,large cat\n2,naive,simple\n3,zebra,wild horse\n",
        "| Word | Meaning |\n|---|---|\n| tiger | big cat |\n|naive|simple|\n|zebra|horse|",
        *(
            f"{heading}\ntiger\nnaive\nzebra"
            for heading in ("word", "Words", "words:", "Word list")
        ),
        '"word"\n"tiger"\n"naive"\n"zebra"\n',
        'const answers = ["tiger", "naive", "zebra"]\nexport default answers',
        "// Mine\nexport const WORDS: string[] = [\n 'tiger',\n 'naive', // odd\n 'zebra',\n];",
        'export default ["tiger", "naive", "zebra"];',
        'ANIMALS = frozenset({"tiger", "naive", "zebra"})\nprint("words", ANIMALS["tiger"])',
        "['tiger', 'naive', 'zebra',]",
        "[tiger, naive, zebra]",
        '{"description": "Some common types", "animals": ["tiger", "naive", "zebra"]}',
        '{"data": {"version": 2, "words": {"5": ["tiger", "naive", "zebra"]}}}',
        '```json\n{"about": "Some types", "animals": ["tiger", "naive", "zebra"]}\n```\n',
        '// Mine\n{"about": "Some types", // so far\n"animals": ["tiger", "naive", "zebra",],}',
        '{"about": "The #1 list // ever", "animals": ["tiger", "naive", "zebra"]}',
        '{"tiger": 12, "naive": 3, "zebra": 1}',
        '{"tiger": "large cats", "naive": "simple", "zebra": "wild horse"}',
        '[["tiger", 12], ["naive", 3], ["zebra", 1]]',
        json.dumps([{"word": word, "clue": "large beast", "rank": 1} for word in CLEAN]),
        "\n".join(json.dumps({"id": 1, "name": word}) for word in CLEAN),
        "3\ntiger/MS\nnaive\nzebra/LGDS\n",
        "tiger/MS\nnaive/12,3\nzebra\tpo:noun\n",
    ],
)
def test_every_form_gives_the_clean_list(read, content):
    file = read(content)
    assert file.words == CLEAN
    assert file.warning is None


def test_words_that_could_be_headings_are_kept_when_they_are_words(read):
    assert read("words\ncount\ntotal").words == ("words", "count", "total")
    assert read("words, count, total").words == ("words", "count", "total")
    assert len(read("# 2026\ncrane, words, score, slate\nvoice, jumpy, fight").words) == 7
    assert len(read("about 120 words 80 score 33\nslate 2 voice 1 crane 3").words) == 6
    assert len(read("answer, count, rabbit, level, word").words) == 5
    assert len(read("tiger, rabbit\nclue, answer\nzebra, horse").words) == 6
    assert len(read("answer, count, rabbit\ntiger, zebra, donkey").words) == 6
    assert read("word,count\ntiger,3\ntotal,2").words == ("tiger", "total")


@pytest.mark.parametrize(
    ("content", "words", "warning"),
    [
        ('{"about": "Some types", "animals": ["zebra", "polar bear"]}', "zebra", '"polar bear"'),
        ('word,count\nzebra,1\n"cat\nfish",2\ntiger,3', "zebra tiger", "skipped 1 entry"),
        ("word,count\nzebra,1\npolar bear,2\ntiger,3", "zebra tiger", '"polar bear"'),
        *(
            (content, "zebra tiger", 'letters): "de visu"')
            for content in (
                "zebra\t3\nde visu\t2\ntiger\t1",
                "zebra 3\r\nde visu 2\r\ntiger 1",
                "zebra\nde visu,2\ntiger",
                "1. zebra\n2. de visu\n3. tiger",
            )
        ),
        ('{"answers": ["zebra"], "guesses": ["tiger"]}', "zebra", 'left out "guesses"'),
        ("zebra,wild horse\ntiger,large cats", "zebra tiger", "first word of each line"),
        ("zebra - wild horse\ntiger - large cats", "zebra tiger", "first word of each line"),
        ("zebra\ntiger\nsloth\npolar bear", "zebra tiger sloth polar bear", 'split: "polar bear"'),
        ("animal,sightings\nzebra,3\ntiger,2", "zebra tiger", "for the headings of a table"),
        ("word;kind\nzebra;mammal\ncrane;bird", "zebra crane", "for the headings of a table"),
        ("Animal words\nzebra\ncrane", "zebra crane", "for a title"),
        ("words\nzebra\ntiger", "words zebra tiger", "not a heading"),
        ("Mammals:\nzebra\ntiger\nBirds:\ncrane", "zebra tiger crane", '"Mammals'),
        *(
            (f"zebra\n{word}", f"zebra {folded}", "`language` or `letters`")
            for word, folded in (("KÜRZT", "kurzt"), ("SUEÑO", "sueno"), ("GRÖßE", "grosse"))
        ),
        ("zebra\nслово", "zebra", "`language` or `letters`"),
    ],
)
def test_a_doubtful_reading_comes_with_a_warning(read, content, words, warning):
    file = read(content)
    assert file.words == tuple(words.split())
    assert warning in file.warning


TURKISH = Alphabet.of("abcçdefgğhıijklmnoöprsştuüvyz")
RUSSIAN = Alphabet.of("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
POLISH = Alphabet.of("aąbcćdeęfghijklłmnńoóprsśtuwyzźż")


@pytest.mark.parametrize(
    ("alphabet", "code_page", "written", "words", "spellings"),
    [
        (alphabet_of("es"), "cp1252", "SUEÑO Árbol", "sueño arbol", {"arbol": "árbol"}),
        (alphabet_of("de"), "cp1252", "MÜHLE größe", "mühle grösse", {"grösse": "größe"}),
        (alphabet_of("fr"), "cp1252", "CŒURS côte cote", "coeurs cote", {"coeurs": "cœurs"}),
        (ENGLISH, "cp1252", "piñata tiger", "pinata tiger", {"pinata": "piñata"}),
        (TURKISH, "cp1254", "HIZIR İZMİR KÂĞIT", "hızır izmir kağıt", {"kağıt": "kâğıt"}),
        (RUSSIAN, "cp1251", "СЛОВО ёжики", "слово ёжики", {}),
        (POLISH, "cp1250", "ŻÓŁTY gęśle", "żółty gęśle", {}),
    ],
)
def test_other_alphabets(read, alphabet, code_page, written, words, spellings):
    text = written.replace(" ", "\n")
    decomposed = unicodedata.normalize("NFD", text)
    for content in (text, decomposed, text.encode(code_page), text.encode("utf-16")):
        file = read(content, alphabet)
        assert (file.words, file.spellings, file.warning) == (tuple(words.split()), spellings, None)


def test_a_dutch_plural_keeps_its_apostrophe_as_a_spelling(read):
    file = read("foto's\nAuto’s\n'tafel'", alphabet_of("nl"))
    assert (file.words, file.warning) == (("fotos", "autos", "tafel"), None)
    assert file.spellings == {"fotos": "foto's", "autos": "auto’s"}


def test_a_path_may_be_a_str_and_the_result_prints_short(read):
    path = read("tiger " * 2000 + "cat").path
    assert repr(read_list_file(str(path))) == "<ListFile 'animals.txt': 1 word, 1 skipped>"
    with pytest.raises(SetupError) as refusal:
        read_list_file("a" * 6000)
    assert len(str(refusal.value)) < 250


def test_one_warning_counts_what_was_skipped_and_shows_the_first_few(read):
    file = read("tiger\ncat\ndon't\nслово\n12345\nab\x1b[2Jc\nhippopotamus\nrabbit\n")
    assert file.words == ("tiger", "rabbit")
    assert "animals.txt: skipped" in file.warning
    assert '"cat", "don\'t", "слово", "12345"' in file.warning
    assert "\x1b" not in file.warning
    assert len(file.only(5).skipped) == len(file.skipped) + 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no usable word"),
        *(
            (headings, "has no usable word")
            for headings in ("word,count\n", "palabra,frecuencia", "Wort;Anzahl", "mot\tnature")
        ),
        pytest.param("a," * 1_000_001, "has more than 1,000,000 entries", id="endless junk"),
        ("word,count\n,3\n,4", "has no usable word"),
        ("count\n12\n7\n3", "has only numbers under its heading"),
        ("слово", "has no usable word.*`language` or `letters`"),
        ('{"cats": ["tiger"], "birds": ["crane"]}', 'has several lists.*"cats", "birds"'),
        ('[{"cat": "tiger", "bird": "crane"}]', "has several fields"),
        ('{"words": ["tiger" "zebra"]}', "is not valid JSON.*line 1"),
        ('const words = load("words.txt")', "has no usable word"),
        ('words = """tiger zebra""".split()', "looks like a program"),
        ("<ul><li> tiger </li></ul>", "is a web page"),
        pytest.param("[" * 100_000, "is nested too deeply", id="endless brackets"),
        ("# nothing\ncat\n", "has no usable word"),
        (b"PK\x03\x04\x00\x00tiger zebra \x00\x08 horse", "is not a text file"),
        (b"word,count\ntiger,3\0\nnaive,2\nzebra,10\n", "is not a text file: it has NUL bytes"),
    ],
)
def test_an_unusable_file_is_named(read, content, message):
    with pytest.raises(SetupError, match=f"animals.txt {message}"):
        read(content)


@pytest.mark.slow
@pytest.mark.parametrize("gap", ["\n", ","])
def test_the_limit_on_words(read, gap):
    many = ["".join(word) for word in islice(product(ALPHABET, repeat=5), MAX_WORDS + 1)]
    assert len(read(gap.join(many[:-1])).words) == MAX_WORDS
    with pytest.raises(SetupError, match="more than 200,000 words"):
        read(gap.join(many))


def test_the_limit_on_size(read):
    with pytest.raises(SetupError, match="limit of 16 MB"):
        read(b" " * (MAX_BYTES + 1))


@reusing_a_file
@given(
    st.lists(words(5, ALPHABET), min_size=1, unique=True),
    st.sampled_from(["{}\n", "{}\r", '"{}",', " {} 12\r\n", "{};", "{} # note\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_list_reads_back(read, listed, form, encoding):
    text = "".join(form.format(word.upper()) for word in listed)
    assert read(text.encode(encoding)).words == tuple(listed)


@reusing_a_file
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_a_list_with_any_comment_and_any_last_entry_keeps_its_words(read, junk):
    comment, last = "".join(junk.splitlines()), "".join(junk.split())
    file = read(f"tiger\nzebra # {comment}\nsloth\n~{last.replace('=', '')}")
    assert file.words[:3] == ("tiger", "zebra", "sloth")
    assert all(set(word) <= set(ALPHABET) and 4 <= len(word) <= 8 for word in file.words)


@reusing_a_file
@given(st.binary() | st.text('[]{}",:=/#\n\t word12'))
def test_any_file_is_read_or_refused_by_name(read, content):
    try:
        found = f"{read(content)}"
    except SetupError as error:
        found = str(error)
    assert "animals.txt" in found


@pytest.mark.parametrize(
    "text",
    [
        *("crane\nslate\n\ncrane\ntiger\n", "crane", "word\ncrane\nslate", "count\ncrane\nslate"),
        *("crane\nat\nslate", "crane\nwords\nelephant\n", "crane\nSlate\ntiger", "null\n"),
        *("true\nfalse\n", "const\nwords\ncrane\n"),
    ],
)
def test_a_clean_file_gives_what_the_readers_would(text, tmp_path, monkeypatch):
    path = tmp_path / "words.txt"
    path.write_text(text)
    quickly = read_list_file(path)

    monkeypatch.setattr("bot.engine.words.listfile._ready_words", lambda *_: ())

    assert tuple(quickly) == tuple(read_list_file(path))
