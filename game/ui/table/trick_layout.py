"""Where the cards of a trick lie: together in the middle, each play toward its own seat."""

from functools import lru_cache

from game.ui.kit.box import Box
from game.ui.table.cards import CARD_H, CARD_W, fan, played_index

_GAP = 10
LABEL_HEIGHT, CAPTION_HEIGHT = 34, 26
# Wide enough for a portrait and a label under one card.
_NARROWEST_CELL = 190
Plays = tuple[tuple[Box, ...], ...]


def _span(boxes: list[Box]) -> float:
    return max(box.right for box in boxes) - boxes[0].x


def _cross(count: int, area: Box, zoom: float, index: float) -> list[list[Box]]:
    """Near and far share the middle column, as wide as suits them, and the sides close up on it."""
    height = min(area.h / 2 - 1, CARD_H * zoom + 4 if count < 8 else area.h)

    def laid(middle: float) -> list[list[Box]]:
        side = Box(0, area.y + LABEL_HEIGHT, (area.w - middle) / 2 - _GAP, area.h - 2 * LABEL_HEIGHT)
        cells = (Box(0, area.cy + 1, middle, height), side, Box(0, area.cy - 1 - height, middle, height))
        return [fan(count, cell, 0, zoom, index=index) for cell in cells]

    def merit(fans: list[list[Box]]) -> tuple[float, float]:
        """The largest cards, and then the fewest rows."""
        return round(min(boxes[0].w for boxes in fans)), -sum(boxes[-1].y - boxes[0].y for boxes in fans)

    near, side, far = max((laid(area.w * share / 100) for share in range(16, 62)), key=merit)
    middle, beside = _span(near), _span(side) + _GAP
    lefts = (-middle / 2, middle / 2 + _GAP, -middle / 2, -middle / 2 - beside)
    return [
        [box.moved(area.cx + left, 0) for box in boxes]
        for boxes, left in zip((near, side, far, side), lefts, strict=True)
    ]


def _two_rows(seats: int, count: int, area: Box, zoom: float, index: float) -> list[list[Box]]:
    """The near seat and its neighbours below, and the rest above. Each play has a caption under it."""
    wanted = max(_NARROWEST_CELL, (CARD_W + 32 * index * (count - 1)) * zoom + 3 * _GAP)
    height = min(area.h / 2, CARD_H * zoom + CAPTION_HEIGHT)

    def row(cells: int, top: float) -> list[Box]:
        width = min(area.w, cells * wanted)
        return Box(area.cx - width / 2, top, width, height - CAPTION_HEIGHT).split(cells, _GAP)

    left, near, right = row(3, area.cy)
    cells = (near, right, *reversed(row(seats - 3, area.cy - height)), left)
    return [fan(count, cell, 0.5, zoom, index=index) for cell in cells]


@lru_cache(maxsize=16)
def trick_places(seats: int, count: int, area: Box, centre: float, zoom: float, *, large: bool) -> Plays:
    """For each place, the boxes of a play of `count` cards, as near to `centre` as the area allows."""
    zoom = min(zoom, (area.h / 2 - (1 if seats == 4 else CAPTION_HEIGHT)) / CARD_H)
    index = played_index(CARD_W * zoom, large=large)
    plays = _cross(count, area, zoom, index) if seats == 4 else _two_rows(seats, count, area, zoom, index)
    shift = min(centre - area.cx, area.right - max(box.right for boxes in plays for box in boxes))
    return tuple(tuple(box.moved(shift, 0) for box in boxes) for boxes in plays)
