"""The stand-in keeps a channel as Discord does."""

import asyncio
import json
from dataclasses import replace

import aiohttp
import pytest

from tests.standin.api import Route
from tests.standin.caller import SOMEONE, Caller, message
from tests.standin.exchange import Kind
from tests.standin.faults import Drop, Held
from tests.standin.waiting import until
from tests.standin.world import (
    Permission,
    Person,
    channel_without_the_bot,
    direct_message,
    thread_of,
)

PRIVATE = 64
HELLO = {"content": "Hello", "allowed_mentions": {"parse": []}}


def screen(discord, channel, user_id=SOMEONE.id):
    return [each.text for each in discord.messages.seen_by(user_id, channel)]


async def posted(discord, channel, **data):
    caller = Caller(discord, channel=channel)
    assert await caller.respond(message(**data)) is None
    return caller


async def test_a_channel_shows_edits_and_deletions_in_order_to_those_who_may_see(discord):
    channel = direct_message()
    first = await posted(discord, channel, content="first")
    second = await posted(discord, channel, content="second", flags=PRIVATE)
    _, third = await first.request("POST", first.webhook, json={"content": "third"})
    assert screen(discord, channel) == ["first", "second", "third"]
    assert screen(discord, channel, user_id=2) == ["first", "third"]

    follow_up = f"{first.webhook}/messages/{third['id']}"
    await first.request("PATCH", follow_up, json={"content": "edited"})
    await second.request("DELETE", second.original)
    assert screen(discord, channel) == ["first", "edited"]
    await first.request("DELETE", follow_up)
    assert screen(discord, channel) == ["first"]
    assert await second.refusal("DELETE", second.original) == (404, 10008)


async def test_a_token_lasts_fifteen_minutes_and_a_click_brings_a_new_one(discord):
    channel, edit = direct_message(), {"content": "edited"}
    card = await posted(discord, channel)
    discord.clock.advance(minutes=15)
    assert await card.refusal("PATCH", card.original, json=edit) == (401, 50027)
    click = Caller(discord, Kind.CLICK, channel, clicked=card.exchange)
    assert await click.respond({"type": 6}) is None
    assert not click.exchange.answered.is_set()
    discord.clock.advance(minutes=14)
    by_id = f"{click.webhook}/messages/{card.exchange.original.id}"
    assert await click.refusal("PATCH", by_id, json=edit) == (404, 10008)
    assert await click.refusal("PATCH", click.original, json=edit) is None
    assert screen(discord, channel) == ["edited"]


async def test_the_first_follow_up_fills_in_a_deferred_reply(discord):
    caller = Caller(discord)
    await caller.respond({"type": 5})
    await caller.request("POST", caller.webhook, json={"content": "secret", "flags": PRIVATE})
    assert screen(discord, caller.exchange.channel, user_id=2) == ["secret"]


@pytest.mark.parametrize(
    ("place", "flags", "refusal"),
    [
        (direct_message, 0, None),
        (direct_message, PRIVATE, (404, 10008)),
        (channel_without_the_bot, 0, (403, 50001)),
    ],
)
async def test_what_the_bots_own_token_can_edit(discord, place, flags, refusal):
    channel = place()
    caller = await posted(discord, channel, flags=flags)
    path = f"/channels/{channel.id}/messages/{caller.exchange.original.id}"
    edit = {"content": "edited", "allowed_mentions": {"parse": []}}
    assert await caller.refusal("PATCH", path, json=edit) == refusal
    assert screen(discord, channel) == ["Hello" if refusal else "edited"]


async def test_a_user_install_is_forced_private_without_use_external_apps(discord):
    person = Person(1, permissions=Permission.MEMBER & ~Permission.USE_EXTERNAL_APPS)
    caller = Caller(discord, person=person)
    _, receipt = await caller.request("POST", f"{caller.callback}?with_response=1", json=message())
    assert receipt["interaction"]["response_message_ephemeral"]
    assert screen(discord, caller.exchange.channel, user_id=2) == []


