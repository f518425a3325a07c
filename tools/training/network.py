"""Train Shengji's network by self-play, for one round. It needs the `training` extra."""

import argparse

from tools.training.shengji.task import ShengjiTask
from tools.training.trainer import Trainer, add_arguments


def main() -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), ShengjiTask()
    add_arguments(parser)
    parser.add_argument(
        "--branches", type=int, default=usual.branches, help="moves to try at a choice; 1 for none"
    )
    parser.add_argument(
        "--entropy-bonus", type=float, nargs=2, default=usual.entropy_bonus, metavar=("FROM", "TO")
    )
    parser.add_argument(
        "--critic-rate", type=float, default=usual.critic_rate, help="as a share of the policy's"
    )
    args = parser.parse_args()
    Trainer(ShengjiTask(args.branches, args.entropy_bonus, args.critic_rate), args).run()


if __name__ == "__main__":
    main()
