"""A player's side of an exchange: something said, or something done."""

import time
from dataclasses import dataclass, field

from mud.content.markup import plain
from mud.game.events import Action, Deed, Manner
from mud.game.state.entities import Creature, Mob
from mud.npc.rules import Ruling


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str
    manner: Manner = "say"
    ruling: Ruling | None = None
    """For an action, what its rules did. They run at once, while the rest may have to wait."""
    heard_at: float = field(default_factory=time.monotonic)

    @classmethod
    def of(cls, action: Action, witness: Mob, ruling: Ruling) -> "Line":
        return cls(f"*{describe(action, witness)}*", ruling=ruling)


def describe(action: Action, witness: Mob) -> str:
    """An action as a character saw it. Other players go unnamed, as in every prompt."""
    target = action.target
    whom = _whom(target, witness)
    thing = action.item.name if action.item else f"{action.gold} gold"
    phrases = {
        "enter": "came in",
        "give": f"offered {whom} {thing}",
        "show": f"showed {whom} {thing}",
        "social": f"made a gesture{f' at {whom}' if target else ''}: {action.social}",
        "attack": f"attacked {whom}",
        "buy": f"bought {thing} from {whom}",
        "sell": f"sold {thing} to {whom}",
    }
    return plain(phrases[action.event])


def describe_deed(deed: Deed, witness: Mob) -> str:
    whom = "themself" if deed.target is deed.actor else _whom(deed.target, witness)
    return plain(deed.text.replace("{target}", whom))


def _whom(target: Creature | None, witness: Mob) -> str:
    return "you" if target is witness else target.name if isinstance(target, Mob) else "someone"
