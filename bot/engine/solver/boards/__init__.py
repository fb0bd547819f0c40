"""The solver for several boards. docs/solver.md explains it."""

from bot.engine.solver.boards.api import BoardsAdvice, BoardsSolver, Option

__all__ = ["BoardsAdvice", "BoardsSolver", "Option"]