async def test_automod_and_limited_uploads(discord):
    channel = replace(direct_message(), blocked_word="hello", uploads_limited=True)
    caller = Caller(discord, channel=channel)
    assert await caller.respond(message()) == (400, 200000)
    picture = message(content="", attachments=[{"id": 0, "filename": "a.png"}])
    form = aiohttp.FormData({"payload_json": json.dumps(picture)})
    form.add_field("files[0]", b"png", filename="a.png")
    assert await caller.refusal("POST", caller.callback, data=form) == (403, 400001)
    assert await caller.respond(message(flags=PRIVATE)) is None


@pytest.mark.parametrize(("takes_effect", "second_try"), [(False, None), (True, (400, 40060))])
async def test_a_dropped_request_may_have_taken_effect(discord, takes_effect, second_try):
    caller = Caller(discord)
    discord.api.fail(Route.CALLBACK, Drop(takes_effect))
    with pytest.raises(aiohttp.ClientConnectionError):
        await caller.respond(message())
    assert await caller.respond(message()) == second_try
    assert not discord.violations


async def test_a_held_reply_is_overtaken(discord):
    channel, held = direct_message(), Held()
    discord.api.fail(Route.CALLBACK, held)
    slow = asyncio.create_task(posted(discord, channel, content="slow"))
    await until(lambda: held.has_arrived)
    await posted(discord, channel, content="quick")
    held.release()
    await slow
    assert screen(discord, channel) == ["quick", "slow"]


def post(discord, channel, **data):
    return Caller(discord).refusal("POST", f"/channels/{channel.id}/messages", json=HELLO | data)


@pytest.mark.parametrize(
    ("in_thread", "withheld", "refusal"),
    [
        (False, Permission.SEND_IN_THREADS, None),
        (False, Permission.SEND_MESSAGES, (403, 50013)),
        (False, Permission.VIEW_CHANNEL, (403, 50001)),
        (True, Permission.SEND_MESSAGES, None),
        (True, Permission.SEND_IN_THREADS, (403, 50013)),
    ],
)
async def test_the_bots_own_post_needs_permissions(discord, in_thread, withheld, refusal):
    (channel,) = discord.add_server().channels
    channel = thread_of(channel) if in_thread else channel
    discord.change_channel(replace(channel, app_permissions=Permission.MEMBER & ~withheld))
    assert await post(discord, channel) == refusal
    assert screen(discord, channel, None) == ([] if refusal else ["Hello"])


async def test_the_bot_cannot_post_where_it_is_no_member_or_nothing_is(discord):
    server = discord.add_server()
    discord.servers.remove(server)
    assert await post(discord, server.channels[0]) == (403, 50001)
    assert await post(discord, direct_message()) == (404, 10003)


async def test_an_enforced_nonce_stops_a_second_post_for_a_few_minutes(discord):
    (channel,) = discord.add_server().channels
    await post(discord, channel, content="first", nonce="n", enforce_nonce=True)
    await post(discord, channel, content="repeated", nonce="n", enforce_nonce=True)
    await post(discord, channel, content="not enforced", nonce="n")
    discord.clock.advance(minutes=2)
    await post(discord, channel, content="late", nonce="n", enforce_nonce=True)
    assert screen(discord, channel) == ["first", "not enforced", "late"]
    assert await post(discord, channel, nonce="n" * 26) == (400, 50035)


async def test_only_the_bots_own_requests_count_towards_fifty_a_second(discord):
    caller, now = Caller(discord), discord.clock()
    discord.messages.clock = lambda: now
    assert [await caller.refusal("GET", "/users/@me") for _ in range(50)] == [None] * 50
    status, answer = await caller.request("GET", "/users/@me")
    assert (status, answer["global"], discord.api.over_global_limit) == (429, True, 1)
    assert await caller.respond(message()) is None
    now += answer["retry_after"] + 0.001
    assert await caller.refusal("GET", "/users/@me") is None
