"""The table's layout, measured for four to eight seats."""

from itertools import product
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from engine.shengji.match import Match, Start, view_of
from engine.shengji.rules import Rules
from engine.shengji.view import Played, Trick
from game.i18n import set_language
from game.players import Player
from game.rooms import messages
from game.rooms.client import TableClient
from game.scenes.shengji.playing import PlayingScene
from game.scenes.table.mode import TableMode
from game.shengji.controller import ShengjiController
from game.table.controller import Staging
from game.ui.kit import text, theme
from game.ui.kit.box import Box
from game.ui.kit.regions import Regions
from game.ui.shengji.layout import Layout
from game.ui.shengji.table import Table
from game.ui.table.cards import CARD_W, card_sprite
from game.ui.table.hand_layout import hand_zoom
from game.ui.table.ring_layout import bounds
from tests.game.scenes.test_screens import faults_of, is_inside, overlapping
from tests.support.helpers import sit
from tests.support.positions import played_until, stacked
from tests.support.rig import Rig

SEATS = range(4, 9)
LAPTOP = (1366, 768)
NAMES = ("欧阳家的二舅姥爷和小外孙", "W" * 12)
FACES = [rank + "S" for rank in "AKQJT9865"] * 2


def ink_height(surface):
    return surface.get_bounding_rect(128).height


def seat_a_ring(rig, seats, count):
    """The real table and scene, over a made-up trick at which everyone has played `count` cards."""
    match = stacked({})
    sit(rig, match)
    rules = Rules(seats=seats, partners="called" if seats > 4 else "fixed")
    plays = tuple(Played(seat, tuple(FACES[:count])) for seat in range(seats))
    view = replace(
        view_of(match, 0),
        rules=rules,
        levels=("T",) * rules.sides,
        hand_sizes=(40,) * seats,
        tricks=(Trick(plays, seats - 1),),
    )
    players = tuple(Player("computer" if seat else "person", NAMES[seat % 2]) for seat in range(seats))
    update = messages.Update(view, replace(rig.table.client.state, players=players), ())
    client, services = TableClient(SimpleNamespace(receive=lambda seat: [update])), rig.services
    controller = ShengjiController(client, rig.settings)
    controller.staging = Staging(holds_trick=True)
    table = Table(controller, services.sound, services.voice)
    rig.settings.reduced_motion = True
    session = rig.tables.session
    session.controller, session.phase = controller, view.phase
    session.table, session.scene = table, PlayingScene(services, table, TableMode())
    rig.nav.scene = session.scene
    rig.settle()
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "language"), [(seats, "en") for seats in SEATS] + [(4, "zh"), (8, "zh")])
def test_in_large_print_no_text_is_under_18_pixels_and_nothing_overlaps(
    tmp_path, no_scenery, seats, language
):
    rig = Rig(tmp_path, LAPTOP, pixels=False)
    set_language(language)
    rig.settings.large = True
    for count in (1, 2, 4, 9, 16):
        table = seat_a_ring(rig, seats, count)
        canvas = rig.ui.canvas
        assert len(canvas.card_boxes) == 40 + seats * count and table.layout.seats == seats
        assert faults_of(rig) == []
        smallest = canvas.px(min(line.box.h for line in canvas.written if line.text))
        assert ink_height(text.rendered("8", "sans", smallest, theme.INK)) >= 18


@pytest.mark.parametrize(("seats", "small_hand"), list(product(SEATS, (False, True))))
def test_played_cards_are_as_large_as_the_hand_and_their_ranks_30_pixels_tall(tmp_path, seats, small_hand):
    rig = Rig(tmp_path, LAPTOP, pixels=False)
    rig.settings.large = True
    canvas = rig.ui.canvas
    layout = Layout(canvas.box, large=True, seats=seats, small_hand=small_hand, tall_trick=True)
    for count in range(1, {4: 4, 5: 3, 6: 3, 7: 2, 8: 1}[seats] + 1):
        width = min(box.w for boxes in layout.plays(count) for box in boxes)
        assert width >= 0.98 * CARD_W * hand_zoom(large=True, small_hand=small_hand)
        sprite = card_sprite(canvas, "8S", width, None, played=True)
        dark = pygame.mask.from_threshold(sprite, theme.BLACK, (90, 90, 90))
        corner = [
            rect
            for rect in dark.get_bounding_rects()
            if 4 < rect.x < rect.right < sprite.width / 2 and rect.w > 9
        ]
        assert 30 <= min(corner, key=lambda rect: rect.y).height < 40


@pytest.mark.parametrize("window", [(1280, 720), (1280, 750), (1280, 960), (1720, 720), (2560, 720)])
@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.slow
def test_the_parts_of_the_table_keep_apart(window, seats):
    for open_hands, large, small_hand, counting in product((False, True), repeat=4):
        layout = Layout(Box(0, 0, *window), open_hands, large, seats, small_hand, counting)
        if counting and not layout.fits_counter:
            continue
        names = "status meter menu rule_book say point_cards hand prompt aids clear hint confirm"
        parts = [(name, getattr(layout, name)) for name in names.split() + ["counter"] * counting]
        parts += [(f"seat {at}", layout.seat(at)) for at in range(seats)]
        if open_hands and seats == 4:
            parts += [(f"open hand {at}", layout.open_hand(at)) for at in (1, 2, 3)]
        for count in (1, 2, 3, 5, 8, 12, 16, 24):
            plays = [(f"play {at} of {count}", bounds(boxes)) for at, boxes in enumerate(layout.plays(count))]
            assert overlapping(parts + plays) == [], layout
            assert all(is_inside(box, layout.window) for _, box in parts + plays)


def test_kept_regions_give_the_same_picture_as_drawing_afresh(tmp_path):
    rig = Rig(tmp_path)
    rig.settings.counter_open = rig.settings.reduced_motion = True
    sit(rig, stacked({}))
    rig.click("auto")
    for step in range(24):
        rig.wait(0.5)
        rig.settings.four_colours, rig.settings.scene = step > 8, "lake" if step > 16 else "teahouse"
        pictures = []
        for regions in (rig.table.regions, Regions()):
            rig.table.regions, own = regions, rig.table.regions
            rig.router.use_surface(rig.surface)
            rig.router.draw()
            pictures.append(pygame.image.tobytes(rig.surface, "RGB"))
            rig.table.regions = own
        assert len(set(pictures)) == 1


@pytest.mark.parametrize("seed", range(3))
def test_no_card_changes_rows_as_a_hand_is_played(rig, seed):
    sit(rig, played_until(Match(start=Start(("7", "7"), 1)), lambda deal: deal.tricks, seed))
    rig.click("auto")
    rows = {}
    while len(rig.view.hand) > 24:
        rig.wait(1)
        places = rig.table.hand.places
        top = min(box.y for box in places.values())
        for (card, copy), box in places.items():
            is_upper = box.y < top + 40
            assert copy or rows.setdefault(card, is_upper) == is_upper
    assert len(set(rows.values())) == 2
