"""What the effects `spawn` and `door` take."""

from typing import Self

from pydantic import Field, model_validator

from mud.content.fields import Definition
from mud.content.language import MobVnum, ObjectVnum, RoomVnum
from mud.content.rooms import Direction, DoorState


class SpawnDef(Definition):
    """A new mob or a new object."""

    mob: MobVnum | None = None
    """The mob. Give this or `object`."""
    object: ObjectVnum | None = None
    """The object."""
    limit: int = Field(5, ge=1, le=100)
    """Nothing appears while the room has this many."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.mob is None) == (self.object is None):
            raise ValueError("`spawn` needs exactly one of mob and object")
        return self


class DoorDef(Definition):
    """A new state for a door, on both of its sides."""

    exit: Direction
    """The exit that has the door."""
    state: DoorState
    """What it becomes. A zone's reset puts a shared door back."""
    room: RoomVnum | None = None
    """The room with that exit. A room's own rule can leave it out."""
