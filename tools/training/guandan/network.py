"""Train Guandan's network by self-play, for one round. It needs the `training` extra."""

import argparse

from tools.training.guandan.task import GuandanTask
from tools.training.trainer import Trainer, add_arguments


def main() -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), GuandanTask()
    add_arguments(parser)
    parser.add_argument("--horizon", type=int, default=usual.horizon, help="tricks to play on after a move")
    parser.add_argument("--temperature", type=float, default=usual.temperature, help="of the play, in levels")
    args = parser.parse_args()
    Trainer(GuandanTask(args.horizon, args.temperature), args).run()


if __name__ == "__main__":
    main()
