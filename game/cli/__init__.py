"""The `tieniu` command. Only the window and the self-test load pygame."""

import argparse
import contextlib
import multiprocessing
import os
import secrets
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from engine.cards import InputError, printable
from engine.games import BOT_LEVELS
from engine.jsondata import Message
from engine.ladder import ALL_LEVELS, RUNG_LEVELS
from engine.search.race import COMPILED
from game import __version__
from game.cli import arena, bot, judge, records, review
from game.cli.commands import GameCommands
from game.cli.games import COMMANDS
from game.cli.lines import serve
from game.desktop import set_up_process

_LEVELS = f"{', '.join(BOT_LEVELS)}, or {RUNG_LEVELS[0]} to {RUNG_LEVELS[-1]}"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _add_arena(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("first", metavar="A", help=f"{_LEVELS}; or a quoted command that acts as `bot` does")
    parser.add_argument("second", metavar="B", help="likewise")
    parser.add_argument(
        "--pairs",
        type=_positive,
        required=True,
        metavar="N",
        help="sets of cards, each played from both sides or from every seat",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="fixes the cards (default: fresh ones)")
    parser.add_argument(
        "--rules",
        default="presets",
        help="a preset's name, or house rules as JSON; or presets (the default), mixed or family",
    )
    parser.add_argument("--jobs", type=_positive, metavar="N", help="processes (default: one a core)")
    parser.add_argument(
        "--timeout", type=_positive, default=30, metavar="S", help="seconds until a program counts as hung"
    )
    return parser


def _arena(commands: GameCommands, args: argparse.Namespace) -> None:
    rules = (
        args.rules if args.rules in commands.duplicate.mixes else records.rules_argument(commands, args.rules)
    )
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    arena.run(
        arena.Contest(
            commands, (args.first, args.second), args.pairs, seed, rules, args.think_ms, args.timeout
        ),
        args.jobs,
    )


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    """The parser, and the names of its commands."""
    parser = _Parser(
        prog="tieniu",
        description="Shengji, Guandan and Niuniu. With no command, opens the game window.",
        epilog="`tieniu FILE` opens a match record in the window.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")

    command("judge", "rule on positions: one JSON request a line in, one answer a line out")
    play = command("bot", "act as a computer player: one JSON request a line in, one answer a line out")
    play.add_argument("--seed", type=int, metavar="N", help="make the answers repeatable")
    match = command("selfplay", "let computer players play one match and write its record")
    match.add_argument(
        "--deals", type=_positive, required=True, metavar="N", help="stop after N deals at most"
    )
    match.add_argument(
        "--seed", type=int, required=True, metavar="S", help="the same seed gives the same cards"
    )
    match.add_argument(
        "--rules",
        default="{}",
        metavar="JSON",
        help="a preset such as two-decks, or house rules such as '{\"tractors\":true}'",
    )
    match.add_argument("--out", type=Path, required=True, metavar="FILE", help="where to write the record")
    for each in (play, match):
        each.add_argument(
            "--level",
            type=str.lower,
            choices=ALL_LEVELS,
            default="regular",
            metavar="LEVEL",
            help=f"{_LEVELS} (default: %(default)s)",
        )
    check = command("check", "replay a record and print each deal's result")
    grading = command("review", "grade every decision in a record that had a choice")
    for each in (check, grading):
        each.add_argument("file", type=Path, metavar="FILE", help="a match record, 20 MB at most")
    grading.add_argument("--json", action="store_true", help="list every decision, as JSON")
    grading.add_argument(
        "--think-ms",
        type=_positive,
        metavar="N",
        help="the work for each decision (default: the window's)",
    )
    duel = _add_arena(command("arena", "measure two players against each other on duplicate deals"))
    for each in (match, duel):
        each.add_argument(
            "--game",
            type=str.lower,
            choices=COMMANDS,
            default=next(iter(COMMANDS)),
            help="default: %(default)s",
        )
    for each in (play, match, duel):
        each.add_argument(
            "--think-ms",
            type=_positive,
            metavar="N",
            help="master's time for a move (default: the window's)",
        )
    host = command("serve", "host many network tables, with no window")
    host.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="the address to listen on (default: loopback)"
    )
    host.add_argument(
        "--port", type=int, default=7717, metavar="P", help="default: %(default)s; 0 takes any free one"
    )
    host.add_argument(
        "--speed", choices=("slow", "normal", "fast"), default="normal", help="of dealing and of computers"
    )
    host.add_argument(
        "--behind-proxy", action="store_true", help="take guests' addresses from X-Forwarded-For"
    )
    host.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="what browsers open, if it has a name: https://cards.example.org",
    )
    command("selftest", "load every asset, play each game and try the commands, with no window")
    kernel = "compiled" if COMPILED else "not compiled: master will not search"
    for each in (parser, *commands.choices.values()):
        each.add_argument("--version", action="version", version=f"tieniu {__version__} (kernel {kernel})")
    return parser, list(commands.choices)


def _parse(words: Sequence[str]) -> argparse.Namespace:
    """A lone word that is no command is a record, if it could be a file. Otherwise it is a misspelling."""
    parser, commands = _parser()
    if len(words) == 1 and words[0] not in commands and not words[0].startswith("-"):
        path = Path(words[0])
        if path.suffix or path.name != words[0] or os.path.lexists(path):
            return argparse.Namespace(command=None, file=path)
    return parser.parse_args(words, argparse.Namespace(file=None))


def _serve(answer: Callable[[Message], Message]) -> None:
    serve(answer, sys.stdin.buffer, sys.stdout.buffer)


def _run(args: argparse.Namespace) -> int:
    if args.command is None:
        from game.app import run

        return run(args.file)
    if args.command == "selftest":
        from game.selftest import checks

        return checks.run()
    if args.command == "judge":
        _serve(judge.answer)
    elif args.command == "bot":
        _serve(bot.server(args.level, args.seed, args.think_ms))
    elif args.command == "selfplay":
        records.selfplay(
            COMMANDS[args.game], args.deals, args.seed, args.level, args.think_ms, args.rules, args.out
        )
    elif args.command == "arena":
        _arena(COMMANDS[args.game], args)
    elif args.command == "serve":
        from game.cli import hosting

        hosting.serve(args.host, args.port, args.speed, behind_proxy=args.behind_proxy, address=args.address)
    elif args.command == "review":
        review.review(args.file, as_json=args.json, think_ms=args.think_ms)
    else:
        records.check(args.file)
    sys.stdout.flush()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    set_up_process()
    multiprocessing.freeze_support()
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        return _run(args)
    except InputError as error:
        print(f"tieniu {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; without this Python complains again when it flushes at exit.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
