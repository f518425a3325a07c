"""A page's end of the line, with no browser: it reads screens and sends taps."""

import json
from typing import Any

from game.net.page.messages import HEARTBEAT
from game.net.page.phone import Phone
from tests.support.memory_transport import MemoryTransport

_MOVES = ("yes", "next_play", "pass", "turn", "amount:1", "pick_for_me", "confirm")
_BEAT_SECONDS = 2


class MemoryPhone:
    """`heard` is every screen that it was sent. `kept` is as `Kept`."""

    is_phone = False

    def __init__(
        self,
        transport: MemoryTransport,
        address: str = "127.0.0.1",
        tokens: dict[str, str] | None = None,
        **kept: Any,
    ) -> None:
        self.address, self._transport, self.is_open = address, transport, True
        self.heard: list[dict[str, Any]] = []
        assert transport.hub is not None
        self.end = Phone(transport.hub, self)
        self.is_frozen, self._since_beat = False, 0.0
        transport.others.append(self._advance)
        self.command(
            "begin", kept={"language": "en", **kept}, tokens=tokens or {}, address="http://192.168.1.23:7717/"
        )

    def _advance(self, seconds: float) -> None:
        self._since_beat += seconds
        if self._since_beat >= _BEAT_SECONDS and not self.is_frozen:
            self._since_beat = 0.0
            self.end.receive('{"type": "beat"}')
        self.end.advance(seconds)

    def again(self) -> "MemoryPhone":
        """The same browser, after a reload."""
        self.close()
        return MemoryPhone(self._transport, self.address, **self.screen["kept"])

    def send(self, text: str) -> None:
        if text != HEARTBEAT:
            self.heard.append(json.loads(text))

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._transport.others.remove(self._advance)
            self.end.disconnect()

    def command(self, kind: str, **fields: object) -> None:
        self.end.receive(json.dumps({"type": kind, **fields}))
        self._transport.advance(0.06)

    @property
    def screen(self) -> dict[str, Any]:
        return self.heard[-1]

    @property
    def table(self) -> dict[str, Any]:
        return dict(self.screen.get("table", {}))

    @property
    def text(self) -> str:
        return json.dumps(self.screen, ensure_ascii=False)

    @property
    def hand(self) -> list[dict[str, Any]]:
        return [card for suit in self.table.get("hand", ()) for card in suit]

    @property
    def chosen(self) -> list[str]:
        return [card["face"] for card in self.hand if card.get("chosen")]

    @property
    def title(self) -> str:
        """Of the sheet, if there is one."""
        return str(self.screen.get("sheet", {}).get("title", ""))

    @property
    def offered(self) -> list[str]:
        sheet = self.screen.get("sheet")
        groups = [sheet, *sheet.get("rows", ())] if sheet else [self.table]
        groups += [] if sheet else [{"buttons": row} for row in self.table.get("picker", ())]
        buttons = [it for group in groups for key in ("buttons", "tools") for it in group.get(key, ())]
        return [it["name"] for it in buttons if not it.get("disabled")]

    def press(self, *names: str, **fields: str) -> None:
        for name in names:
            assert name in self.offered, self.text
            self.command("press", name=name, moment=self.screen.get("moment", 0), fields=fields)

    def move(self) -> None:
        """One step of whatever is wanted, by one who knows no rules and goes by what the page allows."""
        shows = [it for it in self.offered if it.startswith("declare:")]
        name = next((it for it in (*shows, *_MOVES) if it in self.offered), None)
        unchosen = self.table.get("alarm") or not any(it.get("chosen") for it in self.hand)
        if name == "confirm" and "pick_call" not in self.offered and unchosen:
            card = next(it for it in self.hand if not (it.get("dim") or it.get("chosen")))
            self.command("tap", card=card["id"])
        if name:
            self.press(name)
        if name in ("pick_for_me", "next_play") and "confirm" in self.offered:
            self.press("confirm")
