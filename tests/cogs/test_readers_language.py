"""A player whose Discord is in another language than the words."""

from tests.cogs.helpers import refused, text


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
