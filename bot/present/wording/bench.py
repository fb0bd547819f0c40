"""The report on many games. Only the command line shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.parsing.typed import count
from bot.engine.results import Plan, Strategy, Tally
from bot.engine.words.wordlist import WordList
from bot.present.chart import Bar, Chart
from bot.present.markup import Markup, printable
from bot.present.wording.scope import scope

MAX_WORDS_SHOWN = 10
MAX_GAMES_SHOWN = 3


class Bench(NamedTuple):
    plan: Plan
    words: WordList
    hard: bool
    strategy: Strategy | str
    """A built-in strategy, or the name of a function or a file."""
    opening: Sequence[Word] = ()
    """The words that every game was told to start with."""
    openers: int = 0
    """How many openers the best was to be proven among, if it was."""
    top: int | None = None
    """How many places of the ranking were asked for."""

    @property
    def start(self) -> str:
        return self.words.alphabet.upper(" ".join(self.opening or [self.plan.opener]))


class Report(NamedTuple):
    text: str
    record: dict[str, object]
    games: Sequence[Sequence[Word]]
    chart: Chart | None = None


def plan_report(bench: Bench, markup: Markup) -> Report:
    plan, upper = bench.plan, bench.words.alphabet.upper
    if isinstance(bench.strategy, Strategy):
        title = f"{bench.strategy.capitalize()} play from {bench.start}"
    else:
        title = f"Play by {printable(bench.strategy)} from {bench.start}"
    hardest = plan.hardest(MAX_WORDS_SHOWN)
    mode = " · hard mode" * bench.hard
    lines = [
        markup.bold(title) + mode,
        scope(bench.words, markup),
        _totals(plan.tally, markup),
        f"{_failures(plan.tries, plan.failures)} {upper(_some(plan.failures))}".rstrip(),
        "Hardest: " + ", ".join(f"{upper(word)} {len(plan.games[word])}" for word in hardest),
    ]
    if bench.strategy is Strategy.OPTIMAL:
        lines += [_tried(bench), _proof(bench)]
    if bench.top:
        lines += _ranking(bench, markup)
    elif plan.tied:
        lines.append(f"Just as good: {count(len(plan.tied), 'opener')}, {upper(_some(plan.tied))}")
    record = _record(plan.tally, plan.failures)
    record |= {"opening": bench.opening or [plan.opener], "hardest": hardest}
    record |= {key: getattr(plan, key) for key in ("proven", "unwinnable", "openers_tried", "tied")}
    record |= {"ranking": [it._asdict() for it in plan.ranking], "tied_last": plan.tied_last}
    chart = _chart(plan.tally, 1, min(plan.tries, bench.words.tries), bench.start)
    proof = " · proven" if plan.proven else " · not proven" * (bench.strategy is Strategy.OPTIMAL)
    chart = chart._replace(notes=_notes(title + mode + proof, plan.tally, bench.words, markup))
    return Report("\n".join(lines), record, [plan.games[it] for it in sorted(plan.games)], chart)


def boards_report(
    secrets: Sequence[Sequence[Word]], tally: Tally, words: WordList, markup: Markup
) -> Report:
    upper, error, boards = words.alphabet.upper, tally.standard_error, len(secrets[0])
    lost = [it for it, game in zip(secrets, tally.games, strict=True) if len(game) > tally.tries]
    start = upper(tally.games[0][0])
    lines = [
        markup.bold(f"{boards} boards from {start}"),
        scope(words, markup),
        _totals(tally, markup, 3)
        + ("" if error is None else f", with a standard error of {error:.3f}"),
        _failures(tally.tries, lost),
        *(f"  {upper(' '.join(each))}" for each in lost[:MAX_GAMES_SHOWN]),
        *["  ..."] * (len(lost) > MAX_GAMES_SHOWN),
    ]
    record = _record(tally, lost) | {"standard_error": error}
    notes = _notes(f"The solver's play on {boards} boards from {start}", tally, words, markup)
    chart = _chart(tally, boards, tally.tries, start)._replace(notes=notes)
    return Report("\n".join(lines), record, tally.games, chart)


def _notes(strategy: str, tally: Tally, words: WordList, markup: Markup) -> tuple[str, ...]:
    figures = f"{tally.average:.4f} guesses on average · {count(len(tally.games), 'game')}"
    if tally.lost:
        figures += f" · {tally.lost:,} lost, in gray"
    return strategy, scope(words, markup), figures


def _ranking(bench: Bench, markup: Markup) -> list[str]:
    plan, upper = bench.plan, bench.words.alphabet.upper
    if not plan.ranking:
        return []
    places: dict[int, int] = {}
    rows = [("#", "opener", "total", "average")]
    for place, (opener, total) in enumerate(plan.ranking, 1):
        average = f"{total / len(plan.games):.4f}"
        rows.append((str(places.setdefault(total, place)), upper(opener), f"{total:,}", average))
    title = "The best openers, proven" if plan.proven else "The best so far; others may be better"
    lines = ["", markup.bold(title), markup.table(rows)]
    if plan.tied_last:
        tied = count(len(plan.tied_last), "more opener")
        lines.append(f"As good as the last: {tied}, {upper(_some(plan.tied_last))}")
    if plan.proven and len(plan.ranking) < min(bench.top or 0, bench.openers):
        lines.append("No other opener can win every game.")
    return lines


def _totals(tally: Tally, markup: Markup, digits: int = 4) -> str:
    games, guesses = count(len(tally.games), "game"), count(tally.total, "guess", "guesses")
    return f"{games}, {guesses}: {markup.bold(f'{tally.average:.{digits}f}')} on average"


def _failures(tries: int, lost: Sequence[object]) -> str:
    return f"Failures (more than {count(tries, 'guess', 'guesses')}): {len(lost):,}"


def _record(tally: Tally, lost: Sequence[object]) -> dict[str, object]:
    record = {key: getattr(tally, key) for key in ("tries", "total", "average", "distribution")}
    record |= {"opener": tally.games[0][0], "games": len(tally.games)}
    return record | {"failures": len(lost), "failed": lost}


def _chart(tally: Tally, fewest: int, most: int, start: str) -> Chart:
    games = tally.distribution
    bars = (
        Bar(
            str(guesses), games.get(guesses, 0), f"{games.get(guesses, 0):,}", guesses > tally.tries
        )
        for guesses in range(fewest, max(most, *games) + 1)
    )
    return Chart(f"Games by number of guesses, from {start}", tuple(bars))


def _some(words: Sequence[Word]) -> str:
    return " ".join(words[:MAX_WORDS_SHOWN]) + " ..." * (len(words) > MAX_WORDS_SHOWN)


def _tried(bench: Bench) -> str:
    tried = bench.plan.openers_tried
    if tried < bench.openers:
        return f"Tried {tried:,} of {bench.openers:,} openers."
    return f"Tried {count(tried, 'opener')}."


def _proof(bench: Bench) -> str:
    plan = bench.plan
    if plan.openers_tried == 1:
        source = "this opening" if len(bench.opening) > 1 else "this opener"
    else:
        is_all = plan.openers_tried == len(bench.words.guesses)
        source = "any opener" if is_all else "any of these openers"
    if plan.proven:
        return f"Proven: no strategy from {source} wins every game in fewer guesses."
    if plan.unwinnable:
        return f"No strategy from {source} wins every game. This is the best one found."
    return "Not proven: the search was cut short. This is the best strategy found."
