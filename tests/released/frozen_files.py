import json
from pathlib import Path

FIRST, SECOND = RELEASES = [Path(__file__).parent / "frozen" / it for it in ("2d8c154", "b3de491")]


def load(path):
    return json.loads(path.read_text("utf-8"))


def name(path):
    return path.name
