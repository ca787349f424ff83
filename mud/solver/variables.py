"""Which of the story's variables each condition reads, and each rule changes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mud.content.clauses import Clause, atoms
from mud.content.conditions import Condition
from mud.content.rooms import Hint
from mud.content.rules import Path as Path
from mud.content.world import World
from mud.rules.state import Var, variable
from mud.rules.steps import Add, Later, MoveTo, Only, Record, Set, Spawn, Step

PLACE = Var("place")


class Written(NamedTuple):
    """A condition, and where it stands."""

    condition: Condition
    mob: int
    """Whose meters and modes it means; 0 outside a character, where it can name none."""
    path: Path
    subject: str

    @property
    def is_a_lock(self) -> bool:
        """It guards a part of the story, and not only what is said on the side."""
        return {"hints", "beats", "remarks", "chats"}.isdisjoint(self.path[:3])


def here_var(mob: int) -> Var:
    return Var("here", mob)


def lying(vnum: int) -> Var:
    """An object that a rule has made, or that the player has dropped."""
    return Var("lying", vnum)


def waiting_for(later: Later) -> Var:
    return Var("waiting", 0, f"{later.site} {later.rule.name}")


def mark_of(step: Later | Spawn) -> Var:
    """The variable in which a play keeps the room where this step was taken."""
    if isinstance(step, Later):
        return waiting_for(step)
    return here_var(step.vnum) if step.kind == "mob" else lying(step.vnum)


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
            case Later() | Spawn():
                yield mark_of(step), True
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
    for section in ("rooms", "objects", "mobs"):
        for vnum, owner in getattr(world, section).items():
            for number, rule in enumerate(owner.rules):
                if rule.when:
                    path = (section, vnum, "rules", number, "when")
                    yield Written(rule.when, 0, path, f"rule `{rule.name}`")
    for name, quest in world.quests.items():
        for number, step in enumerate(quest.steps):
            subject = f"step {number + 1} of quest `{name}`"
            yield Written(step.done, 0, ("quests", name, "steps", number, "done"), subject)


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
