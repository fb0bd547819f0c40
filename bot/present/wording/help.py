"""/help: the rules first, and the other topics in a menu. Its rows come from the real scorer."""

import re
from collections.abc import Mapping, Sequence

from bot.engine.game.rules import DEFAULT_LENGTH, TRIES
from bot.engine.game.scoring import Color, Turn, score
from bot.present.actions import Action
from bot.present.i18n import _
from bot.present.markup import Markup
from bot.present.palette import meaning
from bot.present.screen import Button, Buttons, Emphasis, Menu, Screen, Text


def help_screen(
    topic: str, markup: Markup, buttons: Sequence[Button], command_ids: Mapping[str, int]
) -> Screen:
    """An unknown topic gives the rules. A command whose id is known can be tapped."""
    topics = help_topics(markup)
    title, *lines = topics.get(topic, topics["rules"])

    def mention(found: re.Match[str]) -> str:
        name = found[1]
        return f"</{name}:{command_ids[name]}>" if name in command_ids else found[0]

    text = re.sub(r"(?<![\w/])/([a-z]+)", mention, "\n".join([markup.bold(title), *lines]))
    choices = tuple((key, each[0]) for key, each in topics.items())
    menu = Menu(_("More topics"), Action.HELP_TOPIC, choices)
    return Screen((Text(text), Buttons(tuple(buttons)), menu), private=True)


def start_buttons(round_: str, daily: str, race: str) -> list[Button]:
    """Takes the payload of each."""
    return [
        Button(_("New round"), Action.NEW_ROUND, round_, Emphasis.PRIMARY),
        Button(_("Today's word"), Action.JOIN, daily),
        Button(_("Race"), Action.NEW_RACE, race),
    ]


def help_topics(markup: Markup) -> dict[str, list[str]]:
    """Each one's title and lines. The keys stand in sent menus, so they never change."""
    return {
        "rules": _rules(markup),
        "tips": [
            _("Tips and repeated letters"),
            _("Open with five different, common letters."),
            _("Many look-alikes left? Spend a guess on a word that tests several of them."),
            _("A letter lights up only as often as the word has it."),
            # Translators: a guess with a double letter, and a word that has that letter once.
            *_example(_("speed abide"), markup),
        ],
        "together": [
            _("Playing together"),
            _("/newgame starts a round that the whole channel plays."),
            _("/race gives everyone the same word on a private board. Fewest tries wins."),
            _("/race with `rounds` is a match of up to ten rounds, with points and a podium."),
            _("/race with `words` deals your own words, for a theme night or a class."),
            _("/challenge sets one word for the channel to find."),
        ],
        "daily": [
            _("The daily word"),
            _("/daily is today's word. You get one attempt."),
            _("/daily with `day` plays a day that you missed."),
            _("/schedule posts the word here every midnight, with yesterday's results."),
            _("It is for members who can manage messages, and takes `timezone` and `words`."),
        ],
        "modes": [
            _("Modes and languages"),
            _("Pick these as options of /newgame or /race."),
            _("Hard mode: keep the letters that you have found."),
            _("Two, four or eight boards: each guess goes to all of them."),
            _("The adversary: the word dodges your guesses until you corner it."),
            _("The words can be in another language, or of another length."),
        ],
        "coach": [
            _("Hints and Review"),
            _("/hint gives you a word to play. Your result counts the hints."),
            _("Press Review after a round to grade each guess."),
            _("Skill: 100 is the best guess. Luck: 50 is average."),
            _("/solve, /openers and /letters show the solver at work."),
        ],
        "elsewhere": [
            _("A game played elsewhere"),
            _("/assist takes your rows and gives you a word to play."),
            _("Type each row like `crane:gybbg`, where g is green, y is yellow and b is gray."),
            _("/review grades a finished game from its words alone."),
        ],
        "board": [
            _("Your board and your privacy"),
            _("/guess goes to the board that you last played or opened in this channel."),
            _("/board shows it again, and /giveup ends it."),
            _("Color-blind, or on a screen reader? Use /board with `contrast` or `style`."),
            _("/forget removes all that Wordguess holds about you."),
        ],
    }


def _rules(markup: Markup) -> list[str]:
    meanings = {
        Color.GREEN: _("right letter, right place"),
        Color.YELLOW: _("in the word, but elsewhere"),
        Color.GRAY: _("not in the word"),
    }
    goal = _("Find the {length}-letter word in {tries} tries. Press Guess, or type /guess.")
    legend = [
        f"{meaning(color).capitalize()} = {text}"
        if markup.in_words
        else f"{markup.palette.emoji[color]} {text}"
        for color, text in meanings.items()
    ]
    return [
        _("How to play"),
        goal.format(length=DEFAULT_LENGTH, tries=TRIES[DEFAULT_LENGTH]),
        "",
        # Translators: a guess and a word of your language, which together show all three colors.
        *_example(_("crane chart"), markup),
        "",
        *legend,
    ]


def _example(words: str, markup: Markup) -> list[str]:
    guess, answer = words.split()
    opening = _("If the word is {word}:").format(word=answer.upper())
    return [opening, markup.row(Turn(guess, score(guess, answer)))]
