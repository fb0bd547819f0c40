"""Turn a paste into a game to advise on or to review, and hold it to its header."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.analysis.conflicts import check_boards
from bot.engine.game.rules import Mode, Rules, usual_tries
from bot.engine.game.scoring import Word, score
from bot.engine.parsing.rows import MAX_ROWS, Boards, Paste
from bot.engine.parsing.rows.header import MAX_TRIES
from bot.engine.parsing.secrets import read_words
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError


class NeedsAnswerError(RefusalError):
    """A game that was not won does not say what its answer was."""


class PastedGame(NamedTuple):
    mode: Mode
    guesses: tuple[Word, ...]
    boards: Boards
    """Empty where only words were given."""
    tries: int
    """0 for the usual number, where no word tells the length."""
    hard: bool
    skipped: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
    """What was assumed, and where the header disagrees."""
    secrets: tuple[Word, ...] = ()
    """Of a game to review."""

    def rules(self, words: WordList) -> Rules:
        tries = self.tries or usual_tries(words.length, self.mode)
        return Rules.of(words, mode=self.mode, tries=tries, hard=self.hard, private=True)


def is_finished(paste: Paste) -> bool:
    """Whether the paste tells every answer, so that there is nothing left to advise."""
    if any(paste.boards):
        return bool(paste.answer) or all(board[-1].won for board in paste.boards)
    return bool(paste.answer or paste.header.won_in)


def game_so_far(
    paste: Paste, *, mode: Mode | None = None, tries: int | None = None, hard: bool = False
) -> PastedGame:
    """From a paste with colors. Its header may count more guesses than were given."""
    game = _with_rules(paste, mode, tries, hard)
    stated, found = _stated_count(paste, game), len(game.guesses)
    if found > (limit := max(game.tries, MAX_ROWS + game.mode.boards - 1)):
        raise RefusalError("too_many_rows", limit=limit)
    if stated is None or stated == found:
        return game
    if stated < found:
        raise _at_header(paste, Message.of("header_count", stated=stated, found=found))
    return _noting(game, Message.of("header_count", stated=stated, found=found))


def finished_game(
    paste: Paste,
    answer: str | None,
    alphabet: Alphabet,
    language: str = "",
    *,
    mode: Mode | None = None,
    tries: int | None = None,
    hard: bool = False,
) -> PastedGame:
    """A game to review. `answer` is typed apart, and goes before one that the paste tells."""
    if not paste.guesses:
        raise RefusalError("game_without_guesses")
    game = _with_rules(paste, mode, tries, hard)
    told = _told_answers(paste, answer, alphabet)
    if paste.mode.boards > 1:
        game = game._replace(secrets=_secrets_of_boards(paste, told))
    else:
        game = _with_secret(game, paste, told, alphabet)
    check_boards(game.boards, game.secrets, alphabet, language)
    return _held_to_header(game, paste, alphabet)


def read_answers(typed: str, length: int | None, alphabet: Alphabet) -> tuple[Word, ...]:
    try:
        return read_words(typed, alphabet, length)
    except RefusalError as refusal:
        reason = refusal.message
        if reason.arguments.get("place") == 1:
            raise RefusalError("bad_answer", reason=reason.arguments["problem"]) from None
        raise RefusalError("bad_answer", reason=reason) from None


def _with_rules(paste: Paste, mode: Mode | None, tries: int | None, hard: bool) -> PastedGame:
    """An option goes before the header, and the header before what is usual."""
    header, notes = paste.header, list(paste.notes)
    if mode is None and paste.mode is Mode.ADVERSARY:
        notes.append(Message.of("took_adversary"))
    elif mode is None and paste.mode.boards > 1:
        notes.append(Message.of("took_boards", boards=paste.mode.boards))
    if tries and header.tries and tries != header.tries:
        notes.append(Message.of("header_tries", stated=header.tries, tries=tries))
    if header.hard and not hard:
        notes.append(Message.of("took_hard_mode"))
    usual = usual_tries(len(paste.guesses[0]), paste.mode) if paste.guesses else 0
    if usual and paste.mode is Mode.ADVERSARY:
        # Other adversaries have no limit.
        usual = min(max(usual, len(paste.guesses) + 1), MAX_TRIES)
    tries, hard = tries or header.tries or usual, hard or header.hard
    return PastedGame(
        paste.mode, paste.guesses, paste.boards, tries, hard, paste.skipped, tuple(notes)
    )


def _told_answers(paste: Paste, typed: str | None, alphabet: Alphabet) -> tuple[Word, ...]:
    length = len(paste.guesses[0])
    if typed and typed.strip():
        return read_answers(typed, length, alphabet)
    if paste.answer is None:
        return ()
    try:
        return read_answers(paste.answer.words, length, alphabet)
    except RefusalError as refusal:
        raise RefusalError("on_lines", lines=[paste.answer.line], problem=refusal.message) from None


def _with_secret(
    game: PastedGame, paste: Paste, told: Sequence[Word], alphabet: Alphabet
) -> PastedGame:
    """The answer that was told, or the green row's word, or else the last of words alone."""
    header, last = paste.header, game.guesses[-1]
    if len(told) > 1:
        raise RefusalError("mode_boards", boards=1, found=len(told))
    if told:
        lacks_only_it = header.won_in == len(game.guesses) + 1 and told[0] not in game.guesses
        if lacks_only_it:
            note = Message.of("took_answer_as_last", word=alphabet.upper(told[0]))
            game = _noting(game._replace(guesses=(*game.guesses, *told)), note)
        return game._replace(secrets=tuple(told))
    if game.boards:
        won = [turn.guess for turn in game.boards[0] if turn.won]
        if won:
            return game._replace(secrets=(won[0],))
    if header.won_in not in (None, len(game.guesses)):
        problem = Message.of("header_count", stated=header.won_in, found=len(game.guesses))
        raise _at_header(paste, problem)
    if game.boards or header.is_lost:
        raise NeedsAnswerError("review_needs_answer")
    if not header.won_in and len(game.guesses) == game.tries + 1:
        raise NeedsAnswerError("answer_among_guesses", word=alphabet.upper(last), tries=game.tries)
    if not header.won_in:
        game = _noting(game, Message.of("took_last_as_answer", word=alphabet.upper(last)))
    if game.mode is Mode.ADVERSARY:
        game = _noting(game, Message.of("took_colors_from", word=alphabet.upper(last)))
    return game._replace(secrets=(last,))


