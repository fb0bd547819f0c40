"""A bot that sends each thing that Discord can show, whatever the game happens to use today."""

import asyncio
from io import BytesIO
from typing import Literal

import discord
from discord import Interaction, app_commands, ui
from discord.ext import commands
from PIL import Image


def png(width, height):
    data = BytesIO()
    Image.new("RGB", (width, height), "green").save(data, "PNG")
    return data.getvalue()


class Spanish(app_commands.Translator):
    async def translate(self, string, locale, context):
        if locale is discord.Locale.spain_spanish and string.message == "Guess a word.":
            return "Prueba una palabra."
        return None


class Survey(ui.Modal, title="Survey"):
    board = ui.TextDisplay("🟩⬛ `CRANE` <t:1798200000:D>" + "\nmore" * 30)
    word = ui.Label(
        text="Word", description="Five letters", component=ui.TextInput(default="crane")
    )
    rows = ui.Label(
        text="Rows", component=ui.TextInput(style=discord.TextStyle.paragraph, default="x\ny")
    )

    async def on_submit(self, interaction):
        given = [self.word.component.value, self.rows.component.value]
        await interaction.response.send_message(f"`{given}`")


class Sample(commands.Cog):
    def __init__(self, sleep):
        self.sleep = sleep
        self.may_finish = asyncio.Event()
        self.timers = []

    @app_commands.command()
    async def newgame(
        self,
        interaction: Interaction,
        hard: bool = False,
        length: Literal[4, 5, 6] = 5,
        mode: Literal["classic", "four"] = "classic",
    ):
        """Start a round."""
        await interaction.response.send_message(f"{hard} {length} {mode}")

    @app_commands.command()
    async def guess(self, interaction: Interaction, word: str):
        """Guess a word."""
        await interaction.response.send_message(word.replace("\\n", "\n"))

    @app_commands.command()
    async def assist(self, interaction: Interaction, guesses: str = "", hard: bool = False):
        """Think until told to finish."""
        await interaction.response.defer(ephemeral=True)
        await self.may_finish.wait()
        picture = discord.File(BytesIO(png(600, 600)), "chart.png", description="A chart")
        await interaction.edit_original_response(content="Thought", attachments=[picture])
        await interaction.followup.send("And more", ephemeral=True)

    @app_commands.command()
    async def race(
        self,
        interaction: Interaction,
        minutes: app_commands.Range[int, 1, 60] = 10,
        length: Literal[4, 5, 6] = 5,
    ):
        """Close after as many seconds as it is given minutes."""

        async def close():
            await self.sleep(minutes)
            await interaction.edit_original_response(content="Closed")

        await interaction.response.send_message("Open")
        self.timers.append(asyncio.create_task(close()))

    @app_commands.command()
    async def schedule(self, interaction: Interaction, timezone: str = "", hard: bool = False):
        """Post by itself in an hour, with links to this reply."""

        async def post():
            await self.sleep(3600)
            link = (await interaction.original_response()).jump_url
            menu = ui.Select(placeholder="Topics")
            menu.add_option(label="Races", value="races", emoji="🏁")
            menu.callback = lambda chose: chose.response.send_message(f"Chose {menu.values[0]}")
            view = ui.View(timeout=None).add_item(menu).add_item(ui.Button(label="Card", url=link))
            text = "a\n" * 30 + f"[Yesterday]({link}) {link} </guess:1>"
            await interaction.channel.send(text, view=view)

        await interaction.response.send_message(
            f"{timezone} {interaction.permissions.manage_messages}"
        )
        self.timers.append(asyncio.create_task(post()))

    @schedule.autocomplete("timezone")
    async def zones(self, interaction: Interaction, typed: str):
        zones = {"Berlin": "Europe/Berlin", "New York": "America/New_York"}
        return [
            app_commands.Choice(name=city, value=zone)
            for city, zone in zones.items()
            if city.lower().startswith(typed)
        ]

    @app_commands.command()
    async def help(self, interaction: Interaction):
        """Show every kind of component."""
        tile = await interaction.client.create_application_emoji(name="tile", image=png(128, 128))
        remove, survey = ui.Button(label="Remove"), ui.Button(label="Survey")

        async def delete(click):
            await click.response.defer()
            await click.delete_original_response()

        remove.callback = delete
        survey.callback = lambda click: click.response.send_modal(Survey())
        container = ui.Container(
            ui.TextDisplay(str(tile) * 5),
            ui.Separator(),
            ui.Section(f"A {tile}", accessory=survey),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png", description="Wide")),
            ui.ActionRow(remove),
            accent_color=0x00FF00,
        )
        await interaction.response.send_message(
            view=ui.LayoutView().add_item(container),
            file=discord.File(BytesIO(png(900, 300)), "a.png"),
        )


class SampleBot(commands.AutoShardedBot):
    def __init__(self, sleep):
        super().__init__(commands.when_mentioned, intents=discord.Intents.default(), shard_count=1)
        self.sample = Sample(sleep)

    async def setup_hook(self):
        await self.add_cog(self.sample)
        await self.tree.set_translator(Spanish())
        await self.tree.sync()
