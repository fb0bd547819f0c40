"""The stand-in's checks are worth something only if they catch what Discord would refuse."""

import json

import aiohttp
import pytest

from tests.reference import shared_file
from tests.standin.caller import Caller, message, row
from tests.standin.exchange import Kind
from tests.standin.schema import Schema
from tests.standin.server import StandIn
from tests.standin.world import APPLICATION_ID

COMMANDS = f"/applications/{APPLICATION_ID}/commands"


@pytest.fixture(scope="module")
def schema():
    return Schema(shared_file("discord/openapi.json"))


@pytest.fixture
async def strict_discord(schema):
    discord = StandIn(schema)
    await discord.open()
    yield discord
    await discord.close()


def form(title="Title", label="Label", **field):
    box = {"type": 4, "style": 1, "custom_id": "field"} | field
    labeled = {"type": 18, "label": label, "component": box}
    return {"type": 9, "data": {"title": title, "custom_id": "form", "components": [labeled]}}


def form_with(*parts):
    body = form()
    body["data"]["components"] += parts
    return body


def menu(values, *others, **fields):
    options = [{"label": "Pick", "value": value} | fields for value in values]
    return {"type": 1, "components": [{"type": 3, "custom_id": "m", "options": options}, *others]}


def link(url="https://a.invalid/", **fields):
    return {"type": 2, "style": 5, "label": "Open", "url": url} | fields


def buttons(*components):
    return message(components=[{"type": 1, "components": list(components)}])


def text(content="Hello"):
    return {"type": 10, "content": content}


def box(*components):
    return {"type": 17, "components": list(components)}


def layout(*components, **data):
    return {"type": 4, "data": {"flags": 1 << 15, "components": list(components)} | data}


def command(name="play", description="Play", **fields):
    return {"name": name, "description": description} | fields


def option(name, **fields):
    return command(name, type=3, **fields)


def choices(number):
    return [{"name": str(each), "value": str(each)} for each in range(number)]


AT_AND_PAST_A_LIMIT = {
    "content": (lambda n: message(content="x" * n), 2000),
    "emoji": (lambda n: message(content="🟩" * n), 1000),
    "embed": (lambda n: message(embeds=[{"description": "x" * n}]), 4096),
    "all embeds": (lambda n: message(embeds=[{"description": "x" * n}] * 2), 3000),
    "custom id": (lambda n: message(components=[row("x" * n)]), 100),
    "label": (lambda n: message(components=[row("a", label="x" * n)]), 80),
    "buttons": (lambda n: message(components=[row(*"abcdef"[:n])]), 5),
    "rows": (lambda n: message(components=[row(each) for each in "abcdef"[:n]]), 5),
    "same id": (lambda n: message(components=[row(*"a" * n)]), 1),
    "V2 text": (lambda n: layout(text("x" * 2000), box(text("x" * n))), 2000),
    "V2 components": (lambda n: layout(box(row("a"), *[text()] * n)), 37),
    "V2 content": (lambda n: layout(text(), content="x" * n), 0),
    "V2 in a plain message": (lambda n: message(components=[text()] * n), 0),
    "nested containers": (lambda n: layout(box(text(), *[box(text())] * n)), 0),
    "unknown emoji": (lambda n: message(content="x" + "<:tile:1>" * n), 0),
    "menu options": (lambda n: message(components=[menu(map(str, range(n)))]), 25),
    "same value": (lambda n: message(components=[menu("a" * n)]), 1),
    "option label": (lambda n: message(components=[menu("a", label="x" * n)]), 100),
    "defaults": (lambda n: message(components=[menu("ab"[:n], default=True)]), 1),
    "beside a menu": (lambda n: message(components=[menu("a", *[link()] * n)]), 0),
    "link": (lambda n: buttons(link("https://".ljust(n, "x"))), 512),
    "link with an id": (lambda n: buttons(link(**dict.fromkeys(["custom_id"] * n, "a"))), 0),
    "parts of a form": (lambda n: form_with(*[text()] * n), 4),
    "form text": (lambda n: form_with(text("x" * n)), 4000),
    "form title": (lambda n: form(title="x" * n), 45),
    "field label": (lambda n: form(label="x" * n), 45),
    "placeholder": (lambda n: form(placeholder="x" * n), 100),
}


