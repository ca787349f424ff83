"""What time does to a player: wounds heal, lights burn down, and mobs take notice."""

import math
from collections.abc import Callable

from mud.content.markup import capitalised
from mud.game.living import behaviour
from mud.game.mechanics import rules
from mud.game.state import equipment
from mud.game.state.entities import Player, Position

NOTICED_EVERY_S = 4.0
HEALS_EVERY_S = 10.0
QUESTS_EVERY_S = 2.0
"""Commands and rules update quests at once. This is for deadlines, and for what others do."""
_HEALING = {
    Position.STANDING: 0.03,
    Position.SITTING: 0.05,
    Position.RESTING: 0.08,
    Position.SLEEPING: 0.12,
}


def start(player: Player) -> None:
    _repeat(player, behaviour.menace, NOTICED_EVERY_S)
    _repeat(player, rules.update_quests, QUESTS_EVERY_S)
    _repeat(player, _heal, HEALS_EVERY_S)
    _repeat(player, _recover_belongings, HEALS_EVERY_S)
    _repeat(player, _burn_light, player.game.clock.hour_s)


def _repeat(player: Player, chore: Callable[[Player], None], interval: float) -> None:
    def job() -> float | None:
        if not player.in_game:
            return None
        chore(player)
        return interval

    player.game.schedule.after(interval, job)


def _heal(player: Player) -> None:
    """Food and drink speed healing. Going without never harms, so no story needs to supply them."""
    if player.hp >= player.max_hp or player.foe:
        return
    now = player.game.clock.now()
    comfort = 1 + 0.5 * (player.fed_until > now) + 0.5 * (player.watered_until > now)
    gain = math.ceil(player.max_hp * _HEALING[player.position] * comfort)
    player.hp = min(player.max_hp, player.hp + gain)
    player.changed()


def _burn_light(player: Player) -> None:
    light = equipment.in_slot(player, "light")
    if not (light and light.charge and player.link):
        return
    light.charge -= 1
    light.changed()
    if light.charge <= 1:
        fate = "is burning low" if light.charge else "has gone out"
        player.show(f"{capitalised(light.name)} {fate}.")


def _recover_belongings(player: Player) -> None:
    """The room where something lies may be one that the player can never reach again."""
    game = player.game
    for item in player.left_behind:
        if not 0 < item.due <= game.clock.now():
            continue
        item.due = 0
        if item.type == "corpse":
            item.move_to(game.start_room)
            player.show(f"Someone has carried your corpse to {game.start_room.name}.")
        else:
            item.move_to(player)
            player.show(f"You find that you have {item.name} again.")
