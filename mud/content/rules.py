"""Rules as a builder writes them. What they do is in `mud.rules`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self, cast

from pydantic import Field, GetPydanticSchema, ValidationInfo, create_model, model_validator
from pydantic_core import CoreSchema, core_schema

from mud.content.conditions import Condition
from mud.content.fields import Definition, Line, Lines, Vnum, Word
from mud.content.language import EffectKind, Language

Event = Literal["enter", "give", "show", "social", "attack", "buy", "sell"]
ThingEvent = Literal["enter", "leave", "get", "drop", "use", "examine", "death"]
"""What can happen to a room, an object or a mob."""
Answer = Literal["yes", "no"]
TRIGGERS = ("topic", "answer", "event", "cue", "judged", "command", "every_s")

Path = tuple[str | int, ...]


class Change(NamedTuple):
    """A move of a meter: by an amount, or to one."""

    amount: int
    absolute: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(=?)([+-]?\d{1,9})", text.replace(" ", ""))
        if not found:
            raise ValueError(f'`{text}` is not a change such as +5, -5 or "=50"')
        return cls(int(found[2]), bool(found[1]))

    def applied_to(self, value: int) -> int:
        return self.amount if self.absolute else value + self.amount


MeterChange = Annotated[
    Change,
    GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_after_validator_function(
            Change.parse, core_schema.str_schema(coerce_numbers_to_str=True)
        )
    ),
]


class Effect(NamedTuple):
    """One step of a rule. It has exactly one of these keys."""

    kind: EffectKind
    value: Any

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> CoreSchema:
        return core_schema.with_info_after_validator_function(_effect, core_schema.any_schema())


@lru_cache(maxsize=8)
def effect_model(language: Language) -> type[Definition]:
    """An effect as it is written, which has a key for each effect of the language."""
    keys: dict[str, Any] = {
        # The prefix lets an effect have a name that pydantic uses, such as `copy`.
        f"effect_{name}": (kind.takes | None, Field(None, alias=name, description=kind.meaning))
        for name, kind in language.effects.items()
    }
    return create_model("Effect", __base__=Definition, __doc__=Effect.__doc__, **keys)


def _effect(written: Any, info: ValidationInfo) -> Effect:
    language = cast(Language, info.context)
    values = vars(effect_model(language).model_validate(written, context=language)).values()
    pairs = map(Effect, language.effects.values(), values)
    match [effect for effect in pairs if effect.value is not None]:
        case [effect]:
            return effect
    raise ValueError("an effect has exactly one key: start each with its own `- `")


class Delay(Definition):
    """Effects for later. They are saved; those that need the player wait until they are on."""

    seconds: float = Field(ge=0, le=10**9)
    """Real seconds from now."""
    effects: tuple[Effect, ...] = Field(min_length=1)
    """Run in order."""


class Rule(Definition):
    """Effects, and the one trigger that sets them off."""

    name: Line
    """Unique within its character, room, object or mob."""
    topic: Line | None = None
    """Trigger: the player's line matches this topic."""
    answer: Answer | None = None
    """Trigger: the player agrees to, or refuses, what the rule named by `to` has just offered."""
    event: Literal[Event, ThingEvent] | None = None
    """Trigger: the player does this to the rule's owner. A room has `enter` and `leave`; an object
    `get`, `drop`, `use` and `examine`; a mob `death`; a character `enter` and the rest."""
    cue: Line | None = None
    """Trigger: the character says this sentence, or nearly."""
    judged: Line | None = None
    """Trigger: the Checker finds this statement true of the exchange."""
    command: Lines | None = Field(None, min_length=1)
    """Trigger, in a room: the player types one of these, such as `pull lever`."""
    every_s: float | None = Field(None, ge=0.25, allow_inf_nan=False)
    """Trigger: this many real seconds pass. It fires for each player in the room."""
    to: Line | None = None
    """The rule that an `answer` replies to."""
    object: Vnum | None = None
    """Narrows a `give`, `show`, `buy` or `sell` event to one object."""
    social: Word | None = None
    """Narrows a `social` event to one social, such as `bow`."""
    hint: Line | None = None
    """Tells the character when to say the cue."""
    when: Condition | None = None
    """The rule is passed over unless this holds."""
    gate: Line | None = None
    """While this gate is closed the rule is refused, and not spent."""
    once: bool = False
    """The rule fires only once for each player."""
    effects: tuple[Effect, ...] = Field(min_length=1)
    """Run in order: all of them, or none."""

    @model_validator(mode="after")
    def _has_one_trigger(self) -> Self:
        if sum(getattr(self, trigger) is not None for trigger in TRIGGERS) != 1:
            raise ValueError(f"rule `{self.name}` needs exactly one of {', '.join(TRIGGERS)}")
        if (self.answer is None) != (self.to is None):
            raise ValueError(f"rule `{self.name}` needs both `answer` and `to`, or neither")
        if not all(map(phrase, self.command or ())):
            raise ValueError("a `command` needs a word other than a, an or the")
        return self

    @property
    def rests_on_judgement(self) -> bool:
        return bool(self.cue or self.judged)

    def values_of(self, *effects: str) -> list[Any]:
        """What the rule gives to the built-in effects of these names."""
        return [value for kind, value in self.effects if kind.name in effects and not kind.opaque]


def phrase(line: str) -> str:
    """A typed line or a `command`, less what makes no difference to it."""
    words = line.casefold().rstrip(".!? ").split()
    return " ".join(word for word in words if word not in ("a", "an", "the"))


def placed_effects(entry: Definition | None) -> Iterator[tuple[Path, Effect]]:
    """Every effect of an entry's rules or rewards, delayed ones too, with its path in the entry."""
    yield from _with_delayed(getattr(entry, "rewards", ()), ("rewards",))
    for number, rule in enumerate(getattr(entry, "rules", ())):
        yield from _with_delayed(rule.effects, ("rules", number, "effects"))


def _with_delayed(effects: Sequence[Effect], path: Path) -> Iterator[tuple[Path, Effect]]:
    for number, effect in enumerate(effects):
        yield (*path, number), effect
        if isinstance(effect.value, Delay):
            inner = *path, number, effect.kind.name, "effects"
            yield from _with_delayed(effect.value.effects, inner)
