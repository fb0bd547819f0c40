"""The words that a report of the command line rests on. They change which guess is best."""

from bot.engine.parsing.typed import count
from bot.engine.words.wordlist import WordList
from bot.present.markup import Markup
from bot.present.wording.advice import list_title


def sizes(words: WordList) -> str:
    answers = count(len(words.answers), "answer")
    guesses = count(len(words.guesses), "allowed guess", "allowed guesses")
    is_closed = len(words.guesses) == len(words.answers)
    return f"{answers} · {guesses}" + " (the answers alone)" * is_closed


def scope(words: WordList, markup: Markup) -> str:
    return f"On {list_title(words.name, markup)} · {sizes(words)}"


def scope_record(words: WordList) -> dict[str, object]:
    return {
        "list": words.name,
        "answer_count": len(words.answers),
        "guess_count": len(words.guesses),
    }
