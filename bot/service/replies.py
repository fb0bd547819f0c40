"""A reply as a value, before it is a Discord message."""

from typing import NamedTuple


class Picture(NamedTuple):
    png: bytes
    name: str
    description: str


class Reply(NamedTuple):
    text: str
    picture: Picture | None = None
