"""Find the guesses where they are listed apart from their colors, among names and comments.

A line is cut into clauses. The guesses are, in this order of trust:

1. the clauses that hold nothing but words written alike, or a list after a label, whichever comes
   first;
2. the words that commas and "and" link inside a sentence;
3. the longest run of words of the game's length inside a sentence.

When a header or a grid tells how many guesses there are, a reading with that many is preferred.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, TypeAlias

from bot.engine.parsing.rows.pairing import refusal_at
from bot.engine.parsing.rows.tokens import Kind, Line, Token, is_mistyped_colors, words_in
from bot.errors import Message

IsWord: TypeAlias = Callable[[Token], bool]

_JOINERS = {"and", "then", "y", "e", "et", "puis", "und", "dann", "en", "poi", "luego", "depois"}
_PRONOUNS = {"i", "we", "my", "our"}


class Clause(NamedTuple):
    tokens: Line
    is_labeled: bool


class Listed(NamedTuple):
    words: Line
    is_assumed: bool = False
    """Whether a name or a comment could have been written just so."""


def listed_guesses(lines: list[Line], length: int, count: int | None, is_word: IsWord) -> Listed:
    clauses = [clause for line in lines for clause in _clauses(line, length)]
    plain = _plain_list(clauses, length, is_word)
    labeled = [Listed(it.tokens) for it in clauses if _is_labeled_list(it, length)]
    linked = _longest_first(_linked_words(it.tokens, length) for it in clauses)
    runs = _longest_first(_run_in_sentence(it.tokens, length) for it in clauses)
    # Words with capitals are names and cries, where the paste has a list besides.
    are_names = bool(labeled or linked) and all(word.case == "title" for word in plain.words)
    is_list = len(plain.words) > 1 and not are_names
    lists = sorted([plain] * is_list + labeled, key=lambda it: it.words[0].place)
    # Two words, such as "lucky guess", give way to a longer list in a sentence.
    if linked and (not lists or len(lists[0].words) == 2 < len(linked[0])):
        lists = [*map(Listed, linked), *lists]
    in_sentences = [Listed(it, is_assumed=True) for it in runs if len(it) > 2 or not plain.words]
    readings = lists or in_sentences or [plain]
    for words in _variants([it.words for it in readings], clauses, length, is_word):
        if len(words) == count:
            return Listed(words)
    best = readings[0]
    if not labeled and best.words not in linked:
        _check_no_rival(best.words, clauses, length)
    is_whole_line = any(best.words == words_in(line) for line in lines)
    return best._replace(is_assumed=best.is_assumed and not is_whole_line)


def is_word_list(tokens: Line, length: int) -> bool:
    """Whether the tokens are guesses, perhaps mistyped, rather than a sentence."""
    if not tokens or len(words_in(tokens)) < len(tokens):
        return False
    if len(tokens) == 1:
        return abs(tokens[0].size - length) <= 2
    if len(tokens) == 2 and is_mistyped_colors(tokens[1]):
        return True
    if min(tokens[0].size, tokens[-1].size) <= 2:
        return False
    return 3 * sum(word.size == length for word in tokens) >= 2 * len(tokens) - 1


def _clauses(line: Line, length: int) -> Iterator[Clause]:
    """A clause ends with a label's colon or a sentence, or where a capital follows a list."""
    clause: Line = []
    is_labeled = False
    for token in (token for token in line if any(map(str.isalnum, token.text))):
        follows_list = len(clause) > 1 and all(
            word.size == length and word.case != "title" for word in clause[-2:]
        )
        if follows_list and (token.case == "title" or token.text == "I") and not clause[-1].mark:
            yield Clause(clause, is_labeled)
            clause, is_labeled = [], False
        clause.append(token)
        if token.mark == ":":
            # A label in lower case may follow a list: "crane sloth answer: voice".
            if len(clause) > 2 and all(word.size == length for word in clause[:-1]):
                yield Clause(clause[:-1], is_labeled)
            clause, is_labeled = [], True
        elif token.is_exclaimed or token.text.endswith("."):
            yield Clause(clause, is_labeled)
            clause, is_labeled = [], False
    if clause:
        yield Clause(clause, is_labeled)


def _plain_list(clauses: list[Clause], length: int, is_word: IsWord) -> Listed:
    """The clauses that are nothing but words, and are written alike."""
    bare = [it for it in clauses if _is_bare(it.tokens, length) and not _is_comment(it.tokens)]
    several = [it.tokens for it in bare if len(it.tokens) > 1 and not it.is_labeled]
    single = [it for it in bare if len(it.tokens) == 1]
    # "Opener: crane" under the guesses is a remark on them.
    first_unlabeled = next((it.tokens[0].place for it in bare if not it.is_labeled), None)
    if first_unlabeled is not None:
        single = [it for it in single if not it.is_labeled or it.tokens[0].place < first_unlabeled]
    lone = [it.tokens[0] for it in single]
    words = [word for tokens in several for word in tokens]
    # A phone gives the first word a capital, so the case is that of the later ones.
    cases = Counter(word.case for word in reversed(words or lone) if word.size == length)
    case = max(cases, key=lambda it: (cases[it], it != "title"), default="lower")
    words += [word for word in lone if word.case in (case, "upper")]
    if not words:
        return Listed([])
    first, last = min(word.place for word in words), max(word.place for word in words)
    # A lone word between two guesses is one too, however it was typed.
    alone = [it.tokens[0] for it in clauses if len(words_in(it.tokens)) == len(it.tokens) == 1]
    words += [word for word in alone if first < word.place < last and not word.is_exclaimed]
    is_assumed = any(it.is_labeled and it.tokens[0] in words for it in single)
    is_assumed |= bool(several) and any(word in words for word in lone)
    above = [word for word in lone if word.place == first - 1 and word.size == length]
    if above and not several and case == "lower" and is_word(above[0]):
        words, is_assumed = [*above, *words], True
    return Listed(_in_order(words), is_assumed)


