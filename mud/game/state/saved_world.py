"""All that outlasts a restart and belongs to no player, as one versioned JSON document."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from mud.game.settings import Registration
from mud.game.state.delays import Delayed
from mud.game.state.entities import PluginData
from mud.game.state.saves import UnreadableSave


class SavedWorld(BaseModel):
    """Whoever changes it calls `game.changed()`."""

    version: Literal[1]
    plugin_data: PluginData = {}
    motd: str = ""
    wizlock: bool = False
    registration: Registration | None = None
    """None leaves it to the setting."""
    scripted: set[int] = set()
    """The characters for whom no model speaks."""
    builder_zones: dict[int, list[int]] = {}
    """By account, for the builders who are limited."""
    flags: set[str] = set()
    delayed: list[Delayed] = []
    """The effects that need no player, the soonest first."""


def restore_world(document: str | None) -> SavedWorld:
    try:
        return SavedWorld.model_validate_json(document) if document else SavedWorld(version=1)
    except ValidationError as error:
        raise UnreadableSave(
            "The saved world cannot be read: it is damaged, or a newer version of Parley wrote it. "
            "Upgrade Parley, or restore a backup."
        ) from error
