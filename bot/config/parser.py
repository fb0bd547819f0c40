"""Turn a config file into settings, noting every mistake rather than the first."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from bot.config import settings
from bot.config.document import read_document
from bot.config.schema import SECTIONS, ListSection, expected, validate
from bot.engine.parsing.echo import shorten
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import BUILT_IN, DICTIONARY
from bot.errors import RefusalError

# Discord shows 25 choices for an option.
MAX_HOST_LISTS = 25 - len(BUILT_IN)
MAX_PROBLEMS = 30
_MAX_NAME = 32


def parse_file(path: Path) -> tuple[settings.Settings, list[str]]:
    """The file's settings, with the default in place of each wrong value, and its mistakes."""
    parser = _Parser(path.absolute().parent)
    parsed = parser.parse(read_document(path))._replace(source=path)
    problems = parser.problems[:MAX_PROBLEMS]
    if len(parser.problems) > MAX_PROBLEMS:
        problems.append("There are more mistakes than these.")
    return parsed, [f"{shorten(path)}: {problem}" for problem in problems]


class _Parser:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._rejected_keys: set[str] = set()
        self.problems: list[str] = []

    def parse(self, document: dict[str, Any]) -> settings.Settings:
        for name in document:
            if name not in SECTIONS:
                self._unknown(name)

        def section(name: str) -> dict[str, Any]:
            return self._table(name, name, document.get(name, {}))

        lists = document.get("lists", {})
        return settings.Settings(
            discord=settings.Discord(**section("discord")),
            storage=self._with_a_file(settings.Storage(**section("storage"))),
            game=self._with_default_list(settings.Game(**section("game")), lists),
            lists=self._lists(lists),
            limits=settings.Limits(**section("limits")),
            metrics=settings.Metrics(**section("metrics")),
            rejected_keys=frozenset(self._rejected_keys),
        )

    def _table(self, section: str, label: str, table: object) -> dict[str, Any]:
        if not isinstance(table, dict):
            self.problems.append(f"{label} must be a section, written [{label}].")
            return {}
        model = SECTIONS[section]
        values, faulty = validate(model, table)
        for key in faulty:
            if key in model.model_fields:
                self._reject(f"{label}.{key}", expected(model, key))
            else:
                self._unknown(key, section, label)
        return {
            key: self._folder / value if isinstance(value, Path) else value
            for key, value in values.items()
        }

    def _with_a_file(self, storage: settings.Storage) -> settings.Storage:
        # `Path.is_dir` raises where this account may not look, though few commands need to.
        if storage.path and os.path.isdir(storage.path):  # noqa: PTH112
            self._reject("storage.path", 'a file, such as "data/rounds.db", and not a folder')
            return settings.Storage()
        return storage

    def _with_default_list(self, game: settings.Game, lists: object) -> settings.Game:
        names = [*BUILT_IN, *list(lists if isinstance(lists, dict) else ())[:MAX_HOST_LISTS]]
        if game.default_list in names:
            return game
        for name in names:
            if name.casefold() == game.default_list.casefold():
                return game._replace(default_list=name)
        choices = ", ".join(shorten(name, _MAX_NAME) for name in names)
        self._reject("game.default_list", f"one of: {choices}")
        return game._replace(default_list=settings.Game().default_list)

    def _lists(self, tables: object) -> tuple[settings.ListPaths, ...]:
        if not isinstance(tables, dict):
            self.problems.append("lists must be sections, written like [lists.animals].")
            return ()
        if len(tables) > MAX_HOST_LISTS:
            self.problems.append(f"lists: Discord has room for {MAX_HOST_LISTS} lists of your own.")
        lists = (self._list(name, tables[name]) for name in list(tables)[:MAX_HOST_LISTS])
        return tuple(each for each in lists if each)

    def _list(self, name: str, table: object) -> settings.ListPaths | None:
        label = f"lists.{shorten(name, _MAX_NAME)}"
        values = self._table("lists", label, table)
        if name in (*BUILT_IN, DICTIONARY):
            self.problems.append(f"{label} has the name of a built-in list. Choose another.")
        elif len(name) > _MAX_NAME or not re.fullmatch(r"[^\W_]+(?:[ _-][^\W_]+)*", name):
            rule = f"up to {_MAX_NAME} letters, digits and hyphens"
            self.problems.append(f"{label} needs a name of {rule}.")
        elif isinstance(table, dict) and "answers" not in table:
            self.problems.append(f"{label}.answers is missing. It names the file of answers.")
        elif "answers" in values and self._has_sound_alphabet(label, values):
            return settings.ListPaths(name, **values)
        return None

    def _has_sound_alphabet(self, label: str, values: dict[str, Any]) -> bool:
        if {f"{label}.language", f"{label}.letters"} & self._rejected_keys:
            return False
        if "language" in values and "letters" in values:
            self.problems.append(f"{label} has both language and letters. Keep one.")
            return False
        if "letters" not in values:
            if "capitals" in values:
                self.problems.append(f"{label}.capitals needs {label}.letters.")
            return True
        capitals = values.get("capitals", "")
        if _is_alphabet(values["letters"], capitals):
            return True
        key = "capitals" if capitals and _is_alphabet(values["letters"], "") else "letters"
        self._reject(f"{label}.{key}", expected(ListSection, key))
        return False

    def _reject(self, key: str, requirement: str) -> None:
        self._rejected_keys.add(key)
        self.problems.append(f"{key} must be {requirement}.")

    def _unknown(self, key: str, section: str = "", label: str = "") -> None:
        if len(self.problems) <= MAX_PROBLEMS:
            key = shorten(key, _MAX_NAME)
            name = f"{label}.{key}" if label else key
            self.problems.append(f"{name} is not a known key. {_advice(key.lower(), section)}")


def _is_alphabet(letters: str, capitals: str) -> bool:
    try:
        Alphabet.of(letters, capitals)
    except RefusalError:
        return False
    return True


def _advice(key: str, section: str) -> str:
    if section:
        nearby = {name: name for name in SECTIONS[section].model_fields}
    else:
        nearby = {name: f"[{name}]" for name in SECTIONS}
    elsewhere = {
        name: f"{name} under [{'lists.NAME' if home == 'lists' else home}]"
        for home, model in reversed(SECTIONS.items())
        for name in model.model_fields
    }
    meanings = elsewhere | nearby
    # A key of another section has to be a much closer match than one of this section.
    close = get_close_matches(key, meanings, n=1, cutoff=0.8)
    if close := close or get_close_matches(key, nearby, n=1, cutoff=0.55):
        return f"Did you mean {meanings[close[0]]}?"
    return f"The choices are: {', '.join(nearby.values())}."
