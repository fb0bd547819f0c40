"""Turn a screen or a form into discord.py's views."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple

from discord import ButtonStyle, File, MediaGalleryItem, SelectOption, TextStyle, ui

from bot.cogs.ui.ids import button_id, form_id
from bot.present.screen import (
    Block,
    Button,
    Buttons,
    Divider,
    Emphasis,
    Form,
    Menu,
    Picture,
    Screen,
    Text,
)
from bot.present.wording.board.limits import MAX_PLAIN, size

_STYLES = {
    Emphasis.PRIMARY: ButtonStyle.primary,
    Emphasis.SECONDARY: ButtonStyle.secondary,
    Emphasis.DANGER: ButtonStyle.danger,
}


class Layout(NamedTuple):
    content: str | None
    view: ui.View | ui.LayoutView
    files: list[File]

    def close(self) -> None:
        """A view and its items refer to each other, so else only the collector could free them."""
        for item in [*self.view.walk_children(), self.view]:
            if isinstance(item, ui.ActionRow | ui.Container | ui.View | ui.LayoutView):
                item.clear_items()


def lay_out(screen: Screen, pngs: Mapping[str, bytes]) -> Layout:
    """A picture that is not among `pngs`, by its name, gives way to its fallback.

    Text that is too long for a plain message, as a translation may be, is framed.
    """
    screen = screen.without_pictures(but=pngs)
    files = [
        File(BytesIO(pngs[picture.name]), picture.name, description=picture.description)
        for picture in screen.pictures
    ]
    blocks, content = screen.blocks, screen.text
    view: ui.View | ui.LayoutView
    framed = screen.framed or size(content) > MAX_PLAIN
    if framed:
        view, items = ui.LayoutView(timeout=None), [*map(_framed_item, blocks)]
        if screen.accent is not None:
            items = [ui.Container(*items, accent_color=screen.accent)]
    else:
        view, rows = ui.View(timeout=None), [b for b in blocks if isinstance(b, Buttons)]
        items = [_button(each, row) for row, group in enumerate(rows) for each in group.buttons]
        items += [_menu(block) for block in blocks if isinstance(block, Menu)]
    for item in items:
        view.add_item(item)
    # The router answers clicks, and discord.py would keep a running view in memory.
    view.stop()
    return Layout(None if framed else content, view, files)


def modal(form: Form) -> ui.Modal:
    made = ui.Modal(title=form.title, custom_id=form_id(form.action, form.payload))
    if form.text:
        made.add_item(ui.TextDisplay(form.text))
    for field in form.fields:
        text_input = ui.TextInput[ui.Modal](
            custom_id=field.id,
            style=TextStyle.paragraph if field.paragraph else TextStyle.short,
            placeholder=field.placeholder,
            # Discord does not open a form whose text does not fit.
            default=field.value and field.value[: field.max_length],
            required=field.required,
            max_length=field.max_length,
        )
        made.add_item(
            ui.Label(text=field.label, description=field.description, component=text_input)
        )
    # Otherwise a form that the player dismisses is never freed.
    made.stop()
    return made


def _framed_item(block: Block) -> ui.Item[Any]:
    match block:
        case Text():
            return ui.TextDisplay(block.text)
        case Divider():
            return ui.Separator()
        case Picture():
            address = f"attachment://{block.name}"
            return ui.MediaGallery(MediaGalleryItem(address, description=block.description))
        case Buttons():
            return ui.ActionRow(*map(_button, block.buttons))
        case Menu():
            return ui.ActionRow(_menu(block))


def _menu(menu: Menu) -> ui.Select[Any]:
    options = [SelectOption(label=label, value=value) for value, label in menu.choices]
    custom_id = button_id(menu.action, "")
    return ui.Select(custom_id=custom_id, placeholder=menu.placeholder, options=options)


def _button(button: Button, row: int | None = None) -> ui.Button[Any]:
    custom_id = button_id(button.action, button.payload)
    return ui.Button(
        label=button.label, custom_id=custom_id, style=_STYLES[button.emphasis], row=row
    )