def _secrets_of_boards(paste: Paste, told: Sequence[Word]) -> tuple[Word, ...]:
    """A board's green row or its number in the header tells its word. The rest must be told."""
    guesses, header, boards = paste.guesses, paste.header, paste.mode.boards
    solved_at = header.solved_at or (None,) * boards
    if (most := max(filter(None, solved_at), default=0)) > len(guesses):
        raise _at_header(paste, Message.of("header_count", stated=most, found=len(guesses)))
    known = [guesses[row - 1] if row else None for row in solved_at]
    if paste.boards:
        known = [board[-1].guess if board[-1].won else None for board in paste.boards]
    spare = [word for word in told if word not in known]
    if len(spare) < known.count(None):
        raise NeedsAnswerError("review_needs_answers", missing=known.count(None))
    if len(spare) > known.count(None):
        raise RefusalError(
            "mode_boards", boards=boards, found=boards + len(spare) - known.count(None)
        )
    secrets = []
    for board, word in enumerate(known):
        turns = paste.boards[board] if paste.boards else ()
        fitting = (it for it in spare if all(score(guess, it) == row for guess, row in turns))
        secrets.append(word or next(fitting, None) or spare[0])
        spare = [it for it in spare if it != secrets[-1]] or spare
    return tuple(secrets)


def _held_to_header(game: PastedGame, paste: Paste, alphabet: Alphabet) -> PastedGame:
    header, guesses = paste.header, game.guesses
    is_won = {*game.secrets} <= {*guesses}
    stated, found = _stated_count(paste, game), len(guesses)
    if header.is_lost and is_won:
        word = alphabet.upper(max(game.secrets, key=guesses.index))
        raise _at_header(paste, Message.of("header_says_lost", word=word))
    if stated not in (None, found):
        problem = Message.of("header_count", stated=stated, found=found)
        if header.won_in or found > game.tries:
            raise _at_header(paste, problem)
        # A game that was given up counts as lost, with tries to spare.
        game = _noting(game, problem)
    if header.won_in and not is_won:
        raise _at_header(paste, Message.of("header_says_won", stated=header.won_in))
    for row, secret in zip(header.solved_at, game.secrets, strict=False):
        if row and guesses[row - 1] != secret:
            raise _at_header(paste, Message.of("header_says_won", stated=row))
        if not row and secret in guesses:
            raise _at_header(paste, Message.of("header_says_lost", word=alphabet.upper(secret)))
    return game


def _stated_count(paste: Paste, game: PastedGame) -> int | None:
    return game.tries if paste.header.is_lost else paste.header.won_in


def _at_header(paste: Paste, problem: Message) -> RefusalError:
    return RefusalError("on_lines", lines=paste.header.lines[:1], problem=problem)


def _noting(game: PastedGame, note: Message) -> PastedGame:
    return game._replace(notes=(*game.notes, note))