def _is_comment(tokens: Line) -> bool:
    """As are "Lucky!" and "Great guess", but not "Crane, sloth, voice" or "crane sloth voice!"."""
    if len(tokens) == 1:
        return tokens[0].is_exclaimed
    is_sentence_case = tokens[0].case == "title" and all(it.case == "lower" for it in tokens[1:])
    is_short_cry = len(tokens) == 2 and tokens[1].is_exclaimed
    return (is_sentence_case or is_short_cry) and not tokens[0].mark


def _is_labeled_list(clause: Clause, length: int) -> bool:
    return clause.is_labeled and len(clause.tokens) > 1 and _is_bare(clause.tokens, length)


def _is_bare(tokens: Line, length: int) -> bool:
    return is_word_list(tokens, length) and not any(_is_joiner(it, length) for it in tokens[:-1])


def _linked_words(tokens: Line, length: int) -> Line:
    if _is_bare(tokens, length):
        return []
    chains: list[Line] = []
    is_linked = is_last = False
    for token in tokens:
        if _is_joiner(token, length):
            # "And" brings the last word of a list, where "then" may bring many.
            is_linked, is_last = bool(chains), token.text.lower() != "then"
        elif is_linked:
            chains[-1].append(token)
            is_linked, is_last = token.mark == "," and not is_last, False
        else:
            chains.append([token])
            is_linked = token.mark == ","
    # "slate crony and proxy" has its first words side by side.
    for before, chain in zip(chains[-2::-1], chains[:0:-1], strict=True):
        if len(before) == 1 and before[0].size == length and len(chain) > 1 and not chain[0].mark:
            before += [] if _follows_pronoun(before[0], tokens) else chain
    lists = [it for it in chains if len(it) > 1 and is_word_list(it, length) and _are_alike(it)]
    return max(lists, key=len, default=[])


def _run_in_sentence(tokens: Line, length: int) -> Line:
    """From two words of the length in a row, for as long as the words could be guesses."""
    for start, word in enumerate(tokens):
        is_pair = len(_of_length(tokens[start : start + 2], length)) == 2
        if is_pair and not _follows_pronoun(word, tokens):
            rest = tokens[start:]
            ends = (n for n, token in enumerate(rest) if abs(token.size - length) > 1)
            run = rest[: next(ends, len(rest))]
            # Two such words in a row are common in any sentence.
            if len(run) > 2 or (run == rest and not run[-1].is_exclaimed):
                return run
    return []


def _variants(
    readings: list[Line], clauses: list[Clause], length: int, is_word: IsWord
) -> Iterator[Line]:
    """Each reading, and then what it would be with a doubtful part left out or added."""
    yield from readings
    for words in filter(None, readings):
        if words[-1].size != length:
            yield words[:-1]
        for _, block in groupby(enumerate(words), lambda pair: pair[1].line - pair[0]):
            yield [word for _, word in block]
        for _, line in groupby(words, lambda word: word.line):
            if len(on_line := list(line)) > 1:
                yield on_line
        if words[0].case == "title" and (words[-1].case != "title" or not is_word(words[0])):
            yield words[1:]
        # "proxy!" under two guesses, or the "Crane sloth" that a phone began with a capital.
        for tokens in (it.tokens for it in clauses if _of_length(it.tokens, length) == it.tokens):
            if tokens[-1].case == words[-1].case != "title":
                yield _in_order([*words, *tokens])


def _check_no_rival(words: Line, clauses: list[Clause], length: int) -> None:
    """Refuse where a clause such as "Great guess" could as well be more guesses."""
    for tokens, _ in clauses:
        is_rival = len(tokens) > 1 and _of_length(tokens, length) == tokens
        is_plain = not tokens[-1].is_exclaimed and not tokens[-1].text.endswith(".")
        if words and is_rival and is_plain and tokens[-1] not in words:
            raise refusal_at(Message.of("two_lists"), words[0], tokens[0])


def _are_alike(words: Line) -> bool:
    """Unlike "Short and sweet". A longer list may begin a sentence."""
    return len(words) > 2 or words[0].case == words[1].case


def _longest_first(lists: Iterable[Line]) -> list[Line]:
    return sorted(filter(None, lists), key=len, reverse=True)


def _is_joiner(token: Token, length: int) -> bool:
    return token.size != length and token.text.lower() in _JOINERS and token.mark != ","


def _follows_pronoun(word: Token, tokens: Line) -> bool:
    """As TRIED does in "I tried crane"."""
    return any(it.place == word.place - 1 and it.text.lower() in _PRONOUNS for it in tokens)


def _of_length(tokens: Line, length: int) -> Line:
    return [token for token in tokens if token.kind is Kind.WORD and token.size == length]


def _in_order(words: Line) -> Line:
    return sorted(set(words), key=lambda word: word.place)
