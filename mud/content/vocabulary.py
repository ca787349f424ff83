"""The words for flags, types and terrain. Those of Circle stand in the order of their numbers."""

CIRCLE_ROOM_FLAGS = (
    "dark", "death", "nomob", "indoors", "peaceful", "soundproof", "notrack", "nomagic",
    "tunnel", "private", "staff",
)  # fmt: skip
ROOM_FLAGS = (*CIRCLE_ROOM_FLAGS, "secret")
MOB_FLAGS = (
    "sentinel", "protected", "aggressive", "stay_zone", "wimpy", "scavenger", "helper", "memory",
    "ai", "secret",
)  # fmt: skip
OBJECT_FLAGS = ("notake", "nodrop", "nosell", "glow", "hum", "poisoned")
CIRCLE_OBJECT_TYPES = (
    "other", "light", "scroll", "wand", "staff", "weapon", "furniture", "other", "treasure",
    "armor", "potion", "worn", "other", "trash", "other", "container", "note", "drink", "key",
    "food", "money", "pen", "boat", "fountain",
)  # fmt: skip
OBJECT_TYPES = (*CIRCLE_OBJECT_TYPES, "board", "bank")
SECTORS = (
    "inside", "city", "field", "forest", "hills", "mountain", "water", "deep_water", "air",
    "underwater",
)  # fmt: skip