@pytest.mark.parametrize(("make", "limit"), AT_AND_PAST_A_LIMIT.values(), ids=AT_AND_PAST_A_LIMIT)
async def test_a_reply_may_reach_a_limit_but_not_pass_it(discord, make, limit):
    assert await Caller(discord).respond(make(limit)) is None
    assert not discord.violations
    assert await Caller(discord).respond(make(limit + 1)) == (400, 50035)
    assert discord.violations


@pytest.mark.parametrize(
    "body",
    [
        message(tts="yes"),
        message(allowed_mentions={"parse": ["nobody"]}),
        message(components=[row("a", style=99)]),
        message(components=[row("a", type=4)]),
        form(style=7),
    ],
)
async def test_the_schema_catches_what_no_limit_does(discord, strict_discord, body):
    assert await Caller(discord).respond(body) is None
    assert await Caller(strict_discord).respond(body) == (400, 50035)
    assert "by the schema" in strict_discord.violations[0]


async def test_the_schema_checks_commands_edits_and_queries(strict_discord):
    caller = Caller(strict_discord)
    assert await caller.refusal("POST", f"{caller.callback}?loud=1", json=message())
    assert await caller.respond(message(components=[row("a")])) is None
    assert await caller.refusal("PATCH", f"{caller.webhook}/messages/@original", json={"flags": ""})
    assert await caller.refusal("PUT", COMMANDS, json=[command(contexts=[9])])
    assert len(strict_discord.violations) == 3


@pytest.mark.parametrize(
    "commands",
    [
        [command("Play")],
        [command(description="")],
        [command(description="x" * 101)],
        [command(), command()],
        [command(name_localizations={"de": "Spielen"})],
        [command(description_localizations={"de": "x" * 101})],
        [command("a", name_localizations={"de": "b"}), command("b")],
        [command(options=[option("a"), option("b", required=True)])],
        [command(options=[option("a", choices=choices(26))])],
        [command(options=[option("a", choices=choices(1), autocomplete=True)])],
    ],
)
async def test_invalid_commands_are_refused(discord, commands):
    assert await Caller(discord).refusal("PUT", COMMANDS, json=commands) == (400, 50035)
    assert not discord.api.commands.names()


async def test_stored_commands_gain_ids_and_defaults_and_lose_blanks(discord):
    caller, word = Caller(discord), option("word", choices=choices(25))
    await caller.request("PUT", COMMANDS, json=[command(options=[word | {"required": False}])])
    _, (kept,) = await caller.request("GET", COMMANDS)
    assert kept["options"] == [word]
    assert kept.keys() >= {"id", "version", "application_id", "type", "integration_types"}


@pytest.mark.parametrize(
    ("description", "uploads", "accepted"), [(1024, 1, True), (1025, 1, False), (1, 2, False)]
)
async def test_uploads_are_checked(discord, description, uploads, accepted):
    described = {"id": 0, "filename": "a.png", "description": "x" * description}
    data = aiohttp.FormData({"payload_json": json.dumps(message(attachments=[described]))})
    for number in range(uploads):
        data.add_field(f"files[{number}]", b"png", filename="a.png")
    caller = Caller(discord)
    assert (await caller.refusal("POST", caller.callback, data=data) is None) == accepted


