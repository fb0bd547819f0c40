"""A player whose Discord is in another language than the words."""

import pytest

from tests.cogs.helpers import labels, refused, text


def fields(form):
    return [part for part in form.modal["components"] if "component" in part]


async def test_a_challenge_in_the_readers_language_is_taken_so(table, first, second):
    table.locales["first"] = "fr"
    board = await first.fill(await first.run("challenge"), "FLEUR")
    assert "Lu en français." in text(board)
    assert "Français" in text(await second.guess("fleur"))


async def test_a_word_of_both_languages_stays_in_the_default(table, first):
    table.locales["first"] = "fr"
    board = await first.fill(await first.run("challenge"), "table")
    assert "Find the 5-letter word" in text(board)


async def test_solve_takes_the_readers_language_unless_one_is_named(table, first):
    table.locales["first"] = "fr"
    solved = text(await first.say("solve", word="école"))
    assert "ÉCOLE" in solved
    assert solved.endswith("Lu en français. L’option de langue permet d’en changer.")
    assert (await first.say("solve", word="école", language="en")).ephemeral


async def test_a_refusal_names_its_dictionary(first):
    form = await first.run("challenge")
    assert refused(await first.fill(form, "fleur"), "not in the dictionary for English")
    await first.say("newgame", language="de", spellcheck=True)
    assert refused(await first.guess("sloth"), "not in the dictionary for German")


async def test_an_umlaut_typed_as_two_letters_is_explained(first):
    await first.say("newgame", language="de")
    assert refused(await first.guess("glueck"), "Ü is one letter here, so type Ü and not UE.")
    assert "is one letter" not in text(await first.guess("blumen"))


async def test_the_challenge_form_gives_each_languages_own_lengths(table, first, second):
    form = await first.run("challenge", language="es")
    assert fields(form)[0]["description"] == "Spanish: 4 to 6 letters."
    assert refused(await first.fill(form, "ventana"), "Choose a word of 4 to 6 letters")
    table.locales["second"] = "es-ES"
    about = fields(await second.run("challenge"))[0]["description"]
    assert about == "Inglés: de 4 a 8 letras. Español: de 4 a 6 letras."


async def test_a_refused_challenge_keeps_what_was_typed(table, first):
    refusal = await first.fill(await first.run("challenge"), "piano", "grand pianos")
    assert refused(refusal, "gives the word away")
    form = await first.open(refusal, "Try again")
    assert [field["component"]["value"] for field in fields(form)] == ["piano", "grand pianos"]
    await table.restart()
    form = await first.open(refusal, "Try again")
    assert "Clue: It has keys" in text(await first.fill(form, "piano", "It has keys"))


async def test_a_daily_names_its_language_and_offers_the_readers(table, first):
    table.locales["first"] = "fr"
    await first.run("daily", hard=True)
    board = first.sees()[-1]
    assert "· English ·" in text(board)
    assert "Propose des mots en anglais." in text(board)
    (field,) = (await first.open(board, "Proposer")).modal["components"]
    assert field["description"] == "Propose des mots en anglais."

    await first.open(board, "Jouer en français")
    french = first.sees()[-1]
    assert "Français · mode difficile" in text(french)
    assert "Jouer en français" not in labels(french)
    assert "Français" in text(await first.guess("fleur"))


async def test_the_offer_ends_with_the_first_guess_and_the_name_stays(table, first):
    table.locales["first"] = "fr"
    await first.say("newgame", private=True)
    board = await first.guess("crane")
    assert "· English ·" in text(board)
    assert "Jouer en français" not in labels(board)


@pytest.mark.parametrize(
    ("options", "kept"),
    [({"mode": "two"}, "2 tableros"), ({"list": "pets"}, ""), ({"length": 8}, "")],
)
async def test_a_private_round_gives_way_to_the_nearest_in_the_readers_language(
    table, first, options, kept
):
    table.locales["first"] = "es-ES"
    await first.press(await first.say("newgame", private=True, **options), "Jugar en español")
    (board,) = first.sees()
    assert "Español" in text(board)
    assert kept in text(board)
    assert await table.stored() == 1


async def test_a_past_day_is_offered_as_the_same_day(table, first):
    table.locales["first"] = "de"
    board = await first.press(await first.say("daily", day=300), "Auf Deutsch spielen")
    assert "300" in text(board)
    assert "Deutsch" in text(board)


async def test_a_race_and_a_public_board_name_english_only_for_a_foreign_reader(
    table, first, second
):
    table.locales["second"] = "ja"
    assert "English" not in text(await first.say("newgame"))
    assert "· English ·" in text(await second.guess("crane"))
    assert "· English ·" in text(await first.guess("sloth"))

    table.locales["second"] = "fr"
    card = await first.say("race")
    assert "English" not in text(await first.press(card, "Play"))
    board = await second.press(card, "Play")
    assert "Propose des mots en anglais." in text(board)
    assert "Jouer en français" not in labels(board)
