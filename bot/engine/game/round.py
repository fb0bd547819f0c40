"""A round as an immutable value. Colors and the outcome are derived from the guesses."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.rules import Kind, Mode, Players, Rules
from bot.engine.game.scoring import Turn, Word, play
from bot.engine.parsing.typed import read_guess
from bot.engine.words.wordlist import WordList, without
from bot.errors import Message, RefusalError


class Move(NamedTuple):
    word: Word
    player: int


class Board(NamedTuple):
    """One secret and its rows. A solved board takes no more of them."""

    secret: Word
    turns: tuple[Turn, ...]

    @property
    def solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].won


class Round(NamedTuple):
    secret: Word
    rules: Rules = Rules()
    starter: int = 0
    moves: tuple[Move, ...] = ()
    hints_used: int = 0
    gave_up: bool = False
    other_secrets: tuple[Word, ...] = ()
    """Those of the second board and the ones after it."""

    @property
    def secrets(self) -> tuple[Word, ...]:
        return (self.secret, *self.other_secrets)

    @property
    def guesses(self) -> tuple[Word, ...]:
        return tuple([move.word for move in self.moves])

    @property
    def boards(self) -> tuple[Board, ...]:
        return tuple(map(self._board, self.secrets))

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The rows of the first board."""
        return self._board(self.secret).turns

    @property
    def tries_left(self) -> int:
        return self.rules.tries - len(self.moves)

    @property
    def won(self) -> bool:
        return {move.word for move in self.moves} >= {self.secret, *self.other_secrets}

    @property
    def over(self) -> bool:
        return self.gave_up or self.won or self.tries_left <= 0

    def guess(
        self,
        typed: str,
        player: int = 0,
        is_word: Callable[[Word], bool] | None = None,
        answers: Iterable[Word] | None = None,
    ) -> "Round":
        """The round after a guess. A refusal costs nothing.

        Spellcheck asks `is_word`, and the adversary chooses among `answers`.
        """
        self.check()
        self.check_turn(player)
        rules, alphabet = self.rules, self.rules.alphabet
        word = read_guess(typed, rules.length, alphabet)
        if word in self.guesses:
            raise RefusalError("already_tried", word=alphabet.upper(word))
        if rules.spellcheck and is_word and word not in self.secrets and not is_word(word):
            raise RefusalError("misspelled", word=alphabet.upper(word), language=rules.language)
        if rules.hard and (demand := hard_mode_fault(word, self.turns, alphabet)):
            raise RefusalError("breaks_hard_mode", demand=demand)
        secret = self.secret
        if rules.mode is Mode.ADVERSARY:
            if answers is None:
                raise RefusalError("adversary_needs_answers")
            # Imported late, so that a round in another mode never loads NumPy.
            from bot.engine.game.adversary import dodge

            secret = dodge(word, secret, self.turns, answers)
        return self._replace(secret=secret, moves=(*self.moves, Move(word, player)))

    def take_hint(self, player: int = 0) -> "Round":
        self.check_player(player)
        if not self.rules.hints:
            raise RefusalError("hints_off_in_round")
        return self._replace(hints_used=self.hints_used + 1)

    def give_up(self) -> "Round":
        self._check_live()
        return self._replace(gave_up=True)

    def check(self) -> None:
        """Refuse a round whose words do not fit its rules."""
        rules, words = self.rules, (*self.secrets, *self.guesses)
        rules.check()
        has_each_secret = len(set(self.secrets)) == len(self.secrets) == rules.mode.boards
        if not has_each_secret or any(len(word) != rules.length for word in words):
            raise RefusalError("secrets_do_not_fit", boards=rules.mode.boards, length=rules.length)

    def check_turn(self, player: int) -> None:
        """Refuse a player who may not make the next guess."""
        self.check_player(player)
        if self.rules.players is Players.TURNS and self.moves and self.moves[-1].player == player:
            raise RefusalError("not_your_turn")

    def check_player(self, player: int) -> None:
        """Refuse a player who may never guess in this round."""
        self._check_live()
        if self.rules.kind is Kind.CHALLENGE and player == self.starter:
            raise RefusalError("setter_may_not_play")
        if self.rules.players is Players.ME and player != self.starter:
            raise RefusalError("only_starter_plays")

    def _board(self, secret: Word) -> Board:
        guesses = self.guesses
        taken = guesses.index(secret) + 1 if secret in guesses else len(guesses)
        return Board(secret, play(guesses[:taken], secret))

    def _check_live(self) -> None:
        if self.over:
            raise RefusalError("round_over")


def deal(
    words: WordList,
    rules: Rules,
    choose: Callable[[Sequence[Word]], Word],
    starter: int = 0,
    first: Word | None = None,
) -> Round:
    """A new round with a different answer on each board. `first` is one already chosen."""
    boards = rules.mode.boards
    if len(words.answers) < boards:
        raise RefusalError("too_few_answers_to_solve", boards=boards, found=len(words.answers))
    secrets = [first or choose(words.answers)]
    while len(secrets) < boards:
        secrets.append(choose(without(words.answers, secrets)))
    return Round(secrets[0], rules, starter, other_secrets=tuple(secrets[1:]))


def replay(rules: Rules, guesses: Sequence[Word], secrets: Sequence[Word]) -> Round:
    """The round that was played elsewhere with these words. One that cannot have been is refused.

    An adversary's secret is any word that it still had at the end, since that fits every row.
    """
    rules.check()
    if not len(secrets) == len(set(secrets)) == rules.mode.boards:
        raise RefusalError("needs_a_word_for_each_board", boards=rules.mode.boards)
    moves = tuple(Move(guess, 0) for guess in guesses)
    game = Round(secrets[0], rules, moves=moves, other_secrets=tuple(secrets[1:]))
    game.check()
    if fault := first_fault(game):
        raise RefusalError(fault[1].id, **fault[1].arguments)
    return game


def first_fault(game: Round) -> tuple[int, Message] | None:
    """How many of the guesses the rules allow, and why they forbid the next."""
    rules, upper = game.rules, game.rules.alphabet.upper
    for row, guess in enumerate(game.guesses):
        before = game._replace(moves=game.moves[:row])
        if before.won:
            return row, Message.of("guesses_after_win", word=upper(before.guesses[-1]))
        if row == rules.tries:
            return row, Message.of("too_many_guesses", guesses=len(game.moves), tries=rules.tries)
        if rules.hard and (demand := hard_mode_fault(guess, before.turns, rules.alphabet)):
            return row, Message.of("not_hard_mode", word=upper(guess), demand=demand)
    return None
