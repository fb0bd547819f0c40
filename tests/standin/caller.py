"""Requests made by hand, for testing the stand-in itself."""

import aiohttp

from tests.standin import payloads
from tests.standin.exchange import Exchange, Kind
from tests.standin.world import APPLICATION_ID, TOKEN, Person, channel_without_the_bot

SOMEONE = Person(1)


class Caller:
    """Makes the requests of a bot that has been sent one interaction."""

    def __init__(self, discord, kind=Kind.COMMAND, channel=None, person=SOMEONE, clicked=None):
        channel = channel or channel_without_the_bot()
        event = payloads.interaction(channel, person, kind, {}, clicked and clicked.message)
        self.exchange = Exchange(channel, event, discord.messages)
        discord.api.exchanges[event["token"]] = self.exchange
        self.callback = f"/interactions/{event['id']}/{event['token']}/callback"
        self.webhook = f"/webhooks/{APPLICATION_ID}/{event['token']}"
        self.original = f"{self.webhook}/messages/@original"
        self._url = discord.api_url

    async def request(self, method, path, token=TOKEN, **body):
        headers = {"Authorization": f"Bot {token}"}
        async with aiohttp.request(method, self._url + path, headers=headers, **body) as response:
            return response.status, await response.json(content_type=None)

    async def refusal(self, method, path, **body):
        """The status and Discord's code, or None if the request was accepted."""
        status, answer = await self.request(method, path, **body)
        return None if status < 300 else (status, answer["code"])

    async def respond(self, body):
        return await self.refusal("POST", self.callback, json=body)


def message(**data):
    return {"type": 4, "data": {"content": "Hello"} | data}


def row(*ids, **fields):
    buttons = [{"type": 2, "style": 1, "label": "Go", "custom_id": each} | fields for each in ids]
    return {"type": 1, "components": buttons}
