"""Commands for builders and admins that act on the live game."""

from collections.abc import Mapping

from mud.content.markup import capitalised, plain
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.display.pager import page
from mud.game.living import behaviour
from mud.game.mechanics import carrying, combat, movement, speech
from mud.game.mechanics.ranks import check_rank
from mud.game.parser import naming
from mud.game.parser.english import vnum_in
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Creature, Mob, Player, Role
from mud.game.state.exits import door_state
from mud.game.state.items import Item
from mud.game.state.rooms import Room

MAX_FOUND = 200


@command("goto", role=Role.BUILDER)
def goto(actor: Player, args: Args) -> None:
    """Go straight to a room, or to a player.

    Usage: goto <vnum>, goto <player>
    """
    movement.move(actor, room_named(actor, args.rest))


def room_named(actor: Player, text: str) -> Room:
    """By its vnum, or by a player who is in it."""
    player = actor.game.find_player(text, seen_by=actor)
    if room := player.room if player else actor.game.rooms.get(vnum_in(text)):
        return room
    raise Refusal("There is no such room or player. 'vnum room <name>' finds a room's number.")


@command("vnum", role=Role.BUILDER, recent=True)
def vnum(actor: Player, args: Args) -> None:
    """Find the numbers of mobs, objects, rooms and zones by name.

    Usage: vnum <name>, vnum mob|obj|room|zone <name>
    """
    world = actor.game.world
    tables: dict[str, Mapping[int, naming.HasName]] = {
        "mob": world.mobs, "object": world.objects, "room": world.rooms, "zone": world.zones,
    }  # fmt: skip
    first, _, rest = args.rest.lower().partition(" ")
    chosen = [kind for kind in tables if rest and kind.startswith(first) and len(first) > 2]
    if not (name := rest.strip() if chosen else args.rest):
        raise Refusal("Usage: vnum [mob | obj | room | zone] <name>")
    found = [(k, n) for k in chosen or tables for n in naming.vnums_called(name, tables[k])]
    if not found:
        raise Refusal("Nothing has that in its name.")
    lines = [f"{kind:<7}{n:>7}  {plain(tables[kind][n].name)}" for kind, n in found[:MAX_FOUND]]
    advice = f" These are the first {MAX_FOUND}." * (len(found) > MAX_FOUND)
    page(actor, [*lines, f"{len(found)} in all.{advice}"])


@command("invis", "invisible", role=Role.BUILDER, recent=True)
def invis(actor: Player, args: Args) -> None:
    """Hide from those of a lower role, also when you next log in. What you say and do still shows.

    Usage: invis, invis on, invis off
    """
    if (word := args.rest.lower()) not in ("", "on", "off"):
        raise Refusal("Usage: invis [on | off]")
    actor.invisible = word == "on" if word else not actor.invisible
    actor.changed()
    actor.show("You are invisible to lower roles." if actor.invisible else "You are visible.")


@command("announce", role=Role.ADMIN, recent=True, free_text=True)
def announce(actor: Player, args: Args) -> None:
    """Tell everyone who is playing.

    Usage: announce <words>
    """
    speech.announce(actor.game, speech.utterance(actor, args.rest, "Announce what?"))


@command("stat", role=Role.ADMIN)
def stat(actor: Player, args: Args) -> None:
    """See the figures of this room, of something in it, or of any player.

    Usage: stat, stat <thing>, stat <player>
    """
    if args.rest.lower() in ("", "room", "here"):
        figures = _room_figures(actor, actor.room)
    else:
        things: list[Creature | Item] = [*actor.room.mobs, *actor.items, *actor.room.items]
        missing = "There is nothing by that name here, and no such player on. Try: story <player>"
        thing = actor.game.find_player(args.rest) or naming.pick(args.rest, things, missing, actor)
        figures = _item_figures(thing) if isinstance(thing, Item) else _creature_figures(thing)
    actor.show("\n".join(f"{name}: {text}" for name, text in figures.items() if text != ""))


def _room_figures(actor: Player, room: Room) -> dict[str, object]:
    definition = room.definition
    figures: dict[str, object] = {
        "Room": f"{room.name} [{room.vnum}]",
        "Zone": "" if definition.zone is None else definition.zone,
        "Sector": definition.sector,
        "Privacy": definition.privacy,
        "Flags": " ".join(definition.flags),
    }
    for way, exit in definition.exits.items():
        notes = [
            "nowhere" if exit.to is None else f"to {exit.to}",
            door_state(room, way, actor) if exit.has_door else "",
            "" if exit.key is None else f"key {exit.key}",
            f"when {exit.when.source}" if exit.when else "",
        ]
        figures[way.capitalize()] = ", ".join(filter(None, notes))
    return figures | {"Mobs": _numbered(room.mobs), "Objects": _numbered(room.items)}


