"""Choosing a person or the computer for each seat."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.games import BOT_LEVELS
from game.career.career import Career
from game.career.profiles import Profile
from game.i18n import _
from game.players import Player, seated
from game.rooms import messages
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.scenes.career.profiles import ProfilePicker
from game.scenes.table.characters import character_button
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words import wording


def player_choice(
    ui: Controls, seat: int, box: Box, player: Player, change: Callable[[Player], None]
) -> None:
    """A person, or the computer at one of its levels. A narrow box steps through them."""

    def choose(value: str) -> None:
        change(
            replace(player, kind="person")
            if value == "person"
            else replace(player, kind="computer", level=value)
        )

    computers: list[tuple[str, str]] = [
        (level, _("{level} bot").format(level=wording.bot_level_name(level))) for level in BOT_LEVELS
    ]
    if player.level not in BOT_LEVELS:
        computers.append((player.level, wording.bot_level_name(player.level)))
    chosen = "person" if player.is_person else player.level
    (ui.choice if box.w > 400 else ui.stepper)(
        f"seat{seat}", box, [("person", _("Person")), *computers], chosen, choose
    )


class SeatsDialog(Dialog):
    """Changes take effect together on OK, so that no hand shows while seats are being swapped."""

    def __init__(self, career: Career, client: TableClient) -> None:
        self._career = career
        self._client = client
        self._players = client.state.players

    def draw(self, ui: Controls) -> None:
        step = min(76, 530 / len(self._players))
        body = self.sheet(ui, _("Change players"), 1100, 166 + step * len(self._players))
        for seat, player in enumerate(self._players):
            row = body.row(6 + seat * step, max(62, step - 8))
            ui.canvas.panel(row, theme.PAPER_DARK, 12)
            recast = partial(setattr, self, "_players")
            character_button(ui, self.open, row.column(8, 144).inset(0, 4), self._players, seat, recast)
            name = wording.player_name(self._players, seat)
            ask = partial(self._ask_who, seat)
            ui.button(
                f"who{seat}", row.column(160, 236).inset(0, 12), name, ask, "paper", icon="person", size=18
            )
            choices = row.column(404, row.w - 416).inset(0, 12)
            player_choice(ui, seat, choices, player, partial(self._set_player, seat))
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("OK"), self._apply, "gold")

    def _ask_who(self, seat: int) -> None:
        def give_seat(profile: Profile | None = None) -> None:
            self._players = seated(self._players, seat, profile.player if profile else Player("person"))

        self.open(ProfilePicker(self._career, self._players[seat].profile, give_seat, give_seat))

    def _set_player(self, seat: int, player: Player) -> None:
        self._players = (*self._players[:seat], player, *self._players[seat + 1 :])

    def _apply(self) -> None:
        for seat, player in enumerate(self._players):
            if player != self._client.state.players[seat]:
                self._client.send(messages.SetPlayer(seat, player))
        self.close()
