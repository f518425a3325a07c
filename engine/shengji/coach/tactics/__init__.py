"""The things that players say, each with its lesson and its condition. docs/teaching.md explains the list."""

from engine.shengji.coach.tactics import leading, opening, winning, yielding
from engine.shengji.coach.tactics.tactic import Tactic

# The most telling come first.
_MEMBERS = (it for module in (opening, leading, winning, yielding) for it in vars(module).values())
TACTICS = {it.name: it for it in _MEMBERS if isinstance(it, Tactic)}
