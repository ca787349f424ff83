"""The story's state as named variables, and which of them each condition and effect touches."""

from collections.abc import Iterator
from typing import NamedTuple

from mud.content.clauses import Atom, Comparison
from mud.content.conditions import BUILT_IN, Condition
from mud.content.rules import Rule
from mud.content.world import World

Path = tuple[str | int, ...]


class Var(NamedTuple):
    kind: str
    """Such as `flag`, `told`, `mode`, `meter`, `has`, `spent`, `gate`, `room` or `ending`."""
    vnum: int = 0
    """The character, object or room, where there is one."""
    name: str = ""


GOLD, ALONE, TIME, PLACE = Var("gold"), Var("alone"), Var("time_of_day"), Var("place")


class Written(NamedTuple):
    """A condition, and where it stands."""

    condition: Condition
    mob: int
    """Whose meters and modes it means; 0 outside a character, where it can name none."""
    path: Path
    subject: str


def named(name: str, mob: int) -> Var:
    return Var(name) if name in BUILT_IN else Var("meter", mob, name)


def called(function: str, mob: int, *arguments: str | int) -> Var:
    match function, arguments:
        case "has", [int(vnum)]:
            return Var("has", vnum)
        case "flag", [str(name)]:
            return Var("flag", 0, name)
        case "told", [str(fact), int(teller)]:
            return Var("told", teller, fact)
        case _, [str(name)]:
            return Var(function, mob, name)
    return ALONE


def variables_of(atom: Atom, mob: int) -> list[Var]:
    if isinstance(atom, Comparison):
        return [named(name, mob) for name in atom.names]
    return [called(atom.function, mob, *atom.arguments)]


def read_by(condition: Condition | None, mob: int) -> set[Var]:
    atoms = condition.atoms if condition else ()
    return {var for atom in atoms for var in variables_of(atom, mob)}


def written_by(rule: Rule, mob: int) -> Iterator[tuple[Var, bool]]:
    """Each variable that a rule's effects change, and whether they raise or set it."""
    for effect in rule.effects:
        match effect.step:
            case "give" | "take" as kind, vnum:
                yield Var("has", vnum), kind == "give"
            case "gold", amount:
                yield GOLD, amount > 0
            case "meter", changes:
                for name, change in changes.items():
                    yield Var("meter", mob, name), change.absolute or change.amount > 0
            case "tell_fact" | "add_mode" | "remove_mode" as kind, name:
                var = Var("told" if kind == "tell_fact" else "mode", mob, name)
                yield var, kind != "remove_mode"
            case "set_flag" | "clear_flag" as kind, name:
                yield Var("flag", 0, name), kind == "set_flag"
            case "move", vnum:
                yield Var("room", vnum), True
            case "ending", text:
                yield Var("ending", 0, text), True


def conditions_of(world: World) -> Iterator[Written]:
    for number, hint in enumerate(world.info.hints):
        if hint.when:
            yield Written(hint.when, 0, ("world", "hints", number, "when"), "a hint")
    for room in world.rooms.values():
        for way, exit in room.exits.items():
            if exit.when:
                path = ("rooms", room.vnum, "exits", way, "when")
                yield Written(exit.when, 0, path, f"the exit {way} from room {room.vnum}")
    for mob, character in world.characters.items():
        parts: list[tuple[str, str | int, Condition | None, str]] = [
            *(("beats", n, beat.when, "a beat") for n, beat in enumerate(character.beats)),
            *(("facts", key, fact.when, f"fact `{key}`") for key, fact in character.facts.items()),
            *(("gates", key, gate.when, f"gate `{key}`") for key, gate in character.gates.items()),
            *(("rules", n, r.when, f"rule `{r.name}`") for n, r in enumerate(character.rules)),
        ]
        for table, key, when, subject in parts:
            if when:
                yield Written(when, mob, ("characters", mob, table, key, "when"), subject)


def rests_on_judgement(rule: Rule) -> bool:
    return bool(rule.cue or rule.judged)
