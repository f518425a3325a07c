"""What a game gives `selfplay`, `bot`, `review` and `arena`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engine.duplicate import Duplicate
from engine.jsondata import Message
from engine.review import Verdict
from game.plugin import GamePlugin
from game.rooms.reviewer import Reviewer


class GameCommands(NamedTuple):
    """`new_match` is given the rules and the most deals. Whatever reads outside data raises InputError.

    `illegality` says why a seat's view rules an action out, and is empty for a legal one. `review_keys` are
    the game's own part of a decision in the JSON of `review`.
    """

    game: GamePlugin
    duplicate: Duplicate
    presets: Mapping[str, Any]
    parse_rules: Callable[[Message], Any]
    new_match: Callable[[Any, int], Any]
    view_from_request: Callable[[Message], Any]
    request_from_view: Callable[[Any], Message]
    action_from_answer: Callable[[object, Any], Any]
    answer_from_action: Callable[[Any], Message]
    illegality: Callable[[Any, Any], str]
    reviewer: Reviewer
    review_keys: Callable[[Any, Verdict], Message]

    def bot_server(
        self, level: str, seed: int | None, think_ms: int | None = None
    ) -> Callable[[Message], Message]:
        """`tieniu bot`, which keeps nothing between requests."""
        bot = self.game.make_bot(level, seed, think_ms)
        return lambda request: self.answer_from_action(bot.choose(self.view_from_request(request)))
