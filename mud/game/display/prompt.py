"""A player's own prompt, such as `{hp}/{maxhp}hp>`."""

import re

from mud.game.state.entities import Player

GAUGES = "on"
"""The prompt that shows hit points and every plugin's gauge."""
CODE = re.compile(r"\{(\w+)\}")


def prompt_of(player: Player) -> str:
    """For a player who has chosen one. A value that they do not have is shown as a dash."""
    template = player.preferences.prompt
    if template == GAUGES:
        shown = (f"{now}/{most} {name}" for name, (now, most) in gauges(player).items())
        return f"{', '.join(shown)} > "
    known = values(player)
    return CODE.sub(lambda code: str(known.get(code[1], "-")), template) + " "


def values(player: Player) -> dict[str, int]:
    found = {}
    for name, (now, most) in gauges(player).items():
        found[name], found[f"max{name}"] = now, most
    return found | {"gold": player.gold, "level": player.level, "xp": player.experience}


def gauges(player: Player) -> dict[str, tuple[int, int]]:
    added = {name: pair for name, read in player.game.gauges.items() if (pair := read(player))}
    return {"hp": (player.hp, player.max_hp), **added}
