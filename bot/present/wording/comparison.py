"""The table of `wordguess compare`, as text, JSON, CSV and a chart."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.parsing.typed import count
from bot.engine.results import Outcome, Strategy
from bot.engine.words.wordlist import WordList
from bot.present.chart import Bar, Chart, Part
from bot.present.markup import Markup, printable
from bot.present.wording.analysis import MAX_BARS
from bot.present.wording.scope import scope, scope_record

COLUMNS = ("opener", "strategy", "hard", "total", "average", "worst", "failures", "proven")


class Comparison(NamedTuple):
    rows: Sequence[Outcome]
    words: WordList
    tries: int

    def text(self, markup: Markup) -> str:
        table = [COLUMNS] + [
            (
                *(self._opening(row), printable(row.strategy), "yes" if row.hard else "no"),
                *(f"{row.total:,}", f"{row.average:.4f}", str(row.worst), f"{row.failures:,}"),
                "yes" if row.proven else "no" if row.strategy == Strategy.OPTIMAL else "-",
            )
            for row in self.rows
        ]
        notes = [
            "worst: the guesses of the longest game",
            f"failures: games of more than {count(self.tries, 'guess', 'guesses')}, played out",
        ]
        searched = [row for row in self.rows if row.strategy == Strategy.OPTIMAL]
        if searched:
            notes.append("proven: no strategy from that opener wins every game in fewer guesses")
        for row in searched:
            if not row.proven:
                why = (
                    "no strategy wins every game" if row.unwinnable else "the search was cut short"
                )
                notes.append(f"{self._opening(row)}{' in hard mode' * row.hard}: {why}")
        heading = [
            markup.bold("Fewest failures first, then fewest guesses"),
            scope(self.words, markup),
        ]
        return "\n".join([*heading, markup.table(table), "", *map(markup.aside, notes)])

    def record(self) -> dict[str, object]:
        keys = (*COLUMNS, "opening", "unwinnable", "distribution")
        rows = [{key: getattr(row, key) for key in keys} for row in self.rows]
        return {"rows": rows, "tries": self.tries} | scope_record(self.words)

    def csv(self) -> str:
        lengths = range(1, max(row.worst for row in self.rows) + 1)
        about = scope_record(self.words) | {"tries": self.tries}
        file = io.StringIO()
        writer = csv.writer(file)
        writer.writerow([*COLUMNS, *about, *(f"games_of_{length}" for length in lengths)])
        for row in self.rows:
            cells = [" ".join(row.opening), *(getattr(row, key) for key in COLUMNS[1:])]
            games = (row.distribution.get(length, 0) for length in lengths)
            writer.writerow(map(_cell, [*cells, *about.values(), *games]))
        return file.getvalue()

    def chart(self, markup: Markup) -> Chart:
        rows = self.rows[:MAX_BARS]
        won = sorted(
            {length for row in rows for length in row.distribution if length <= self.tries}
        )
        legend = [Part(str(length)) for length in won]
        if any(row.failures for row in rows):
            legend.append(Part("lost", is_bad=True))
        bars = []
        for row in rows:
            label = f"{self._opening(row)} {printable(row.strategy)}" + ", hard" * row.hard
            parts = *(row.distribution.get(length, 0) for length in won), row.failures
            bars.append(Bar(label, 1, f"{row.average:.4f}", parts=parts[: len(legend)]))
        notes = [scope(self.words, markup), "Beside each bar: its guesses on average"]
        if len(rows) < len(self.rows):
            notes.append(f"The best {len(rows)} of {len(self.rows):,} rows")
        title = "Games by number of guesses"
        return Chart(title, tuple(bars), notes=tuple(notes), legend=tuple(legend))

    def _opening(self, row: Outcome) -> str:
        return self.words.alphabet.upper(" ".join(row.opening))


def _cell(value: object) -> object:
    """A spreadsheet would run a file's name that begins like a formula."""
    if isinstance(value, str):
        return "'" * value.startswith(tuple("=+-@")) + printable(value)
    return str(value).lower() if isinstance(value, bool) else value
