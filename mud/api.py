"""All that a plugin may import. Nothing here is ever removed or changed in meaning.

docs/plugins.md describes it.
"""

from mud.content.fields import Dice
from mud.content.language import ObjectVnum, RoomVnum
from mud.game.parser.table import Args, Refusal
from mud.plugin_host.api import Api
from mud.plugin_host.events import Action, Died, Entered, Left, Moved, Restored, Spoken, Started
from mud.plugin_host.handles import Creature, Item, Mob, Player, Room
from mud.plugin_host.objects import ObjectInfo

__all__ = [
    "Action",
    "Api",
    "Args",
    "Creature",
    "Dice",
    "Died",
    "Entered",
    "Item",
    "Left",
    "Mob",
    "Moved",
    "ObjectInfo",
    "ObjectVnum",
    "Player",
    "Refusal",
    "Restored",
    "Room",
    "RoomVnum",
    "Spoken",
    "Started",
]
