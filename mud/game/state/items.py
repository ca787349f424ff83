"""Live objects, and what can hold them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from mud.content.objects import ObjectDef
from mud.content.rooms import DoorState

if TYPE_CHECKING:
    from mud.game.state.entities import Player


class Holder:
    """Anything that items can be in."""

    __slots__ = ("items",)

    def __init__(self) -> None:
        self.items: list[Item] = []

    def all_items(self) -> Iterator[Item]:
        for item in self.items:
            yield item
            yield from item.all_items()

    def changed(self) -> None:
        """Note that something worth saving is different."""


class Item(Holder):
    __slots__ = (
        "charge",
        "definition",
        "due",
        "for_sale",
        "holder",
        "lid",
        "liquid",
        "owner",
        "slot",
    )

    def __init__(self, definition: ObjectDef) -> None:
        super().__init__()
        self.definition = definition
        self.holder: Holder | None = None
        self.slot = ""
        """Where its holder wears it, if they do."""
        self.lid = definition.lid
        self.charge = _first_charge(definition)
        """The hours left in a light, sips in a drink or uses in a wand; None is endless."""
        self.liquid = definition.liquid
        self.owner: Player | None = None
        """Whose personal copy or corpse it is. It is saved with them wherever it lies."""
        self.due = 0.0
        """When an owned item that lies in a room is brought back within its owner's reach."""
        self.for_sale = False

    @property
    def vnum(self) -> int:
        return self.definition.vnum

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.definition.keywords

    @property
    def type(self) -> str:
        return self.definition.type

    @property
    def is_container(self) -> bool:
        return self.type in ("container", "corpse") or bool(self.definition.contains or self.lid)

    @property
    def is_original(self) -> bool:
        """It is a personal object where the builder put it, of which each finder gets a copy."""
        return self.definition.personal and self.owner is None

    @property
    def holds_original(self) -> bool:
        """It is, or contains, an original: moving it would spoil the story for others."""
        return self.is_original or any(item.holds_original for item in self.items)

    @property
    def weight(self) -> int:
        return self.definition.weight + sum(item.weight for item in self.items)

    @property
    def root(self) -> Holder | None:
        """The room or creature that it is in, through any containers."""
        return self.holder.root if isinstance(self.holder, Item) else self.holder

    @property
    def depth(self) -> int:
        """How many containers it is inside."""
        return 1 + self.holder.depth if isinstance(self.holder, Item) else 0

    def move_to(self, holder: Holder | None) -> None:
        if self.holder:
            self.holder.items.remove(self)
        self.changed()
        self.holder, self.slot, self.for_sale = holder, "", False
        if holder:
            holder.items.append(self)
        self.changed()

    def changed(self) -> None:
        if self.owner:
            self.owner.changed()
        elif self.holder:
            self.holder.changed()


class SavedItem(BaseModel):
    what: int | Literal["coins", "corpse"]
    """A vnum, or one of the things that have none."""
    coins: int = 0
    slot: str = ""
    lid: DoorState | None = None
    charge: int | None = None
    liquid: str = ""
    """Only if it was refilled with another."""
    contents: tuple[SavedItem, ...] = ()
    room: int | None = None
    """Where it lies, if it is not carried."""
    due: float = 0.0
    spare: bool = False
    """It replaces a personal copy, if that is lost while the world treats it as ordinary."""


def _first_charge(definition: ObjectDef) -> int | None:
    if definition.type == "light":
        return definition.hours
    if definition.type == "drink":
        return definition.capacity if definition.sips is None else definition.sips
    return definition.charges
