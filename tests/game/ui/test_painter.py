import random
from contextlib import closing

import pygame

from game.rooms import messages
from game.ui.kit import painter, portraits
from game.ui.kit.painter import Command, Painter
from tests.support.rig import Rig


def is_as_if_painted_afresh(surface, commands):
    Painter(fresh := pygame.Surface(surface.get_size())).paint(commands)
    return pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(surface, "RGB")


def test_painting_only_the_changes_gives_the_whole_picture():
    chance, surface, images = random.Random(1), pygame.Surface((60, 60)), []
    for colour in ("#ff000080", "#00ff00c0", "#0000ffff"):
        images.append(image := pygame.Surface((20, 20), pygame.SRCALPHA))
        image.fill(colour)
    ground = Command((0, 0, 60, 60), painter.fill, ("#808080", 0))
    places = [(chance.randrange(-10, 50), chance.randrange(-10, 50), 20, 20) for _ in range(6)]
    stock = [Command(at, painter.blit_faded, (chance.choice(images), 200)) for at in places]
    stock.append(Command((0, 0, 60, 60), painter.fill, ("#909090", pygame.BLEND_RGB_MULT)))
    brush, shown = Painter(surface), stock[:4]
    for _ in range(300):
        if chance.random() < 0.5:
            chance.shuffle(shown)
        else:
            shown[chance.randrange(4)] = chance.choice(stock)
        brush.paint(commands := [ground, *shown])
        assert is_as_if_painted_afresh(surface, commands)


def test_a_frame_like_the_last_paints_nothing():
    calls, brush = [], Painter(pygame.Surface((9, 9)))
    command = Command((0, 0, 9, 9), lambda surface, area: calls.append(area), ())
    brush.paint([command])
    brush.paint([command])
    assert len(calls) == 1


def test_a_deal_in_motion_leaves_nothing_behind(tmp_path):
    with closing(Rig(tmp_path, (1024, 600))) as rig:
        rig.click("play", "start")
        rig.table.client.send(messages.SetAuto(0, True))
        for step in range(70):
            rig.wait(0.47)
            if step % 10 == 0:
                rig.press(pygame.K_ESCAPE)
                assert is_as_if_painted_afresh(rig.surface, rig.ui.canvas.commands)
                rig.press(pygame.K_ESCAPE)
            assert is_as_if_painted_afresh(rig.surface, rig.ui.canvas.commands)
        assert rig.view.tricks


def test_preloading_leaves_no_portrait_to_rasterise_in_play(tmp_path):
    with closing(Rig(tmp_path, (1100, 620), pixels=False)) as rig:
        rig.click("play", "start")
        for preload in rig.router.preloads:
            preload()
        rasterised = set(portraits._portrait.cache)
        rig.table.client.send(messages.SetAuto(0, True))
        rig.wait_until(lambda: rig.table.reactions.moods)
        rig.wait(0.1)
        assert set(portraits._portrait.cache) == rasterised


def test_a_tag_keeps_inside_the_window(rig):
    canvas = rig.ui.canvas
    for at in ((0, 0), (canvas.box.w, 0)):
        canvas.tag("Banker", at, "#000000", "#ffffff", 16)
        box = canvas.written[-1].box
        assert box.x >= 0 and box.y >= 0 and box.right <= canvas.box.w
