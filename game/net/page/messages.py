"""What a page and its host say to each other. Both come from one release, so this has no versions."""

from typing import Annotated, Literal

import msgspec

from game.table.page_screen import PageTable, Sheet

_Short = Annotated[str, msgspec.Meta(max_length=100)]


class _Command(msgspec.Struct, tag=str.lower, kw_only=True):
    """`number` comes back in the first screen that takes the command into account."""

    number: int = 0


class Kept(msgspec.Struct):
    """What a page stores between visits. `code`, `token` and `draft` are of its table."""

    language: Literal["zh", "en"] = "zh"
    large: bool = False
    muted: bool = False
    code: _Short = ""
    token: _Short = ""
    name: _Short = ""
    character: _Short = ""
    draft: Annotated[str, msgspec.Meta(max_length=1000)] = ""


class Begin(_Command):
    """`address` is the page's own. `tokens` are those that the browser holds, by room code."""

    kept: Kept
    address: Annotated[str, msgspec.Meta(max_length=200)] = ""
    tokens: Annotated[dict[_Short, _Short], msgspec.Meta(max_length=8)] = {}


class Beat(_Command):
    """The page is on show. A frozen one's browser would still answer pings."""


class Back(_Command):
    """The phone's own button."""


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


Command = Begin | Beat | Back | Press | Tap | Drag
read_command = msgspec.json.Decoder(Command).decode
# Sent when there is nothing else to say, so that a page can tell a dead connection.
HEARTBEAT = "{}"


class Screen(msgspec.Struct, omit_defaults=True):
    """`offline` is what to say if the connection drops. After a `final` screen the page waits for a tap.

    A screen that `takes_back` wants the phone's Back button, which would otherwise leave the page.
    """

    kept: Kept
    number: int
    offline: str
    moment: int = 0
    table: PageTable | None = None
    sheet: Sheet | None = None
    seconds: int | None = None
    final: bool = False
    takes_back: bool = False
