"""Other people's data, which tests read from beside the checkout and never copy."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.is_file():
        pytest.skip(f"needs the reference file ../shared/{name}")
    return path


def shared_words(name):
    return shared_file(f"words/{name}").read_text().split()
