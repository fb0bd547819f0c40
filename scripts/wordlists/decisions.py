"""Read the curation files, which hold every decision about a single word."""

from pathlib import Path

FOLDER = Path(__file__).with_name("curation")


def read_lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_words(name: str) -> set[str]:
    return {word for line in read_lines(name) for word in line.split()}
