"""The lines around a board: its headline, the guidance and the ending."""

from bot.engine.game.round import Round
from bot.engine.game.rules import DEFAULT_LENGTH, Kind, Mode, Players, Rules
from bot.engine.words.alphabet import languages
from bot.present.i18n import _, ngettext
from bot.present.markup import Markup
from bot.present.usertext import shorten
from bot.present.wording.board.view import MAX_CLUE, BoardView
from bot.present.wording.language import language_name

_MAX_DEFINITIONS = 2
_MAX_DEFINITION = 160


def headline(game: Round, markup: Markup, *, names_language: bool = False) -> str:
    rules, left = game.rules, game.tries_left
    tries_left = ngettext("{count} try left", "{count} tries left", left).format(count=left)
    notes = (
        *rule_notes(rules, markup, names_language=names_language),
        not rules.hints and _("no hints"),
        not game.over and markup.bold(tries_left),
    )
    return " · ".join([markup.bold(title(rules)), *(note for note in notes if note)])


def rule_notes(rules: Rules, markup: Markup, *, names_language: bool = False) -> list[str]:
    """What sets a round apart from the usual one. Boards and cards each add a note on hints."""
    # A challenge's word is its setter's, whatever list checks the guesses.
    is_usual_list = rules.list_name == "common" or rules.kind is Kind.CHALLENGE or rules.own_word
    notes = (
        rules.late and _("played late"),
        rules.own_word and _("the organizer's words"),
        rules.mode is not Mode.CLASSIC and mode_name(rules.mode),
        (names_language or rules.language != "en") and languages().get(rules.language),
        not is_usual_list and _("{name} list").format(name=markup.literal(rules.list_name)),
        rules.length != DEFAULT_LENGTH and _("{count} letters").format(count=rules.length),
        rules.hard and _("hard mode"),
        rules.spellcheck and _("spellcheck"),
    )
    return [note for note in notes if note]


def mode_name(mode: Mode) -> str:
    """Any mode but the classic one."""
    if mode is Mode.ADVERSARY:
        return _("adversary")
    return _("{count} boards").format(count=mode.boards)


def language_note(view: BoardView) -> str:
    if not view.is_foreign:
        return ""
    return _("Guess words in {language}.").format(language=language_name(view.round.rules.language))


def clue(view: BoardView, markup: Markup) -> list[str]:
    text = markup.quote(view.clue, MAX_CLUE)
    return [_("Clue: {clue}").format(clue=text)] if text else []


def goal(game: Round) -> str:
    """What to do. The adversary's stays on the board, since its replies look unfair without it."""
    rules = game.rules
    if rules.mode is Mode.ADVERSARY:
        text = _("There is no fixed word: the adversary dodges each guess until you corner it.")
        if len(game.moves) == rules.dealt_guesses > 0:
            text += " " + _("The first guess was dealt, and is the same for everyone.")
        return text
    if rules.own_word:
        return _("The organizer chose this word. It may be a name.")
    if game.moves:
        return ""
    if rules.mode.boards > 1:
        text = _("Find {count} words of {length} letters. Each guess goes to every unsolved board.")
        return text.format(count=rules.mode.boards, length=rules.length)
    return _("Find the {length}-letter word.").format(length=rules.length)


def who_may_guess(view: BoardView, markup: Markup) -> str:
    rules, starter = view.round.rules, view.name(view.round.starter, markup)
    if rules.private:
        return ""
    if rules.kind is Kind.CHALLENGE:
        if not starter:
            return _("Anyone may guess but the player who set the word.")
        return _("{name} set the word. Anyone else may guess.").format(name=starter)
    if rules.players is Players.ME:
        if not starter:
            return _("Only the player who started this round guesses.")
        return _("Only {name} guesses in this round.").format(name=starter)
    if rules.players is Players.TURNS:
        return _("Take turns: nobody guesses twice in a row.")
    return ""


def color_legend(markup: Markup) -> str:
    gray, yellow, green = markup.palette.emoji
    text = _("{correct} right place · {elsewhere} wrong place · {absent} not in the word")
    return text.format(correct=green, elsewhere=yellow, absent=gray)


def who_guessed(view: BoardView, markup: Markup) -> str:
    """Who guessed what, where there is no room for a name beside each row."""
    words: dict[str, list[str]] = {}
    for word, player in view.round.moves:
        if name := view.name(player, markup):
            words.setdefault(name, []).append(markup.alphabet.upper(word))
    line = " · ".join(f"{name}: {', '.join(played)}" for name, played in words.items())
    return markup.aside(line) if line else ""


def ending(view: BoardView, markup: Markup) -> list[str]:
    cheer = "🎉 " if view.round.won and not markup.in_words else ""
    verdict = f"{cheer}{_verdict(view, markup)} {_reveal(view, markup)}"
    return [verdict, *map(markup.aside, _definitions(view, markup))]


def title(rules: Rules) -> str:
    if rules.kind is Kind.DAILY:
        return _("Wordguess daily #{day}").format(day=rules.day)
    if rules.kind is Kind.CHALLENGE:
        return _("Wordguess challenge")
    if rules.match_round:
        text = _("Wordguess match · round {number} of {rounds}")
        return text.format(number=rules.match_round, rounds=rules.match_rounds)
    if rules.match_rounds:
        return _("Wordguess match")
    return _("Wordguess race") if rules.kind is Kind.RACE else "Wordguess"


def _verdict(view: BoardView, markup: Markup) -> str:
    game, boards = view.round, view.round.rules.mode.boards
    if game.won:
        name = view.name(game.moves[-1].player, markup)
        if boards == 2:
            text = _("Both boards solved in {count}!")
        elif boards > 2:
            text = _("All {boards} boards solved in {count}!")
        elif game.rules.private:
            text = _("You got it in {count}!")
        else:
            text = _("{name} got it in {count}!") if name else _("Solved in {count}!")
        return text.format(name=name, boards=boards, count=len(game.moves))
    if view.is_out_of_time:
        return _("The round has closed.") if game.rules.match_rounds else _("The race has closed.")
    if boards == 1:
        return _("Given up.") if game.gave_up else _("Out of tries.")
    if game.gave_up:
        text = _("Given up with {solved} of {boards} boards solved.")
    else:
        text = _("Out of tries with {solved} of {boards} boards solved.")
    return text.format(solved=sum(board.solved for board in game.boards), boards=boards)


def _reveal(view: BoardView, markup: Markup) -> str:
    game, words = view.round, ", ".join(map(markup.bold, view.answers))
    if game.other_secrets:
        return _("The words were {words}.").format(words=words)
    if game.rules.mode is Mode.ADVERSARY and not game.won:
        return _("One word that still fit was {word}.").format(word=words)
    return _("The word was {word}.").format(word=words)


def _definitions(view: BoardView, markup: Markup) -> list[str]:
    """Of several words, those that were missed come first."""
    game = view.round
    entries = zip(game.boards, view.spellings or game.secrets, view.definitions, strict=False)
    missed_first = sorted(entries, key=lambda entry: entry[0].solved)
    lines = [
        f"{word}: {markup.literal(shorten(text, _MAX_DEFINITION))}"
        for board, word, text in missed_first
        if text and (len(game.secrets) <= _MAX_DEFINITIONS or not board.solved)
    ]
    return lines[:_MAX_DEFINITIONS]
