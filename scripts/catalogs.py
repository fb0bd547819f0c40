"""Bring the translations up to date with the source: python -m scripts.catalogs [NEW_LANGUAGE].

It adds new messages to each .po file, drops those that are gone, and compiles the .mo file.
"""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from inspect import getmembers
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file
from babel.numbers import format_decimal
from discord import app_commands

from bot.client.bot import COGS
from bot.present.i18n import CHOICE, DOMAIN, LOCALES

ROOT = Path(__file__).resolve().parent.parent
LIMIT_NOTE = "At most {} characters."
# What Discord allows the text arguments of each part of a screen, in order and by name.
_LIMITS: dict[str, dict[str, int | None]] = {
    "Button": {"label": 80},
    "play_word_button": {"label": 80},
    "Form": {"title": 45},
    "Field": {"id": None, "label": 45, "description": 100, "placeholder": 100},
}
NUMBER_SAMPLE = "1,000.5"
"""Babel translates it here, so that the bot does not need Babel to separate digits."""
_COMMAND_LIMIT = 100
# These options' choices are names and numbers.
_UNTRANSLATED_CHOICES = ("list", "language", "length")
_HEADER = "# Wordguess in {}. These translations are model-made; corrections are welcome.\n#"


def template() -> Catalog:
    """Every message in the source."""
    catalog = Catalog()
    for path in sorted((ROOT / "bot").rglob("*.py")):
        place, limits = path.relative_to(ROOT).as_posix(), dict(_limits(path))
        found = extract_from_file(
            "python", path, comment_tags=["Translators:"], strip_comment_tags=True
        )
        for line, message, notes, context in found:
            limit = [LIMIT_NOTE.format(limits[message])] if message in limits else []
            catalog.add(
                message, None, [(place, line)], auto_comments=notes + limit, context=context
            )
    for text, context, note in _command_texts():
        notes = [note, LIMIT_NOTE.format(_COMMAND_LIMIT)]
        catalog.add(text, auto_comments=notes, context=context)
    return catalog


def catalog_paths() -> list[Path]:
    return sorted(LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    buffer = BytesIO()
    mofile.write_mo(buffer, catalog)
    return buffer.getvalue()


def main(new_languages: list[str]) -> None:
    for language in new_languages:
        _write(LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.po", _empty(language))
    source = template()
    for path in catalog_paths():
        catalog = read(path)
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        _write(path, catalog)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        missing = sum(not any(message.string or "") for message in catalog if message.id)
        print(f"{catalog.locale}: {len(catalog)} messages, {missing} to translate")


def _command_texts() -> Iterator[tuple[str, str | None, str]]:
    for cog in COGS:
        for name, command in getmembers(cog, lambda each: isinstance(each, app_commands.Command)):
            yield command.description, None, f"Describes /{name}."
            for option in command.parameters:
                yield option.description, None, f"Describes the option {option.display_name}."
                if option.display_name not in _UNTRANSLATED_CHOICES:
                    note = f"A choice of the option {option.display_name}."
                    yield from ((choice.name, CHOICE, note) for choice in option.choices)


def _limits(path: Path) -> Iterator[tuple[str, int]]:
    """The messages that reach a button or a form, directly or through a local variable."""
    for function in ast.walk(ast.parse(path.read_text("utf-8"))):
        if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        nodes = list(ast.walk(function))
        assignments = [node for node in nodes if isinstance(node, ast.Assign)]
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            limits = _LIMITS.get(ast.unparse(call.func).rpartition(".")[2], {})
            given = dict(zip(limits, call.args, strict=False))
            given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
            for name, value in given.items():
                names = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
                sources = [
                    each.value for each in assignments if ast.unparse(each.targets[0]) in names
                ]
                if limit := limits.get(name):
                    yield from (
                        (text, limit) for each in (value, *sources) for text in _texts(each)
                    )


def _texts(expression: ast.expr) -> Iterator[str]:
    for node in ast.walk(expression):
        match node:
            case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=str(text))]):
                yield text


def _empty(language: str) -> Catalog:
    now = datetime.now(UTC)
    catalog = Catalog(
        language, project="Wordguess", creation_date=now, revision_date=now, fuzzy=False
    )
    catalog.header_comment = _HEADER.format(catalog.locale and catalog.locale.english_name)
    catalog.version = catalog.last_translator = catalog.language_team = "-"
    catalog.msgid_bugs_address = "-"
    return catalog


def _write(path: Path, catalog: Catalog) -> None:
    if NUMBER_SAMPLE in catalog:
        catalog[NUMBER_SAMPLE].string = format_decimal(1000.5, locale=catalog.locale)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main(sys.argv[1:])
