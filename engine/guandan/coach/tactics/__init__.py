"""The things that players say, each with its condition. docs/teaching.md explains the list."""

from engine.guandan.coach.tactics import beating, ending, keeping, leading
from engine.guandan.coach.tactics.tactic import Tactic

# The most telling come first.
_MEMBERS = (it for module in (ending, keeping, leading, beating) for it in vars(module).values())
TACTICS = {it.name: it for it in _MEMBERS if isinstance(it, Tactic)}
