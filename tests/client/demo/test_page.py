"""How the page draws Discord's messages, in Chromium at a phone's width."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.client.demo.server import serve_page
from tests.browser import chat_at

pytestmark = pytest.mark.slow

MARKDOWN = [
    ("**a *b* c** ~~d~~ __e__", "<strong>a <em>b</em> c</strong> <s>d</s> <u>e</u>"),
    (r"## Title\n-# note\nend", "<h2>Title</h2><small>note</small>end"),
    (r"- a\n- **b**", "<ul><li>a</li><li><strong>b</strong></li></ul>"),
    (r"> a\nb # c", "<blockquote>a\n</blockquote>b # c"),
    (r"`**a**` ```\n_b_\n```", "<code>**a**</code> <pre>_b_</pre>"),
    (r"\*\*a\*\* \<@1> snake_case_name 2 * 3 * 4", "**a** &lt;@1&gt; snake_case_name 2 * 3 * 4"),
    ("<img src=x> [a](javascript:b)", "&lt;img src=x&gt; [a](javascript:b)"),
    ("<t:1798200000:D> <@1>", "<time>December 25, 2026</time> <span>@unknown-user</span>"),
]
WITHOUT_ATTRIBUTES = r"(node) => node.innerHTML.replace(/<(\w+) [^>]*>/g, '<$1>')"


@pytest.fixture
async def chat(simulation, midnight):
    async with serve_page(simulation, midnight) as address, chat_at(address) as opened:
        yield opened


async def width_of(locator):
    return (await locator.first.bounding_box())["width"]


async def test_text_is_drawn_as_discord_draws_it(chat):
    for text, html in MARKDOWN:
        reply = await chat.send(f"/guess {text}")
        assert await reply.locator(".text").evaluate(WITHOUT_ATTRIBUTES) == html
    assert await width_of(reply.locator(".text")) == 302

    for text, size in [("🟩" * 30, 48), ("🟩" * 31, 22), ("🟩 A", 22), (r"👑\n🟩", 48)]:
        reply = await chat.send(f"/guess {text}")
        assert await width_of(reply.locator(".emoji")) == size

    spoiler = (await chat.send("/guess ||crane||")).get_by_text("crane")
    await expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
    await spoiler.click()
    await expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")


async def test_components_a_form_and_a_deletion(chat):
    card = await chat.send("/help")
    await expect(card.locator(".container")).to_have_css("border-left-color", "rgb(0, 255, 0)")
    tiles = card.get_by_alt_text(":tile:")
    assert (await width_of(tiles.first), await width_of(tiles.last)) == (48, 22)
    await expect(tiles.first).to_have_js_property("naturalWidth", 128)
    await expect(card.get_by_alt_text("Wide")).to_have_js_property("naturalWidth", 900)
    await expect(card).to_be_in_viewport(ratio=0.99)

    await chat.press("Survey")
    await expect(chat.form).to_contain_text("Five letters")
    await expect(chat.form).to_contain_text("CRANE December 25, 2026")
    await expect(chat.form.get_by_label("Rows")).to_have_value("x\ny")
    await expect(chat.form.get_by_label("Word")).to_be_in_viewport(ratio=0.99)
    await expect(chat.form.get_by_label("Word")).to_have_value("crane")
    await expect(await chat.submit("sloth", "a\nb")).to_contain_text(r"['sloth', 'a\nb']")

    await chat.press("Remove")
    await expect(card).to_have_count(0)


async def test_the_page_follows_a_slow_reply_and_points_to_an_edit_above(chat, simulation):
    sample, time_is_up = simulation.env.bot.sample, asyncio.Event()
    sample.sleep = lambda _: simulation.env.external_wait(time_is_up.wait(), reason="test")
    card = await chat.send("/race")
    await chat.type("/assist")
    await chat.page.keyboard.press("Enter")
    await expect(chat.messages.last).to_contain_text("is thinking")
    sample.may_finish.set()
    await expect(await chat.settle()).to_contain_text("And more")
    await expect(chat.page.get_by_alt_text("A chart")).to_have_js_property("naturalWidth", 600)
    await expect(chat.messages.last).to_be_in_viewport(ratio=0.99)

    await chat.send("/guess " + r"a\n" * 10)
    time_is_up.set()
    await expect(card).to_contain_text("Closed")
    await expect(card).not_to_be_in_viewport()
    await chat.press("↑ Show the updated message")
    await expect(card).to_be_in_viewport(ratio=0.99)


async def test_a_reply_taller_than_the_screen_opens_at_its_top(chat):
    reply = await chat.send("/guess **first**" + r"\na" * 40 + " **last**")
    await expect(reply.get_by_text("first")).to_be_in_viewport()
    await expect(reply.get_by_text("last")).not_to_be_in_viewport()


async def test_a_command_is_put_together_from_suggestions(chat):
    await chat.type("/ne")
    for key in ("Tab", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        await chat.page.keyboard.press(key)
        await chat.settle()
    await expect(await chat.press("Send")).to_contain_text("False 5 four")


async def test_a_post_at_midnight_with_links_a_command_and_a_menu(chat):
    await chat.type("/schedule timezone:ber")
    await chat.pick("Berlin")
    await expect(await chat.press("Send"), "autocomplete").to_contain_text("Europe/Berlin")
    card = chat.messages.first
    post = await chat.skip_to_midnight()
    for link in ("Yesterday", "#wordguess", "Card"):
        await post.get_by_text(link).scroll_into_view_if_needed()
        await expect(card).not_to_be_in_viewport(ratio=0.5)
        await chat.press(link)
        await expect(card).to_be_in_viewport(ratio=0.99)
    await expect(await chat.choose("Races")).to_contain_text("Chose races")
    await chat.press("/guess")
    await chat.page.keyboard.type("crane")
    await expect(await chat.press("Send")).to_contain_text("crane")
