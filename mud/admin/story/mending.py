"""Changing a player's progress by hand. It sets off no rule, but for those of quests."""

from collections.abc import Collection
from difflib import get_close_matches

from mud.content.characters import Character
from mud.content.factions import HIGHEST_STANDING, LOWEST_STANDING
from mud.content.language import EffectKind
from mud.content.markup import plain
from mud.content.rules import placed_effects
from mud.content.world import World
from mud.game.display import quests
from mud.game.parser.english import number
from mud.game.parser.naming import the_vnum
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player
from mud.game.state.situation import Situation
from mud.rules.effects import set_flag, set_world_flag
from mud.rules.rumours import marks_of_hearing
from mud.rules.state import NO_MOB, Var
from mud.rules.steps import Site

CHOICES_SHOWN = 20


def mend(player: Player, change: str) -> str:
    """Make one change, as `help story` words them, and say what was done."""
    kind, *words = change.split()
    world = player.game.world
    match kind.lower(), *words:
        case "give", *name if name:
            return _give(player, the_vnum(" ".join(name), world.objects, "object"))
        case "flag", *name, value if name:
            flag = _flag(world, name, set_flag, player.story.flags)
            Situation(player)[Var("flag", 0, flag)] = _switch(value)
        case "world", *name, value if name:
            flag = _flag(world, name, set_world_flag, player.game.saved.flags)
            player.game.set_flag(flag, _switch(value))
            return f"For everyone, the world's flag {flag} is now {value}."
        case "standing", *name, value if name:
            var = Var("standing", 0, _one_of(world.factions, name, "faction"))
            Situation(player)[var] = _within(value, LOWEST_STANDING, HIGHEST_STANDING)
        case "quest", *name, value if name:
            _quest(player, _one_of(world.quests, name, "quest"), value)
        case "step", *name, step, value if name:
            _step(player, _one_of(world.quests, name, "quest"), step, _switch(value))
        case "spent", "room" | "object" | "mob" as section, vnum, *name, value if name:
            _spend(player, Site(f"{section}s", number(vnum) or 0), name, _switch(value))
        case "meter" | "fact" | "mode" | "spent" | "rumour" as what, who, *name, value if name:
            _with_character(player, world.characters[character_vnum(world, who)], what, name, value)
        case _:
            raise Refusal("That is no change that I know. 'help story' lists them.")
    return f"For {player.name}, {' '.join([kind.lower(), *words[:-1]])} is now {words[-1]}."


def _give(player: Player, vnum: int) -> str:
    """A personal object that they have left somewhere is fetched, so there is never a second."""
    thing = player.game.world.objects[vnum]
    if "notake" in thing.flags:
        raise Refusal("That cannot be carried.")
    if thing.personal and player.has(vnum):
        raise Refusal(f"{player.name} has it already.")
    player.game.create_item(vnum, player)
    player.show(f"The staff have given you {thing.name}.")
    return f"{player.name} now has {plain(thing.name)}."


def _flag(world: World, words: list[str], setter: EffectKind, already_on: set[str]) -> str:
    """One that only a plugin or a condition uses cannot be told from a slip, so it is quoted."""
    name = " ".join(words)
    if len(name) > 2 and name[0] == name[-1] == '"':
        return name[1:-1]
    tables = (world.characters, world.rooms, world.objects, world.mobs)
    owners = [own for table in tables for own in table.values() if own.rules]
    effects = (e for own in (*owners, *world.quests.values()) for _, e in placed_effects(own))
    known = {value for kind, value in effects if kind is setter} | already_on
    if name not in known:
        guess = "".join(f" Did you mean {near}?" for near in get_close_matches(name, known, 1))
        raise Refusal(f'No rule sets that flag.{guess} To set it anyway, write it as "{name}".')
    return name


def _quest(player: Player, name: str, status: str) -> None:
    """`active` starts it afresh. `done` leaves its rewards to be paid, as its last step would."""
    situation, story, var = Situation(player), player.story, Var("quest", 0, name)
    status = _one_of(("none", "active", "done", "failed"), [status], "state")
    if status == "none":
        story.quests.pop(name, None)
        story.journal = [entry for entry in story.journal if entry.quest != name]
        return
    if status != "active" and situation[var] == status:
        raise Refusal(f"That quest is {status} already.")
    if status == "active" or name not in story.quests:
        situation[var] = "active"
    story.quests[name].settled = status == "failed"
    if status != "active":
        situation[var] = status
    quests.announce(player, name, None)


def _step(player: Player, name: str, word: str, on: bool) -> None:
    situation = Situation(player)
    if situation[Var("quest", 0, name)] != "active":
        raise Refusal(f"That quest is not active. Try: story {player.name} quest {name} active")
    step = _within(word, 1, len(player.game.world.quests[name].steps))
    situation[Var("step", step - 1, name)] = on


def _spend(player: Player, site: Site, name: list[str], on: bool) -> None:
    if not (owner := getattr(player.game.world, site.section).get(site.key)):
        raise Refusal(f"There is no {site}.")
    rule = _one_of([rule.name for rule in owner.rules], name, "rule")
    Situation(player)[Var("spent", NO_MOB, f"{site} {rule}")] = on


def _with_character(
    player: Player, character: Character, what: str, words: list[str], value: str
) -> None:
    situation, world, mob = Situation(player, character), player.game.world, character.mob
    names: dict[str, Collection[str]] = {
        "meter": character.meters,
        "fact": character.facts,
        "mode": character.modes,
        "spent": [rule.name for rule in character.rules],
        "rumour": [*world.rumours, *world.started_rumours],
    }
    name = _one_of(names[what], words, "rule" if what == "spent" else what)
    if what == "meter":
        meter = character.meters[name]
        situation[Var(what, mob, name)] = _within(value, meter.min, meter.max)
    elif what == "rumour":
        from_them, from_anyone = marks_of_hearing(name, mob)
        situation[from_them] = _switch(value)
        tellings = (marks_of_hearing(name, teller)[0] for teller in world.characters)
        situation[from_anyone] = any(situation[var] for var in tellings)
    else:
        situation[Var("told" if what == "fact" else what, mob, name)] = _switch(value)
    player.story.relationship(character, situation.now)


def character_vnum(world: World, text: str) -> int:
    return the_vnum(text, {vnum: world.mobs[vnum] for vnum in world.characters}, "character")


def _one_of(choices: Collection[str], words: list[str], what: str) -> str:
    typed = " ".join(words)
    for choice in sorted(choices, key=lambda choice: choice != typed):
        if choice.lower() == typed.lower():
            return choice
    nearest = get_close_matches(typed, choices, CHOICES_SHOWN, cutoff=0)
    raise Refusal(f"There is no {what} '{typed}'. There are: {', '.join(nearest) or 'none'}.")


def _switch(word: str) -> bool:
    if word.lower() not in ("on", "off"):
        raise Refusal("End with 'on' or 'off'.")
    return word.lower() == "on"


def _within(word: str, low: int, high: int) -> int:
    if word.startswith("+") or (value := number(word)) is None or not low <= value <= high:
        raise Refusal(f"Give a number from {low} to {high}.")
    return value
