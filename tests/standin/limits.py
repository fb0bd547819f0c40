"""Discord's limits on messages, forms and commands. Its schema leaves many of them out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, IntFlag

from tests.standin.errors import require
from tests.standin.world import Json

MAX_FILE_BYTES = 10 * 2**20
MAX_COMMAND_CHARACTERS = 8000


class Flag(IntFlag):
    PRIVATE = 1 << 6
    THINKING = 1 << 7
    COMPONENTS_V2 = 1 << 15


class Component(IntEnum):
    ROW = 1
    BUTTON = 2
    MENU = 3
    TEXT_INPUT = 4
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


_IN_A_CONTAINER = {
    *(Component.ROW, Component.SECTION, Component.TEXT),
    *(Component.GALLERY, Component.FILE, Component.SEPARATOR),
}
_LINK_STYLE = 5


def walk(components: Sequence[Json]) -> Iterator[Json]:
    """Every component, nested ones too, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def check_message(message: Json) -> None:
    """Check a message as it would stand after the request."""
    top, everything = message["components"], list(walk(message["components"]))
    if message["flags"] & Flag.COMPONENTS_V2:
        require(not message["content"] and not message["embeds"], "V2 has no content or embeds")
        _only(top, _IN_A_CONTAINER | {Component.CONTAINER}, "a V2 message")
        require(len(everything) <= 40, "a V2 message has at most 40 components")
        _at_most("".join(each.get("content", "") for each in everything), 4000, "V2 text")
    else:
        _at_most(message["content"], 2000, "content")
        _only(top, {Component.ROW}, "a plain message")
        require(len(top) <= 5, "a message has at most 5 rows")
    for embed in message["embeds"]:
        _at_most(embed.get("description"), 4096, "an embed's description")
    _at_most("".join(map(_embed_text, message["embeds"])), 6000, "the text of all embeds")
    for attachment in message["attachments"]:
        _at_most(attachment.get("description"), 1024, "an attachment's description")
    attached = {f"attachment://{each['filename']}" for each in message["attachments"]}
    for component in everything:
        _check_component(component, attached)
    _check_ids([each for each in everything if "custom_id" in each])


def check_uploads(described: Sequence[Json], files: Mapping[str, bytes]) -> None:
    names = {f"files[{attachment['id']}]" for attachment in described}
    require(names == files.keys(), "attachments and uploaded files must match")
    require(all(0 < len(file) <= MAX_FILE_BYTES for file in files.values()), "a file's size")


def _check_component(component: Json, attached: set[str]) -> None:
    children = component.get("components", ())
    match component["type"]:
        case Component.ROW:
            require(1 <= len(children) <= 5, "a row has 1 to 5 buttons")
            has_menu = any(child["type"] == Component.MENU for child in children)
            require(not has_menu or len(children) == 1, "a menu needs a row to itself")
        case Component.BUTTON:
            _check_button(component)
        case Component.MENU:
            _check_menu(component)
        case Component.TEXT:
            require(component["content"], "a text display needs text")
        case Component.SECTION:
            require(1 <= len(children) <= 3, "a section has 1 to 3 texts")
            _only(children, {Component.TEXT}, "a section")
            _only([component["accessory"]], {Component.BUTTON, Component.THUMBNAIL}, "an accessory")
        case Component.CONTAINER:
            require(children, "a container cannot be empty")
            _only(children, _IN_A_CONTAINER, "a container")
        case Component.GALLERY:
            require(1 <= len(component["items"]) <= 10, "a gallery has 1 to 10 pictures")
            for item in component["items"]:
                _at_most(item.get("description"), 1024, "a picture's description")
                url = item["media"]["url"]
                require(url in attached or url.startswith("http"), f"{url} is not attached")


def _check_button(button: Json) -> None:
    require(button.get("label") or button.get("emoji"), "a button needs a label")
    _at_most(button.get("label"), 80, "a button's label")
    is_link = button["style"] == _LINK_STYLE
    require(bool(button.get("url")) == is_link, "a link button, and no other, has a url")
    require(bool(button.get("custom_id")) != is_link, "every button but a link has a custom id")
    if is_link:
        require(re.match("(https?|discord)://.", button["url"]), "a link's scheme")
        _at_most(button["url"], 512, "a link")


