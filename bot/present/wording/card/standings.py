"""Who stands where: grids for a few players, and names by score for a crowd."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import ceil

from bot.engine.game.card import Card
from bot.engine.game.scoring import Color
from bot.engine.game.standings import MAX_GRIDS, Entry, Outcome, Rank, Score, Standings
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.screen import Button, Screen
from bot.present.wording.board.limits import size
from bot.present.wording.board.status import color_legend
from bot.present.wording.card.frame import Guesses, framed, heading, lines, link

PAGE = 40
_ROOM = 1900
"""How many characters of a card are for names."""
_MAX_GRID_SQUARES = 150
_UNPLAYED = "▫️"
_UNRANKED = Score(True, Outcome.ABSENT, 0)


def standings_parts(
    standings: Standings, look: Look, markup: Markup, guesses: Guesses | None = None
) -> list[str]:
    """Each is a block of its own, which keeps one player's squares apart from the next one's."""
    if standings.players > MAX_GRIDS:
        parts = [crowd(standings, markup)]
    else:
        parts = [_with_squares(standings, entry, markup, guesses) for entry in standings.entries]
    return [*parts, _legend(standings, look, markup)]


def shows_grids(standings: Standings, markup: Markup) -> bool:
    """It depends on the rules and the number of players alone, so the card does not flicker."""
    rules, players = standings.card.rules, standings.players
    fits = players <= MAX_GRIDS and players * rules.tries * rules.length <= _MAX_GRID_SQUARES
    return fits and rules.mode.boards == 1 and not markup.in_words


def crowd(standings: Standings, markup: Markup, room: int = _ROOM) -> str:
    """A line for each score, with as many names as there is room for."""
    card, winners = standings.card, standings.winners
    names: dict[Score, list[str]] = {}
    for score, entries in groupby(standings.entries, key=lambda entry: _group(entry.score)):
        for entry in entries:
            name = _name_in_crowd(card, entry, markup, has_crown=entry in winners[:1])
            if (room := room - size(name) - 2) >= 0:
                names.setdefault(score, []).append(name)
    counts = Counter[Score]()
    for score, count in standings.counts.items():
        counts[_group(score)] += count
    rows = []
    for place, (score, count) in enumerate(sorted(counts.items())):
        crown = "👑 " if card.is_daily and score.is_a_win and not place else ""
        label = markup.bold(_score(card, score))
        rows.append(f"{crown}{label} · {some_of(names.get(score, []), count)}")
    tally = _("{solved} of {players} solved it").format(
        solved=number(standings.solved), players=number(standings.players)
    )
    return lines(*rows, markup.aside(tally))


def some_of(names: Sequence[str], players: int) -> str:
    """The names that there is room for, and how many are missing."""
    if not names:
        return ngettext("{count} player", "{count} players", players).format(count=number(players))
    return f"{', '.join(names)} {more_players(players - len(names))}".rstrip()


def more_players(count: int) -> str:
    text = ngettext("and {count} more player", "and {count} more players", count)
    return text.format(count=number(count)) if count > 0 else ""


def listed(standings: Standings, skipped: int, markup: Markup) -> list[str]:
    """A line for each player of a page. On a daily, equal scores share a place."""
    card, rows = standings.card, []
    for place, entry in enumerate(standings.entries, start=skipped + 1):
        if card.is_daily:
            place = 1 + sum(n for score, n in standings.counts.items() if score < entry.score)
        is_win = entry.score.is_a_win
        label = _label(card, entry, markup, has_crown=is_win and place == 1)
        rows.append(f"{markup.bold(f'{number(place)}.')} {label}" if is_win else label)
    return rows


def standings_page(standings: Standings, rows: Sequence[str], page: int, markup: Markup) -> Screen:
    card, pages = standings.card, ceil(standings.players / PAGE)
    turns = ((_("Previous page"), page - 1), (_("Next page"), page + 1))
    buttons = [
        Button(label, Action.STANDINGS_PAGE, f"{card.id}@{to}")
        for label, to in turns
        if 0 <= to < pages
    ]
    where = _("Page {page} of {pages}").format(page=number(page + 1), pages=number(pages))
    parts = (
        heading(card, markup),
        lines(*rows) or _("Nobody has played yet."),
        markup.aside(where) if pages > 1 else "",
    )
    return framed(parts, buttons, is_open=not card.is_closed)._replace(private=True)


def own_place(card: Card, rank: Rank, address: str, *, has_won: bool) -> str:
    """For a finisher's board. `address` is that of the card's message, if it has one."""
    if rank.place is None:
        text = _("You are not ranked, since you knew a word in advance.")
    elif rank.place == 1 and not has_won:
        text = _("Nobody has solved it yet.") if card.is_in_play else _("Nobody solved it.")
    else:
        # Translators: {place} reads like "12th".
        text = _("{place} of {players} so far") if card.is_in_play else _("{place} of {players}")
        text = text.format(place=ordinal(rank.place), players=number(rank.players))
    return " · ".join([text, link(_("Standings"), address)]) if address else text


def ordinal(place: int) -> str:
    if place == 1:
        return _("1st")
    # Translators: English has four endings, for places such as 21, 22, 23 and 24.
    endings = {1: _("{place}st"), 2: _("{place}nd"), 3: _("{place}rd")}
    is_teen = 11 <= place % 100 <= 13
    return endings.get(0 if is_teen else place % 10, _("{place}th")).format(place=number(place))


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def _group(score: Score) -> Score:
    return _UNRANKED if score.is_unranked else score


def _score(card: Card, score: Score) -> str:
    if score == _UNRANKED:
        return _("not ranked")
    is_timed = not (card.is_daily or card.was_ended_early)
    return {
        Outcome.WON: f"{score.tries}/{card.rules.tries}",
        Outcome.PLAYING: _("playing"),
        Outcome.LOST: f"X/{card.rules.tries}",
        Outcome.GAVE_UP: _("gave up"),
        Outcome.OUT_OF_TIME: _("out of time") if is_timed else _("unfinished"),
        Outcome.LATE: _("played late"),
        Outcome.ABSENT: _("not started"),
    }[score.outcome]


def _marks(card: Card, entry: Entry) -> tuple[str, str]:
    return "\\*" if entry.hard and not card.rules.hard else "", " 💡" if entry.hints_used else ""


def _name_in_crowd(card: Card, entry: Entry, markup: Markup, *, has_crown: bool) -> str:
    star, hint = _marks(card, entry)
    name = markup.name(entry.name) + star
    if entry.score.is_a_win and not card.is_daily:
        name = f"{'👑 ' if has_crown else ''}{name} ({duration(entry.seconds(card))})"
    return name + hint


def _label(card: Card, entry: Entry, markup: Markup, *, has_crown: bool) -> str:
    star, hint = _marks(card, entry)
    name, score = markup.name(entry.name), _score(card, entry.score._replace(is_unranked=False))
    if entry.outcome is Outcome.PLAYING and entry.tries:
        score = _("on try {count}").format(count=entry.tries + 1)
    elif entry.outcome in (Outcome.WON, Outcome.LOST):
        score += star
    parts = [markup.bold(name) if entry.score.is_a_win else name, score]
    if not entry.is_ranked:
        parts.append(_("not ranked"))
    elif entry.score.is_a_win and not card.is_daily:
        parts.append(duration(entry.seconds(card)))
    return f"{'👑 ' if has_crown else ''}{' · '.join(parts)}{hint}"


def _with_squares(
    standings: Standings, entry: Entry, markup: Markup, guesses: Guesses | None
) -> str:
    card = standings.card
    label = _label(card, entry, markup, has_crown=entry in standings.winners)
    if markup.in_words or not entry.squares:
        return label
    if not shows_grids(standings, markup):
        return f"{_latest_squares(card, entry, markup)} {label}"
    rows = [markup.palette.squares(colors) for colors in entry.squares[0]]
    for row, word in zip(range(len(rows)), (guesses or {}).get(entry.player, ()), strict=False):
        rows[row] += f" {markup.word(word)}" if word else ""
    return lines(label, *rows)


def _latest_squares(card: Card, entry: Entry, markup: Markup) -> str:
    """The last row or, of several boards, a square for each that is solved."""
    if len(entry.squares) > 1:
        solved = (bool(rows) and min(rows[-1]) is Color.GREEN for rows in entry.squares)
        return "".join(markup.palette.emoji[-1] if each else _UNPLAYED for each in solved)
    rows = entry.squares[0]
    return markup.palette.squares(rows[-1]) if rows else _UNPLAYED * card.rules.length


def _legend(standings: Standings, look: Look, markup: Markup) -> str:
    rules, shown = standings.card.rules, standings.entries
    has_squares = 0 < standings.players <= MAX_GRIDS and not markup.in_words
    notes = (
        any(entry.hints_used for entry in shown) and _("💡 took a hint"),
        any(entry.hard for entry in shown) and not rules.hard and "\\* " + _("hard mode"),
        has_squares and rules.mode.boards > 1 and _("a square is a board"),
        has_squares and look.contrast and color_legend(markup),
    )
    line = " · ".join(note for note in notes if note)
    return markup.aside(line) if line else ""
