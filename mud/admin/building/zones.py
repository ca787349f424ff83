"""The limit that `assign` puts on a builder."""

from collections.abc import Collection

from mud.game.parser.table import Refusal
from mud.game.state.entities import Role
from mud.game.state.game_state import GameState


def check_zones(game: GameState, builder: int, role: Role, zones: Collection[int | None]) -> None:
    """None stands for what is in no zone."""
    allowed = game.saved.builder_zones.get(builder)
    if role is not Role.ADMIN and allowed is not None and not {*zones} <= {*allowed}:
        raise Refusal(f"That is outside your zones: {', '.join(map(str, allowed))}.")
