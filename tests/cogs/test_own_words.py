from itertools import islice, product

import pytest

from tests.cogs.helpers import labels, public, refused, revealed, text

DAY = 24 * 3600


async def paste(player, command, words, **options):
    form = await player.run(command, words=True, **options)
    (field,) = form.modal["components"]
    return await player.member.submit_modal(form, {field["component"]["custom_id"]: words})


def typed_in(form):
    return form.modal["components"][0]["component"].get("value")


async def test_one_word_and_one_round_is_a_race_on_a_word_that_you_set(table, first, second):
    done = await paste(first, "race", "Frodo", spellcheck=True, hints=True)
    card, (told,) = done.response, done.followups
    assert refused(told, "Got 1 word.")
    board = await second.press(card, "Play")
    assert "The organizer chose this word. It may be a name." in text(board)
    assert "frodo" not in str([m.components for m in public(first)]).lower()
    assert "5 tries left" in text(await second.guess("frodi"))
    assert "No word in the dictionary fits" in text(await second.say("hint"))
    assert "1st of 1" in text(await second.guess("frodo"))

    await first.press(card, "Play")
    assert "not ranked" in text(await first.guess("frodo"))
    await first.press(card, "End")
    await table.wait(1)
    assert "**second** wins! The word was **FRODO**." in text(card)
    assert typed_in(await second.open(card, "Race again")) is None


async def test_a_match_deals_each_word_once_in_any_mix_of_lengths(table, first, second):
    done = await paste(first, "race", "1. Zoë\n2. Bilbo, GANDALF\n3. Éowyn\nbilbo\nR2D2", rounds=3)
    card, (told,) = done.response, done.followups
    assert refused(told, "Got 3 words.\nBILBO, GANDALF, EOWYN\n")
    for line in ('Too short: "Zoë"', 'Given twice: "bilbo"', '"R2D2"'):
        assert line.replace('"', "") in text(told).replace('"', "").replace("`", "")
    await second.press(card, "Join")
    await first.press(card, "Start")
    words = []
    for _ in range(3):
        await table.wait(1)
        shown = str(card.components).lower()
        await second.press(card, "Play")
        words.append(revealed(await second.say("giveup")))
        assert words[-1] not in shown
        await table.wait(30)
    assert sorted(words) == ["bilbo", "eowyn", "gandalf"]
    assert (await first.open(card, "Rematch")).modal


async def test_too_few_words_are_refused_and_the_form_keeps_them(table, first):
    refusal = (await paste(first, "race", "bilbo, ab", rounds=2)).response
    assert refused(refusal, "That needs 2 words, and the list has 1")
    assert "Too short" in text(refusal)
    form = await first.open(refusal, "Edit the words")
    assert typed_in(form) == "bilbo, ab"
    assert labels(await first.fill(form, "bilbo, frodo")) == ["Join", "Start"]


@pytest.mark.parametrize(
    ("options", "reason"), [({"mode": "two"}, "classic mode"), ({"list": "full"}, "not both")]
)
async def test_what_cannot_work_is_refused_before_anything_is_typed(first, options, reason):
    assert refused(await first.say("race", words=True, **options), reason)


async def test_a_slur_is_left_out(table, first):
    slur = next(word for word in ("kikes", "chink") if table.app.library.is_slur(word))
    assert refused((await paste(first, "race", slur)).response, "Marked as a slur")


@pytest.mark.parametrize("command", ["race", "schedule"])
async def test_an_organizer_is_not_ranked_even_after_forget(moderator, command):
    card = (await paste(moderator, command, "frodo")).response
    await moderator.say("forget")
    await moderator.press(card, "Play")
    assert "not ranked" in text(await moderator.guess("frodo"))


async def test_a_schedule_plays_one_a_day_and_then_goes_on_with_its_list(table, moderator, first):
    other = table.join("other", table.server.create_text_channel("other"))
    await other.say("daily")
    usual = revealed(await other.say("giveup"))
    await paste(moderator, "schedule", "frodo\ngandalf")
    other.channel = table.channel
    assert "6 tries left" in text(await other.say("daily"))

    words = []
    for _ in range(3):
        await first.say("daily")
        words.append(revealed(await first.say("giveup")))
        await table.skip(DAY)
    assert sorted(words[:2]) == ["frodo", "gandalf"]
    assert table.app.library.get("common").has_answer(words[2])
    await first.say("daily", day=359)
    assert revealed(await first.say("giveup")) == usual


async def test_a_change_of_rules_keeps_the_words_and_words_false_drops_them(moderator):
    await paste(moderator, "schedule", "frodo\ngandalf")
    assert "replace the 1 own word" in str((await moderator.run("schedule", words=True)).modal)
    changed = await moderator.run("schedule", timezone="berlin")
    assert "the organizer's words" in text(changed.response)
    assert refused(changed.followups[0], "2 own words are still to come")
    assert "organizer" not in text(await moderator.say("schedule", words=False))


async def test_a_threads_copy_of_a_replaced_card_never_shows_the_word(table, moderator):
    await paste(moderator, "schedule", "frodo")
    player = table.join("player", await table.new_thread())
    copy = (await player.run("daily")).response
    await player.say("forget")
    await moderator.run("schedule", timezone="honolulu")
    await table.skip(DAY / 2)
    assert "FRODO" not in text(copy)


async def test_the_longest_list_and_what_was_left_out_fit_one_message(first):
    words = ["".join(each) * 2 for each in islice(product("aeklr", repeat=4), 200)]
    (told,) = (await paste(first, "race", ",".join([*words, *["x_" * 5] * 190]))).followups
    assert all(word.upper() in text(told) for word in words)


async def test_a_name_is_reviewed_on_the_dictionary_until_none_of_its_words_fits(first, second):
    await second.press((await paste(first, "race", "Frodo")).response, "Play")
    review = text(await second.press(await second.guess("crane", "frodi", "frodo"), "Review"))
    assert "`FRODO`\nNo word in the dictionary fits. This guess is not graded." in review
    assert review.endswith("Graded on the whole dictionary.")
