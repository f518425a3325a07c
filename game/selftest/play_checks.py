"""That each game can be played by clicks, and that what it earns is kept."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.career.career import Career
from game.games import GAMES
from game.selftest.driver import Driver
from game.selftest.fault import expect
from game.storage.saved_match import SavedMatch
from game.ui.kit.canvas import BASE_SIZE


def _play(clicks: Callable[[Driver], None], language: str) -> str:
    with TemporaryDirectory() as folder:
        home = Path(folder) / "铁牛"
        with closing(Driver(home, pygame.Surface(BASE_SIZE), language)) as driver:
            driver.wait(0)
            clicks(driver)
            driver.services.folders.problems.save_report([home])
            played = driver.tables.session and driver.tables.session.saved
        with closing(Career(home, GAMES)) as career:
            stored = career.store.load(f"saves/{next(home.glob('saves/*.json')).name}")
            is_same = played and isinstance(stored, SavedMatch) and stored.match == played.match
            expect(is_same, "the saved deal is not the one that was played")
            expect(any(career.tallies(career.me).values()), "the deal was not credited in the database")
    return f"played by clicks, saved, replayed and credited in SQLite {sqlite3.sqlite_version}"


def deal() -> str:
    def clicks(driver: Driver) -> None:
        driver.click("play", "start", "skip")
        while (control := driver.wait_for("pass", "confirm", "next")) != "next":
            driver.click("pass") if control == "pass" else driver.play_hint()

    return _play(clicks, "zh")


def guandan() -> str:
    def clicks(driver: Driver) -> None:
        driver.click("choose", "game:guandan", "setup", "start", "sort:arrange")
        while (control := driver.wait_for("finish", "next_play", "pass", "next")) != "next":
            driver.click(control)
            if control == "next_play":
                driver.click("confirm")

    return _play(clicks, "zh")


def niuniu() -> str:
    def clicks(driver: Driver) -> None:
        driver.click("choose", "game:niuniu", "setup", "start", "auto_pick")
        while driver.wait_for("amount:1", "confirm") != "confirm":
            driver.click("amount:1")

    return _play(clicks, "en")
