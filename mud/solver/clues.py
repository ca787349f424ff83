"""Which facts the story waits on, and which a player may do without."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mud.content.clauses import Clause, Query, atoms
from mud.content.world import World
from mud.rules import catalog
from mud.rules.state import Var, variable
from mud.solver.needs import needs_of_exit, needs_of_rule
from mud.solver.placed_rules import PlacedRule, placed_at
from mud.solver.variables import written_by

_GOAL = Var("goal")


def facts_that_lead_on(world: World) -> set[tuple[int, str]]:
    """By vnum and name, those on some way to an ending, a quest, a gate or a guarded exit.

    A fact is on the way if a step needs it told, or if taking a step tells it. It is judged by
    what is written, with no play, so there may be another way round.
    """
    before: defaultdict[Var, set[Var]] = defaultdict(set)
    for room in world.rooms.values():
        for way, exit in room.exits.items():
            if exit.when or exit.state == "locked":
                before[_GOAL].update(*(_wanted(n.clause, 0) for n in needs_of_exit(room, way)))
    for mob, character in world.characters.items():
        for name, fact in character.facts.items():
            if fact.when:
                before[Var("told", mob, name)].update(_wanted(fact.when.clause, mob))
    for site in catalog.sites(world):
        for placed in placed_at(world, site):
            _add_rule(placed, before)
    return {(var.vnum, var.name) for var in _behind(_GOAL, before) if var.kind == "told"}


def _add_rule(placed: PlacedRule, before: defaultdict[Var, set[Var]]) -> None:
    scope, rule = placed.scope, placed.scope.rule
    needed = {var for need in needs_of_rule(placed) for var in _wanted(need.clause, scope.mob)}
    raised = {var for var, is_raised in written_by(placed.steps) if is_raised}
    told = {var for var in raised if var.kind == "told"}
    if rule.topic:
        told |= {Var("told", scope.mob, name) for name in scope.character.topics[rule.topic].facts}
    if rule.gate or scope.home.section == "quests" or any(v.kind == "ending" for v in raised):
        raised.add(_GOAL)
    for var in raised:
        # Many things move a meter, so none of them is a place to be stuck.
        if var.kind != "meter":
            before[var] |= needed if var.kind == "told" else needed | told


def _wanted(clause: Clause, mob: int) -> Iterator[Var]:
    for atom in atoms(clause):
        if not isinstance(atom, Query) or atom.wanted:
            yield from (variable(term, mob) for term in atom.terms)


def _behind(goal: Var, before: defaultdict[Var, set[Var]]) -> Iterable[Var]:
    found, pending = {goal}, [goal]
    while pending:
        new = before[pending.pop()] - found
        found |= new
        pending += new
    return found