def _check_menu(menu: Json) -> None:
    options = menu["options"]
    require(1 <= len(options) <= 25, "a menu has 1 to 25 options")
    require(len({each["value"] for each in options}) == len(options), "a menu's values must differ")
    _at_most(menu.get("placeholder"), 150, "a menu's placeholder")
    most = menu.get("max_values", 1)
    require(menu.get("min_values", 1) <= most <= len(options), "a menu's bounds")
    require(sum(bool(each.get("default")) for each in options) <= most, "too many defaults")
    for option in options:
        require(option["label"] and option["value"], "an option needs a label and a value")
        for key in ("label", "value", "description"):
            _at_most(option.get(key), 100, f"an option's {key}")


def _only(components: Sequence[Json], allowed: set[Component], where: str) -> None:
    for component in components:
        require(component["type"] in allowed, f"{where} cannot hold type {component['type']}")


def check_form(form: Json) -> None:
    _at_most(form["title"], 45, "a form's title")
    parts = form["components"]
    require(1 <= len(parts) <= 5, "a form has 1 to 5 parts")
    _only(parts, {Component.LABEL, Component.TEXT}, "a form")
    texts = [each["content"] for each in parts if each["type"] == Component.TEXT]
    require(all(texts), "a text display needs text")
    _at_most("".join(texts), 4000, "a form's text")
    labels = [each for each in parts if each["type"] == Component.LABEL]
    for label in labels:
        _check_field(label, label["component"])
    _check_ids([form])
    _check_ids([label["component"] for label in labels])


def _check_field(label: Json, field: Json) -> None:
    _at_most(label["label"], 45, "a field's label")
    _at_most(label.get("description"), 100, "a field's description")
    if field["type"] == Component.MENU:
        require(not field.get("disabled"), "a form cannot hold a disabled menu")
        _check_menu(field)
        return
    _at_most(field.get("placeholder"), 100, "a placeholder")
    require(not field.get("label"), "a field inside a label has none of its own")
    room = field.get("max_length") or 4000
    require(room <= 4000, "a field holds 4000 at most")
    require(len(field.get("value") or "") <= room, "a field's text must fit in it")


def check_suggestions(choices: Sequence[Json]) -> None:
    require(len(choices) <= 25, "autocomplete offers at most 25 choices")
    for choice in choices:
        require(choice["name"], "a choice needs a name")
        _at_most(choice["name"], 100, "a choice's name")
        _at_most(str(choice["value"]), 100, "a choice's value")


def check_commands(commands: Sequence[Json]) -> None:
    require(len(commands) <= 100, "there are at most 100 commands")
    _check_named(commands)
    for command in commands:
        options = command.get("options") or []
        require(len(options) <= 25, "a command has at most 25 options")
        _check_named(options)
        require(_characters(command) <= MAX_COMMAND_CHARACTERS, f"{command['name']} is too long")
        needed = [bool(option.get("required")) for option in options]
        require(needed == sorted(needed, reverse=True), "required options come first")
        for option in options:
            require(len(option.get("choices") or ()) <= 25, "an option has at most 25 choices")
            has_both = option.get("choices") and option.get("autocomplete")
            require(not has_both, "an option has choices or autocomplete, never both")


def _check_named(parts: Sequence[Json]) -> None:
    locales = {locale for part in parts for locale in part.get("name_localizations") or ()}
    for locale in (None, *locales):
        names = [(part.get("name_localizations") or {}).get(locale, part["name"]) for part in parts]
        require(len(set(names)) == len(names), "names must differ")
    for part in parts:
        for name in _translations(part, "name"):
            require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"the name {name}")
        for description in _translations(part, "description"):
            require(description, f"{part['name']} needs a description")
            _at_most(description, 100, f"the description of {part['name']}")


def _translations(part: Json, field: str) -> list[str]:
    return [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]


def _characters(part: Json) -> int:
    """Discord counts the longest translation of each field."""
    own = sum(max(map(len, _translations(part, key))) for key in ("name", "description", "value"))
    return own + sum(map(_characters, part.get("options") or part.get("choices") or ()))


def _check_ids(components: Sequence[Json]) -> None:
    ids = [component["custom_id"] for component in components]
    require(len(set(ids)) == len(ids), "custom ids must differ")
    for custom_id in ids:
        _at_most(custom_id, 100, "a custom id")


def _embed_text(embed: Json) -> str:
    fields = "".join(field["name"] + field["value"] for field in embed.get("fields", ()))
    margins = embed.get("footer", {}).get("text", "") + embed.get("author", {}).get("name", "")
    return f"{embed.get('title', '')}{embed.get('description', '')}{fields}{margins}"


def _at_most(text: str | None, characters: int, what: str) -> None:
    # In UTF-16 units, the stricter way to count an emoji.
    length = len((text or "").encode("utf-16-le")) // 2
    require(length <= characters, f"{what} has {length} characters, over {characters}")
