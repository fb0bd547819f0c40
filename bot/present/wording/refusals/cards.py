"""What races, matches, daily words and schedules turn down."""

from collections.abc import Sequence

from bot.look import Look
from bot.present.i18n import _, ngettext, number
from bot.present.markup import DiscordMarkup


def bad_minutes(most: int) -> str:
    return _("A race lasts from 1 to {most} minutes.").format(most=number(most))


def bad_rounds(most: int) -> str:
    return _("A match has up to {most} rounds.").format(most=most)


def race_open() -> str:
    return _("A race is already open here. Join it, or end it if you started it.")


def match_open() -> str:
    return _("A match is already on here. Join it, or end it if you started it.")


def race_closed() -> str:
    return _("Too late: that race has closed.")


def race_gone() -> str:
    return _("That race is over. /race starts another.")


def may_not_end_race() -> str:
    return _("Only the race's starter or a member who can manage messages may end it early.")


def may_not_end_match() -> str:
    return _("Only the organizer or a member who can manage messages may end the match.")


def may_not_start() -> str:
    return _("Only the organizer or a member who can manage messages may start the match.")


def may_not_hurry() -> str:
    return _("The next round opens by itself in a moment. Only the organizer can open it sooner.")


def match_is_full(most: int) -> str:
    return _("This match is full: it takes {most} players.").format(most=most)


def between_rounds() -> str:
    return _("You have no board in the match right now. Wait for its next round to open.")


def round_not_begun() -> str:
    return _("The match's round is on, and you have not pressed Play yet.")


def nobody_joined() -> str:
    return _("Nobody has joined yet. Press Join if you want to play too.")


def card_gone() -> str:
    return _("That round is over, and the players' words are deleted.")


def too_often(seconds: int) -> str:
    return ngettext(
        "That was too often. Try again in {seconds} second.",
        "That was too often. Try again in {seconds} seconds.",
        seconds,
    ).format(seconds=seconds)


def day_changed() -> str:
    return _("That day is over. Use /daily for today's word.")


def future_day(today: int) -> str:
    return _("That day has not come yet. Today is #{day}.").format(day=today)


def day_still_open(day: int) -> str:
    return _("#{day} is still open. Use /daily with no day to play it.").format(day=day)


def too_many_past_days(days: Sequence[int]) -> str:
    text = _("First finish or give up one of the days that you have begun: {days}.")
    return text.format(days=", ".join(f"#{day}" for day in days))


def may_not_schedule() -> str:
    return _("/schedule needs the Manage Messages permission. Ask a moderator, or use /daily.")


def schedule_in_thread() -> str:
    return _("Use /schedule in the channel itself, not in a thread.")


def schedule_needs_server() -> str:
    return _("/schedule works in a server's channel. Here, use /daily.")


def schedule_needs_install() -> str:
    return _(
        "Ask an admin to add Wordguess to this server, with View Channel and Send Messages. "
        "Until then it cannot post by itself, but /daily works."
    )


def schedule_needs_rights() -> str:
    return _(
        "Give Wordguess View Channel and Send Messages in this channel's permissions, "
        "then use /schedule again."
    )


def stop_alone() -> str:
    return _("Use `stop` by itself, with no other option. Nothing was changed.")


def no_schedule() -> str:
    return _("No daily posts itself here, so there is nothing to stop.")


def unknown_timezone(typed: str, nearest: Sequence[str]) -> str:
    markup = DiscordMarkup(Look())
    text = _("{name} does not name one time zone.").format(name=markup.quote(typed, 32))
    if not nearest:
        advice = _("Type your country or its capital, such as Japan or Berlin.")
    else:
        advice = _("The nearest names are {names}.")
    return f"{text} {advice.format(names=', '.join(map(markup.literal, nearest)))}"


def own_words_are_classic() -> str:
    return _("Your own words work only in the classic mode. Leave out `mode`.")


def own_words_gone() -> str:
    return _("Those words are no longer kept. Use the command again, and paste them once more.")


def too_few_for_match() -> str:
    return _("That list has too few words for so many rounds.")


def own_words_or_list() -> str:
    return _("Choose either `words` or `list`, not both.")


def own_words_need_language() -> str:
    return _("Your own words need one of the built-in languages. Add `language`.")


def own_words_do_not_fit() -> str:
    return _(
        "The own words still to come do not fit that language. "
        "Add `words`: True for new ones, or False to drop them."
    )


def too_few_own_words(found: int, needed: int) -> str:
    text = ngettext(
        "That needs {count} word, and the list has {found} that can be played.",
        "That needs {count} words, and the list has {found} that can be played.",
        needed,
    )
    return text.format(count=needed, found=found)