def _item_figures(item: Item) -> dict[str, object]:
    return {
        "Object": _numbered([item]),
        "Keywords": " ".join(item.keywords),
        "Type": item.type,
        "Flags": " ".join(item.definition.flags),
        "Cost": item.definition.cost,
        "Weight": item.weight,
        "Owner": item.owner.name if item.owner else "",
        "Contents": _numbered(item.items),
    }


def _creature_figures(creature: Creature) -> dict[str, object]:
    figures: dict[str, object] = {}
    if isinstance(creature, Mob):
        figures["Mob"] = _numbered([creature])
        figures["Flags"] = " ".join(creature.definition.flags)
        figures["Character"] = "yes" if creature.character else "no"
    elif isinstance(creature, Player):
        figures["Player"] = f"{creature.name} (id {creature.id}, {creature.role.name.lower()})"
        figures["Link"] = creature.link.address if creature.link else "lost"
        figures["Muted"] = "yes" if creature.muted else ""
        figures["Flags"] = " ".join(sorted(creature.story.flags))
    return figures | {
        "Room": creature.room.vnum,
        "Level": creature.level,
        "Hit points": f"{creature.hp} of {creature.max_hp}, {creature.position.name.lower()}",
        "Damage": "{}d{}{:+}".format(*combat.damage(creature)),
        "Armour": combat.armour(creature),
        "Gold": creature.gold,
        "Objects": _numbered(creature.items),
    }


def _numbered(things: list[Item] | list[Mob]) -> str:
    return ", ".join(sight.tallied(f"{thing.name} [{thing.vnum}]" for thing in things))


@command("load", role=Role.ADMIN, exact=True)
def load(actor: Player, args: Args) -> None:
    """Make a new copy of a mob or an object.

    Usage: load mob <vnum>, load obj <vnum>
    """
    usage = "Try: load mob <vnum>, or load obj <vnum>"
    kind, number = args.split(usage)
    game, vnum = actor.game, vnum_in(number)
    if "mob".startswith(kind.lower()):
        if vnum not in game.world.mobs:
            raise Refusal("There is no mob with that vnum.")
        name = behaviour.spawn(game, vnum, actor.room).name
    elif "object".startswith(kind.lower()):
        if vnum not in game.world.objects:
            raise Refusal("There is no object with that vnum.")
        is_fixed = "notake" in game.world.objects[vnum].flags
        holder = actor.room if is_fixed else actor
        if carrying.is_full(holder):
            raise Refusal("There is no room for it.")
        name = game.create_item(vnum, holder).name
    else:
        raise Refusal(usage)
    act("{actor} conjure{s} up {name}.", actor, name=name)


@command("purge", role=Role.ADMIN, exact=True)
def purge(actor: Player, args: Args) -> None:
    """Destroy a mob or an object, or all that are here, until the zone resets.

    Usage: purge, purge <thing>
    Players' corpses and personal objects are left alone.
    """
    things: list[Mob | Item] = [*actor.room.mobs, *(i for i in actor.room.items if not i.owner)]
    if args.rest:
        things += [item for item in actor.carried if not item.owner]
        if args.rest.lower() == "all":
            raise Refusal("To purge the whole room, type 'purge' by itself.")
    doomed = naming.select(
        args.rest or "all", things, "There is nothing like that to purge.", actor
    )
    for thing in doomed:
        if isinstance(thing, Mob):
            actor.game.instances.remove_mob(thing)
        else:
            actor.game.destroy_item(thing)
    act("{actor} purge{s} {what}.", actor, what=doomed[0].name if args.rest else "the room")


@command("kick", role=Role.ADMIN, exact=True, free_text=True)
def kick(actor: Player, args: Args) -> None:
    """Put a player out of the game. They lose nothing, and can come back.

    Usage: kick <player>, kick <player> <reason>
    """
    name, _, reason = args.rest.partition(" ")
    player = actor.game.find_player(name)
    if not player or player is actor:
        raise Refusal("Nobody else by that name is playing.")
    check_rank(actor.role, player.role, player.name)
    player.show(f"An admin has removed you from the game. {capitalised(reason.strip())}".strip())
    movement.leave_game(player)
    actor.show(f"You kick {player.name} out.")
