"""A round as an immutable value. Colors and the outcome are derived from the guesses."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.clues import hard_mode_fault
from bot.engine.rules import Kind, Players, Rules
from bot.engine.scoring import Turn, Word, play
from bot.engine.typed import read_guess
from bot.errors import RefusalError


class Move(NamedTuple):
    word: Word
    player: int


class Round(NamedTuple):
    secret: Word
    rules: Rules = Rules()
    starter: int = 0
    moves: tuple[Move, ...] = ()
    hints_used: int = 0
    gave_up: bool = False

    @property
    def turns(self) -> tuple[Turn, ...]:
        return play((move.word for move in self.moves), self.secret)

    @property
    def tries_left(self) -> int:
        return self.rules.tries - len(self.moves)

    @property
    def won(self) -> bool:
        return bool(self.moves) and self.moves[-1].word == self.secret

    @property
    def over(self) -> bool:
        return self.gave_up or self.won or self.tries_left <= 0

    def guess(
        self, typed: str, player: int = 0, is_word: Callable[[Word], bool] | None = None
    ) -> "Round":
        """The round after a guess. Spellcheck asks `is_word`. A refusal costs nothing."""
        self.check_turn(player)
        word = read_guess(typed, self.rules.length)
        if any(move.word == word for move in self.moves):
            raise RefusalError(f"{word.upper()} has already been tried.")
        if self.rules.spellcheck and is_word and word != self.secret and not is_word(word):
            raise RefusalError(f"{word.upper()} is not in the dictionary, and spellcheck is on.")
        if self.rules.hard and (fault := hard_mode_fault(word, self.turns)):
            raise RefusalError(f"Hard mode: your guess must {fault}.")
        return self._replace(moves=(*self.moves, Move(word, player)))

    def take_hint(self, player: int = 0) -> "Round":
        self._check_player(player)
        if not self.rules.hints:
            raise RefusalError("Hints are off in this round.")
        return self._replace(hints_used=self.hints_used + 1)

    def give_up(self) -> "Round":
        self._check_live()
        return self._replace(gave_up=True)

    def check_turn(self, player: int) -> None:
        """Refuse a player who may not make the next guess."""
        self._check_player(player)
        if self.rules.players is Players.TURNS and self.moves and self.moves[-1].player == player:
            raise RefusalError("This round is played in turns, so someone else guesses next.")

    def _check_player(self, player: int) -> None:
        self._check_live()
        if self.rules.kind is Kind.CHALLENGE and player == self.starter:
            raise RefusalError("You set this word, so it is for the others to find.")
        if self.rules.players is Players.ME and player != self.starter:
            raise RefusalError("Only the starter plays this round. You are welcome to watch.")

    def _check_live(self) -> None:
        if self.over:
            raise RefusalError("This round is over.")
