"""The one door to playing with other people."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppDialog
from game.scenes.lobby.tiles import draw_frame
from game.scenes.usual_game import usual_game
from game.ui.kit import theme
from game.ui.kit.badges import draw_medal
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure


class FriendsDialog(AppDialog):
    default = ""

    def draw(self, ui: Controls) -> None:
        canvas, services = ui.canvas, self.services
        body = self.sheet(ui, _("What do your friends have?"), 1100, 540)
        ways: list[tuple[str, str, str, str, Callable[[], None]]] = [
            (
                "phones",
                "phone",
                _("Phones"),
                _("Everyone's phone is their hand. Nothing to install."),
                self.nav.offer_phones,
            ),
            (
                "network",
                "keys",
                _("Their own computers"),
                _("Open a table, or join theirs. Each needs Tieniu."),
                self.nav.show_network,
            ),
            (
                "setup",
                "seat",
                _("Only this computer"),
                _("People who share the screen hand over between turns."),
                lambda: self.nav.show(usual_game(services).setup_page()),
            ),
        ]
        # A table on this computer can be resumed from either, and most are for phones.
        kept_at = next(("phones" if it.hosted else "network" for it in services.network.tickets), "")
        pictures = (("red", "rabbit", "goat"), ("teal", "horse", "snake"), ("jade", "monkey", "dog"))
        for (name, icon, label, about, activate), (colour, *pair), tile in zip(
            ways, pictures, body.row(8, 364).split(3, 16), strict=True
        ):
            mood = draw_frame(ui, name, tile, colour, partial(self.close_and, activate))
            plate = tile.row(196, 158).inset(10, 0)
            for character, offset in zip(pair, (-98, 98), strict=True):
                draw_figure(canvas, character, Box.around((tile.cx + offset, plate.y + 4), 124, 0), mood)
            draw_medal(canvas, icon, Box.around((tile.cx, tile.y + 78), 108, 108))
            canvas.panel(plate, theme.PAPER, 14, theme.GOLD_DARK, 1.5)
            canvas.bold(label, plate.row(10, 44).inset(8, 0), 27, theme.INK)
            canvas.paragraph(about, plate.row(56, 94).inset(12, 0), 19, theme.SOFT_INK, "centre")
            if name == kept_at:
                canvas.tag(_("Seat kept"), (tile.right - 2, tile.y + 4), theme.RED, theme.TEXT, 17, "right")
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Back"), self.escape, "paper")
