"""All that rules know of one player, under the names by which `story` changes it."""

from collections.abc import Iterable, Iterator

from mud.content.characters import Character
from mud.content.markup import paint, plain
from mud.game.display.quests import quest_views
from mud.game.display.rumours import claim
from mud.game.parser.durations import span
from mud.game.state.entities import Player
from mud.game.state.rooms import Room
from mud.game.state.situation import Situation
from mud.rules.state import NO_MOB, Var

RUMOURS_SHOWN = RULES_SHOWN = 8


def summary(player: Player) -> list[str]:
    story, world, situation = player.story, player.game.world, Situation(player)
    away = "" if player.is_present else " (away)"
    standings = {name: situation[Var("standing", 0, name)] for name in world.factions}
    about = [*map(claim, player.game.rumours.about(player.id))]
    lines = [
        paint(f"{player.name}{away}, in {plain(player.room.name)} [{player.room.vnum}]", "title"),
        f"Level {player.level}, xp {player.experience}, hp {player.hp} of {player.max_hp}, "
        f"gold {player.gold}, bank {player.banked}",
        f"Flags: {', '.join(sorted(story.flags)) or 'none'}",
        *_row("The world's flags", sorted(player.game.saved.flags)),
        *_row("Standing", (f"{name} {value}" for name, value in standings.items() if value)),
        *_row("Spent", situation.names_set("spent", NO_MOB)),
        *_row("Group", (mate.name for mate in player.group)),
        *_row("Carrying", {f"{plain(i.name)} [{i.vnum}]": None for i in player.all_items()}),
        *_row("Personal objects not carried", _lost(player)),
        *_quests(player),
    ]
    for vnum, character in world.characters.items():
        if vnum in story.relationships:
            lines += _with_character(player, character)
    lines += _row("Rumours about them", about[-RUMOURS_SHOWN:])
    if rules := player.rule_log.lines()[-RULES_SHOWN:]:
        lines += ["The latest rules that they set off:", *(f"  {line}" for line in rules)]
    return [*lines, paint("'help story' says how to change any of it.", "hint")]


def _row(label: str, parts: Iterable[str]) -> list[str]:
    """Nothing, if there are no parts."""
    return [f"{label}: {text}"] if (text := ", ".join(parts)) else []


def _lost(player: Player) -> Iterator[str]:
    objects = player.game.world.objects
    places = {item.vnum: item.root for item in player.owned}
    for vnum in sorted(player.found & objects.keys()):
        if (place := places.get(vnum)) is not player:
            where = f"in room {place.vnum}" if isinstance(place, Room) else "gone"
            yield f"{plain(objects[vnum].name)} [{vnum}] ({where})"


def _quests(player: Player) -> Iterator[str]:
    for view in quest_views(player):
        left = "" if view.seconds_left is None else f", {span(view.seconds_left)} left"
        yield f"Quest {view.name} ({view.title}): {view.status}{left}"
        steps = player.game.world.quests[view.name].steps if view.status == "active" else ()
        for number, (step, written) in enumerate(zip(view.steps, steps, strict=False), 1):
            state = "done" if step.done else f"needs {written.done.source}"
            yield f"  {number}. {step.text} ({state})"


def _with_character(player: Player, character: Character) -> Iterator[str]:
    situation, world, vnum = Situation(player, character), player.game.world, character.mob
    known = situation.relationship
    yield f"{plain(world.mobs[vnum].name)} [{vnum}]: {known.exchanges} exchange(s)"
    yield from _row("  Meters", (f"{m} {known.meter(character, m)}" for m in character.meters))
    yield from _row("  Modes", filter(situation.in_mode, character.modes))
    yield from _row("  Facts told", known.told)
    yield from _row("  Spent", known.spent)
    rumours = (*world.rumours, *world.started_rumours)
    yield from _row("  Rumours told", (r for r in rumours if situation[Var("heard_from", vnum, r)]))
    for name, fact in character.facts.items():
        if fact.when and name not in known.told and not situation.holds(fact.when):
            yield f"  Fact {name} needs {fact.when.source}"
    for name, gate in character.gates.items():
        if not situation.holds(gate.when):
            yield f"  Gate {name} needs {gate.when.source}"
