"""Which of the story's variables each condition reads, and each rule changes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mud.content.clauses import Clause, atoms
from mud.content.conditions import Condition
from mud.content.rooms import Hint
from mud.content.world import World
from mud.rules.state import Var, variable
from mud.rules.steps import Add, MoveTo, Only, Record, Set, Step

Path = tuple[str | int, ...]

PLACE = Var("place")


class Written(NamedTuple):
    """A condition, and where it stands."""

    condition: Condition
    mob: int
    """Whose meters and modes it means; 0 outside a character, where it can name none."""
    path: Path
    subject: str


def variables_of(clause: Clause, mob: int) -> list[Var]:
    return [variable(term, mob) for atom in atoms(clause) for term in atom.terms]


def read_by(condition: Condition | None, mob: int) -> set[Var]:
    return {*variables_of(condition.clause, mob)} if condition else set()


def written_by(steps: Iterable[Step]) -> Iterator[tuple[Var, bool]]:
    """Each variable that the steps change, and whether they raise or set it."""
    for step in steps:
        match step:
            case Set(var, str(word)):
                yield var, word != "locked"
            case Set(var, int(value)) | Add(var, value):
                yield var, value > 0
            case Only(_, guarded):
                yield from written_by(guarded)
            case MoveTo(room):
                yield Var("room", room), True
            case Record("ending", text):
                yield Var("ending", 0, text), True


def _in_hints(world: World) -> Iterator[Written]:
    lists: dict[Path, tuple[Hint, ...]] = {("world",): world.info.hints}
    lists |= {("zones", zone.vnum): zone.hints for zone in world.zones.values()}
    for owner, hints in lists.items():
        for number, hint in enumerate(hints):
            if hint.when:
                yield Written(hint.when, 0, (*owner, "hints", number, "when"), "a hint")


def conditions_of(world: World) -> Iterator[Written]:
    yield from _in_hints(world)
    yield from _outside_characters(world)
    yield from _in_characters(world)


def _outside_characters(world: World) -> Iterator[Written]:
    for section, noun, entries in (
        ("rumours", "rumour", world.rumours),
        ("lore", "lore", world.lore),
    ):
        for name, entry in entries.items():
            if entry.when:
                yield Written(entry.when, 0, (section, name, "when"), f"{noun} `{name}`")
    for room in world.rooms.values():
        for way, exit in room.exits.items():
            if exit.when:
                path = ("rooms", room.vnum, "exits", way, "when")
                yield Written(exit.when, 0, path, f"the exit {way} from room {room.vnum}")


def _in_characters(world: World) -> Iterator[Written]:
    for mob, character in world.characters.items():
        parts: list[tuple[str, str | int, Condition | None, str]] = [
            *(("beats", n, beat.when, "a beat") for n, beat in enumerate(character.beats)),
            *(("remarks", n, r.when, "a remark") for n, r in enumerate(character.remarks)),
            *(("chats", n, chat.when, "a chat") for n, chat in enumerate(character.chats)),
            *(("facts", key, fact.when, f"fact `{key}`") for key, fact in character.facts.items()),
            *(("gates", key, gate.when, f"gate `{key}`") for key, gate in character.gates.items()),
            *(("rules", n, r.when, f"rule `{r.name}`") for n, r in enumerate(character.rules)),
        ]
        for table, key, when, subject in parts:
            if when:
                yield Written(when, mob, ("characters", mob, table, key, "when"), subject)