async def test_replies_must_come_in_discords_order(discord):
    caller, hello = Caller(discord), {"content": "Hello"}
    assert await caller.refusal("POST", caller.webhook, json=hello) == (404, 10015)
    assert await caller.respond(message(content="")) == (400, 50006)
    assert await caller.respond({"type": 7, "data": hello}) == (400, 50035)
    assert await caller.respond(message()) is None
    assert await caller.respond(message()) == (400, 40060)
    follow_ups = [await caller.refusal("POST", caller.webhook, json=hello) for _ in range(6)]
    assert follow_ups == [None] * 5 + [(400, 40094)]
    assert await Caller(discord, Kind.SUBMISSION).respond(form()) == (400, 50035)


async def test_a_public_deferral_makes_the_reply_public(discord):
    caller = Caller(discord)
    await caller.respond({"type": 5})
    assert not caller.exchange.answered.is_set()
    private = {"content": "Hello", "flags": 64}
    await caller.request("PATCH", f"{caller.webhook}/messages/@original", json=private)
    assert not (await caller.exchange).is_private


async def test_a_late_reply_a_wrong_token_and_an_unknown_route_are_refused(discord):
    discord.api.deadline = 0
    caller = Caller(discord)
    assert await caller.respond(message()) == (404, 10062)
    assert await caller.refusal("GET", "/users/@me", token="wrong") == (401, 0)
    assert not discord.violations
    assert await caller.refusal("POST", "/channels/1/typing", json={}) == (404, 0)
    assert discord.violations


async def test_a_layout_is_read_like_a_plain_message_and_never_becomes_one(strict_discord):
    caller = Caller(strict_discord)
    assert await caller.respond(layout(box(text("Top"), row("a")), text("Bottom"))) is None
    assert (caller.exchange.text, caller.exchange.buttons) == ("Top\nBottom", {"Go": "a"})
    plain = {"content": "Hello", "components": [], "flags": 0}
    assert await caller.refusal("PATCH", caller.original, json=plain) == (400, 50035)


async def test_translations_are_listed_only_on_request(discord):
    caller = Caller(discord)
    await caller.request("PUT", COMMANDS, json=[command(name_localizations={"de": "spielen"})])
    assert "spielen" not in repr(await caller.request("GET", COMMANDS))
    assert "spielen" in repr(await caller.request("GET", f"{COMMANDS}?with_localizations=true"))


async def test_emojis_are_created_once_listed_and_usable(strict_discord):
    caller, emojis = Caller(strict_discord), f"/applications/{APPLICATION_ID}/emojis"
    tile = {"name": "tile", "image": "data:image/png;base64,AAAA"}
    _, made = await caller.request("POST", emojis, json=tile)
    assert await caller.request("GET", emojis) == (200, {"items": [made]})
    assert await caller.respond(message(content=f"<:tile:{made['id']}>")) is None
    assert await caller.refusal("POST", emojis, json=tile) == (400, 50035)
    strict_discord.api.emojis.capacity = 1
    assert await caller.refusal("POST", emojis, json=tile | {"name": "more"}) == (400, 30008)


async def test_menus_links_and_a_forms_text_are_read(strict_discord):
    caller, opener = Caller(strict_discord), Caller(strict_discord)
    assert await caller.respond(layout(menu("a"), {"type": 1, "components": [link()]})) is None
    assert caller.exchange.menu_options == {"Pick": ("m", "a")}
    assert (caller.exchange.links, caller.exchange.buttons) == ({"Open": link()["url"]}, {})
    assert await opener.respond(form_with(text("Board"))) is None
    assert (opener.exchange.form_text, len(opener.exchange.form_fields)) == ("Board", 1)


async def test_autocomplete_takes_only_suggestions_and_25_at_most(discord):
    def suggest(number):
        return {"type": 8, "data": {"choices": choices(number)}}

    typing = Caller(discord, Kind.AUTOCOMPLETE)
    assert await Caller(discord).respond(suggest(1)) == (400, 50035)
    assert await typing.respond(message()) == (400, 50035)
    assert await typing.respond(suggest(26)) == (400, 50035)
    assert await typing.respond(suggest(25)) is None
    assert len((await typing.exchange).suggestions) == 25
