"""Find where a paste tells its answer: "Answer: LATCH", or "The word was LATCH"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.parsing.rows.tidying import CRIES
from bot.engine.words.alphabet import in_every_language

_WORD = r"[*`|\"“]*[^\W\d_]{3,9}(?:['’]s)?\b[*`|\"”]*"
_SEVERAL = rf"{_WORD}(?:(?:, and |, | and | - |/| ){_WORD})*"
_ANSWER = (
    "answer|solution|respuesta|solución|réponse|lösung|antwort|resposta|solução|risposta"
    "|soluzione|antwoord|oplossing"
)
_ARTICLE = r"(?:\b(?:the|today's|today’s|la|die|a|het|de) )?(?:correct )?"
_IS = r"(?: (?:was|were|is|are|era|es|était|est|war|ist|è|é)\b:? | ?[:=] ?)"
# "The answer was hard to find" tells none.
_ENDS = rf"(?!(?! {CRIES}) ?[^\W\d_])"
_STATEMENTS = (
    rf"{_ARTICLE}\b(?:{_ANSWER})s{_IS}({_SEVERAL})",
    rf"{_ARTICLE}\b(?:{_ANSWER}) ?[:=] ?({_WORD}(?:, ?(?!{CRIES}){_WORD})*)",
    rf"{_ARTICLE}\b(?:{_ANSWER}){_IS}({_WORD}){_ENDS}",
    rf"\bthe words were:? ({_SEVERAL})",
    rf"(?:\bthe |^)word was:? ({_WORD}){_ENDS}",
    rf"\b(?:it|word) was (?-i:(?=\W*[A-Z]{{4}}))({_WORD})",
    # These could begin a row or a sentence, so they count only at the end of a paste.
    rf"(?:(?<=\n)|[(,] ?){_ARTICLE}(?:(?:{_ANSWER})(?: -)?|word:) ({_WORD})[).! ]*(?=\s*\Z)",
)


class Stated(NamedTuple):
    line: int
    words: str
    """As they were written."""


def read_answers(text: str) -> tuple[Stated | None, str]:
    """The first statement of an answer, and the text without it."""
    # Every statement has a short word or a long one, so typed rows need no search.
    if re.search(r"(?i)\b(?:[^\W\d_]{2,4}|answers?|\w{6,})[ :]", text):
        for statement in _statements():
            if found := re.search(statement, text, re.IGNORECASE | re.MULTILINE):
                line = text.count("\n", 0, found.start()) + 1
                words = re.sub(r" and | - ", ", ", found[1])
                return Stated(line, words), f"{text[: found.start()]} {text[found.end() :]}"
    return None, text


def _statements() -> Iterator[str]:
    yield from _STATEMENTS
    for sentence in in_every_language("reveal"):
        before, after = map(re.escape, sentence.split("{word}"))
        yield rf"{before}({_WORD}){after}"
