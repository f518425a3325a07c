"""What a page and its host say to each other. Both come from one release, so this has no versions."""

from typing import Annotated, Literal

import msgspec

from game.table.page_screen import PageTable, Sheet

_Short = Annotated[str, msgspec.Meta(max_length=100)]


class _Command(msgspec.Struct, tag=str.lower, kw_only=True):
    """`number` comes back in the first screen that takes the command into account."""

    number: int = 0


class Kept(msgspec.Struct):
    """What a page stores between visits. `code` and `token` are of its table."""

    language: Literal["zh", "en"] = "zh"
    large: bool = False
    code: _Short = ""
    token: _Short = ""
    name: _Short = ""
    character: _Short = ""


class Begin(_Command):
    kept: Kept


class Press(_Command):
    """`moment` is that of the screen with the button. `fields` are what its form holds."""

    name: _Short
    moment: int = 0
    fields: dict[Literal["code", "name", "character"], _Short] = {}


class Tap(_Command):
    card: _Short


class Drag(_Command):
    cards: list[_Short]
    on: bool


Command = Begin | Press | Tap | Drag
read_command = msgspec.json.Decoder(Command).decode
# Sent when there is nothing else to say, so that a page can tell a dead connection.
HEARTBEAT = "{}"


class Screen(msgspec.Struct, omit_defaults=True):
    """`offline` is what to say if the connection drops. After a `final` screen the page waits for a tap."""

    kept: Kept
    number: int
    offline: str
    moment: int = 0
    table: PageTable | None = None
    sheet: Sheet | None = None
    seconds: int | None = None
    final: bool = False
