"""The moves that get objects and gold: taking, buying, selling and looting."""

from collections.abc import Iterator
from functools import partial

from mud.content.mobs import MobDef
from mud.content.objects import ObjectDef
from mud.content.rules import Event
from mud.rules.state import GOLD, Var
from mud.rules.triggers import Trigger, on_event, on_thing
from mud.solver.layout import Layout, Source, bid
from mud.solver.moves import Dependency, Effort, Move, links_of
from mud.solver.play import NOTE, Play
from mud.solver.wording import mob_word, thing_words

_LIT = Var("lit")
_AFTER_RESET = f"{NOTE}wait for the zone to reset"


def object_moves(layout: Layout) -> Iterator[Move]:
    world = layout.world
    for number, source in enumerate(layout.sources):
        for move in _fetching(layout, source, number):
            is_from_mob = source.how in ("shop", "loot")
            yield move.meeting(world.mobs[source.holder]) if is_from_mob else move
    for keeper, shop, room in layout.shops():
        for thing in world.objects.values():
            if price := bid(shop, thing):
                held = Var("has", thing.vnum)
                links = _trade_links(
                    layout, keeper.vnum, "sell", thing, Dependency({GOLD, held}, {held})
                )
                sell = partial(_sell, keeper, thing, price)
                yield Move(room, sell, links, Effort.PATIENCE).meeting(keeper)
    for vnum, rooms in layout.homes.items():
        for room in rooms:
            if world.mobs[vnum].gold and layout.can_be_fought(world.mobs[vnum], room):
                rob = Move(room, partial(_rob, vnum), [Dependency({GOLD}, set())], Effort.PATIENCE)
                yield rob.meeting(world.mobs[vnum])


def _fetching(layout: Layout, source: Source, number: int) -> Iterator[Move]:
    thing = layout.world.objects[source.vnum]
    # A personal object is found once wherever it lies, and a container is emptied once.
    slot = (
        "" if thing.personal else f"in {source.holder}" if source.how == "inside" else str(number)
    )
    taken = Var("taken", source.vnum, slot)
    writes = {GOLD if thing.type == "money" else Var("has", source.vnum)}
    reads = {taken}
    if source.room is None:
        reads.add(Var("has", source.holder))
    if (lock := layout.lock_on(source)) and lock.key is not None:
        reads.add(Var("has", lock.key))
    if layout.needs_light(source):
        reads |= {Var("has", vnum) for vnum in layout.lights}
    if source.how == "shop":
        link = Dependency(writes, reads | {GOLD})
        links = _trade_links(layout, source.holder, "buy", thing, link)
        yield Move(source.room, partial(_buy, source, taken), links)
        return
    effort = Effort.PATIENCE if source.how == "loot" else Effort.TYPING
    links = with_rules(layout, on_thing(thing, "get"), Dependency(writes, reads))
    yield Move(source.room, partial(_take, source, taken, False), links, effort)
    if source.renews:
        again = partial(_take, source, taken, True)
        yield Move(source.room, again, links, Effort.PATIENCE)


def _trade_links(
    layout: Layout, keeper: int, event: Event, thing: ObjectDef, own: Dependency
) -> list[Dependency]:
    character = layout.world.characters.get(keeper)
    return with_rules(layout, on_event(character, event, thing.vnum), own) if character else [own]


def with_rules(layout: Layout, trigger: Trigger, own: Dependency) -> list[Dependency]:
    """The links of a move that sets off rules, which then need all that the move needs."""
    links = links_of(layout, trigger) if trigger.rules else []
    return [own, *(Dependency(writes, reads | own.reads) for writes, reads in links)]


def _traded(play: Play, keeper: int, event: Event, thing: ObjectDef) -> None:
    play.lines.append(f"{event} {thing_words(thing)}")
    if character := play.world.characters.get(keeper):
        play.run(on_event(character, event, thing.vnum))


def _buy(source: Source, taken: Var, play: Play) -> None:
    if play[GOLD] >= source.price and (source.renews or not play[taken]):
        play[GOLD] -= source.price
        play[taken] = True
        play.gain(source.vnum)
        _traded(play, source.holder, "buy", play.world.objects[source.vnum])


def _sell(keeper: MobDef, thing: ObjectDef, price: int, play: Play) -> None:
    if play.has(thing.vnum):
        play[GOLD] += price
        play.gain(thing.vnum, -1)
        _traded(play, keeper.vnum, "sell", thing)


def _rob(mob: int, play: Play) -> None:
    defeat(play, mob, again=play[Var("robbed", mob)])
    play.lines.append("get all from corpse")
    play[GOLD] += play.world.mobs[mob].gold
    play[Var("robbed", mob)] = True


def defeat(play: Play, mob: int, *, again: bool) -> None:
    who = mob_word(play.world, mob, play.room)
    play.lines += [_AFTER_RESET] * again + [f"kill {who}", f"{NOTE}win the fight"]
    play.slay(mob)


def _take(source: Source, taken: Var, again: bool, play: Play) -> None:
    layout, thing = play.layout, play.world.objects[source.vnum]
    lock, held = layout.lock_on(source), Var("has", source.vnum)
    if (
        bool(play[taken]) != again
        or (again and play[held] >= layout.enough.get(held, 1))
        or (source.room is None and not play.has(source.holder))
        or (lock and not play.has(lock.key))
        or (layout.needs_light(source) and not light_up(play))
    ):
        return
    origin = ""
    if source.how == "loot":
        defeat(play, source.holder, again=again)
        origin = " from corpse"
    elif again:
        play.lines.append(_AFTER_RESET)
    if source.how == "inside":
        origin = f" from {_opened(play, play.world.objects[source.holder], again)}"
    play.lines.append(f"get {thing_words(thing)}{origin}")
    play[taken] = True
    picked_up(thing, play)


def picked_up(thing: ObjectDef, play: Play) -> None:
    if thing.type == "money":
        play[GOLD] += thing.cost
    else:
        play.gain(thing.vnum)
    if thing.rules:
        play.run(on_thing(thing, "get"))


def _opened(play: Play, container: ObjectDef, after_reset: bool) -> str:
    name, lid = thing_words(container), Var("lid", container.vnum)
    if container.lid in ("closed", "locked") and (after_reset or not play[lid]):
        play.lines += [f"unlock {name}"] * (container.lid == "locked") + [f"open {name}"]
        play[lid] = True
    return name


def light_up(play: Play) -> bool:
    light = next(filter(play.has, play.layout.lights), None)
    if light is not None and not play[_LIT]:
        play.lines.append(f"hold {thing_words(play.world.objects[light])}")
        play[_LIT] = True
    return light is not None
