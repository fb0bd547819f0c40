"""Which language each reply is in, and a tour of the whole game in each."""

import re

import pytest

from bot.engine.game.rules import Mode
from bot.engine.game.scoring import color_letters, score
from bot.present.wording import menus
from bot.present.wording.board.limits import MAX_FRAMED, MAX_PLAIN, size
from scripts.catalogs import catalog_paths, read
from tests.cogs.helpers import LOCALES, label, labels, public, refused, text

each_translation = pytest.mark.parametrize("language", [code for code in LOCALES if code != "en"])


@pytest.mark.parametrize(
    ("locale", "reply"),
    [
        ("es-ES", "Aquí no hay ninguna partida."),
        ("es-419", "Aquí no hay ninguna partida."),
        ("pt-BR", "Não há partida aqui."),
        ("en-GB", "There is no round here."),
        ("ja", "There is no round here."),
    ],
)
async def test_a_private_reply_is_in_the_users_language_or_else_english(
    table, first, locale, reply
):
    table.locales["first"] = locale
    assert refused(await first.say("board"), reply)


async def test_a_public_board_is_in_the_rounds_language_whoever_plays(table, first, second):
    table.locales |= {"first": "pt-BR", "second": "de"}
    await first.say("newgame", language="es")
    board = await second.guess("cielo")
    assert "Quedan 5 intentos" in text(board)
    assert labels(board)[0] == "Adivinar"
    assert refused(await first.guess("cielo"), "CIELO já foi usada")
    assert (await first.open(board, "Adivinar")).modal["components"][-1]["label"].startswith("Uma")


async def test_an_english_round_stays_english_in_public(table, first):
    table.locales["first"] = "es-ES"
    assert "6 tries left" in text(await first.say("newgame"))
    assert "Juega" in text(await first.say("hint"))
    assert "Solved in" in text(await first.say("solve", word="voice"))


@pytest.mark.parametrize("command", ["race", "daily"])
async def test_a_card_is_in_the_rounds_language_and_its_boards_in_their_players(
    table, first, second, command
):
    table.locales |= {"first": "de", "second": "pt-BR"}
    await first.run(command, language="es")
    board = await second.press(public(second)[-1], "Jugar")
    assert "Restam 6 tentativas" in text(board)
    await table.wait(10)
    assert "jugando" in text(public(second)[-1])


@each_translation
async def test_descriptions_are_registered_with_their_translations(table, language):
    for command in table.world.backend.commands[None].values():
        for part in (command, *command["options"]):
            translation = part["description_localizations"][LOCALES[language]]
            assert translation == label(part["description"], language) != part["description"]
            assert not part.get("name_localizations")


@pytest.mark.parametrize(("length", "is_framed"), [(MAX_PLAIN, False), (MAX_PLAIN + 1, True)])
async def test_a_reply_too_long_to_be_plain_is_framed(first, monkeypatch, length, is_framed):
    monkeypatch.setattr(menus, "_", lambda english: "x" * length)
    reply = await first.say("forget")
    assert text(reply) == "x" * length
    assert bool(reply.content) is not is_framed


class Tourist:
    """A player who reads and plays in one language, and checks every reply."""

    def __init__(self, table, player, language):
        table.locales[player.name] = LOCALES[language]
        self.player, self.language = player, language
        self.words = table.app.library.in_language(language).get("common").answers
        catalog = next(read(path) for path in catalog_paths() if path.parts[-3] == language)
        ids = (each.id[-1] if each.pluralizable else each.id for each in catalog)
        phrases = (phrase for each in ids for phrase in re.split(r"\{\w+\}", each))
        self.english = [phrase for phrase in phrases if len(phrase.split()) > 3]

    async def say(self, command, **options):
        return self.checked(await self.player.say(command, **options))

    async def start(self, command, **options):
        return await self.say(command, language=self.language, **options)

    async def press(self, message, english):
        return self.checked(await self.player.press(message, label(english, self.language)))

    async def open(self, message, english):
        return await self.player.open(message, label(english, self.language))

    async def fill(self, form, *texts):
        assert len(form.modal["title"]) <= 45
        for field in (part for part in form.modal["components"] if "component" in part):
            assert len(field["label"]) <= 45
            assert len(field.get("description") or "") <= 100
        return self.checked(await self.player.fill(form, *texts))

    def checked(self, reply):
        said = text(reply)
        assert 0 < size(said) <= (MAX_PLAIN if reply.content else MAX_FRAMED)
        assert not [phrase for phrase in self.english if phrase in said]
        assert not re.search(r"\{\w*\}", said)
        return reply

    def reads(self, reply, english):
        """Whether the reply holds that message, with anything for its placeholders."""
        parts = re.split(r"\{\w+\}", label(english, self.language))
        return re.search(".+".join(map(re.escape, parts)), text(reply))


@pytest.fixture
def tourist(table, first, language):
    return Tourist(table, first, language)


@pytest.mark.slow
@each_translation
async def test_a_tour_of_the_modes(tourist):
    for mode, style in zip(Mode, ("text", "picture", "grid", "text", "grid"), strict=True):
        await tourist.start("newgame", mode=mode.value, style=style, private=True)
        board = await tourist.say("guess", word=tourist.words[200])
        await tourist.fill(await tourist.open(board, "Guess"), tourist.words[400])
        assert labels(await tourist.say("hint"))[0] == label("Play it", tourist.language)
        review = await tourist.press(await tourist.say("giveup"), "Review")
        assert tourist.reads(await tourist.press(review, "Share"), "Shared by {name}")
        words = ",".join(tourist.words[100 : 100 + mode.boards])
        assert not (await tourist.start("solve", word=words, mode=mode.value)).ephemeral


@pytest.mark.slow
@each_translation
async def test_a_tour_of_playing_together(table, tourist, second):
    await tourist.press(await tourist.start("race"), "Play")
    assert tourist.reads(await tourist.say("guess", word=tourist.words[0]), "The word was {word}.")
    await table.wait(601)
    assert tourist.reads(tourist.checked(public(second)[-1]), "{name} wins!")

    assert tourist.reads(await tourist.start("daily"), "Wordguess daily #{day}")
    await tourist.say("guess", word=tourist.words[200])
    await table.wait(10)
    assert tourist.reads(tourist.checked(public(second)[-1]), "on try {count}")

    form = await tourist.player.run("challenge", language=tourist.language)
    assert tourist.reads(await tourist.fill(form, tourist.words[300], "1 2 3"), "Clue: {clue}")
    ending = tourist.checked(await second.guess(tourist.words[300]))
    assert tourist.reads(ending, "{name} got it in {count}!")
    await tourist.say("forget")


@pytest.mark.slow
@each_translation
async def test_a_tour_of_the_coach(tourist, language):
    guesses = tourist.words[100:400:100]
    rows = [f"{guess}:{color_letters(score(guess, guesses[-1]))}" for guess in guesses]
    reply = await tourist.fill(await tourist.player.run("assist", language=language), rows[0])
    reply = await tourist.fill(await tourist.open(reply, "Add row"), rows[1])
    assert tourist.reads(reply, "Your rows, as understood:")
    form = await tourist.player.run("review", language=language)
    assert tourist.reads(await tourist.fill(form, " ".join(guesses)), "Review of {word}")
    assert tourist.reads(await tourist.start("openers"), "Best openers")
    assert tourist.reads(await tourist.start("letters"), "Letters")
    assert tourist.reads(await tourist.say("help"), "How to play")
