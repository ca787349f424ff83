"""Food and drink. They speed healing; nobody starves."""

from functools import partial

from mud.content.markup import capitalised, paint
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.mechanics import carrying
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position
from mud.game.state.items import Item

HOURS_FROM_A_MEAL = 6
HOURS_FROM_A_DRINK = 6
MOST_HOURS = 24


@command("eat", position=Position.RESTING)
def eat(actor: Player, args: Args) -> None:
    """Eat something. You heal faster for a while.

    Usage: eat <food>
    """
    if not args.rest:
        raise Refusal("Eat what?")
    food_first = sorted(actor.carried, key=lambda item: item.type != "food")
    items = naming.select(args.rest, food_first, carrying.why_not_in_hand(actor, args.rest), actor)
    carrying.each(actor, items, partial(_eat, actor))


def _eat(actor: Player, item: Item) -> None:
    if item.type != "food":
        raise Refusal(f"You can't eat {item.name}.")
    carrying.check_not_personal(item)
    act("{actor} eat{s} {item}.", actor, item=item)
    actor.fed_until = _extended(actor, actor.fed_until, item.definition.hours or HOURS_FROM_A_MEAL)
    _digest(actor, item)
    actor.game.destroy_item(item)


@command("drink", "sip", position=Position.RESTING)
def drink(actor: Player, args: Args) -> None:
    """Drink from a fountain, or from something that you carry. You heal faster for a while.

    Usage: drink, drink <thing>
    """
    things = [*actor.items, *sight.items_here(actor)]
    sources = [item for item in things if item.type in ("drink", "fountain")]
    sources.sort(key=lambda item: (item.charge == 0, item.type != "fountain"))
    text = naming.without(args.rest, "from")
    by_liquid = (item for item in sources if text.lower() in ("", item.liquid.lower()))
    item = naming.find(text, sources, by=actor) or next(by_liquid, None)
    if not item:
        other = naming.find(text, things, by=actor)
        is_potion = other and other.type == "potion" and other.holder is actor
        if other and is_potion and any(use(actor, other, "") for use in actor.game.item_uses):
            return
        raise Refusal("You can't drink that." if other else "Drink from what?")
    if item.charge == 0:
        raise Refusal(f"{capitalised(item.name)} is empty.")
    if item.charge and not item.is_original:
        item.charge -= 1
        item.changed()
    template = "{actor} drink{s} {liquid} from {item}."
    act(template, actor, liquid=item.liquid, item=item, private=item.definition.personal)
    actor.watered_until = _extended(actor, actor.watered_until, HOURS_FROM_A_DRINK)
    _digest(actor, item)


@command("fill", position=Position.RESTING)
def fill(actor: Player, args: Args) -> None:
    """Fill a bottle or a skin at a fountain.

    Usage: fill <thing>
    """
    vessel = _vessel(actor, args.rest, "Fill what?")
    fountain = next((item for item in sight.items_here(actor) if item.type == "fountain"), None)
    if not fountain:
        raise Refusal("There is no fountain here.")
    if vessel.charge is None or vessel.charge == vessel.definition.capacity:
        raise Refusal(f"{capitalised(vessel.name)} is already full.")
    vessel.charge = vessel.definition.capacity or vessel.definition.sips or 1
    vessel.liquid = fountain.liquid
    vessel.changed()
    act("{actor} fill{s} {item} from {fountain}.", actor, item=vessel, fountain=fountain)


@command("pour", "empty", position=Position.RESTING)
def pour(actor: Player, args: Args) -> None:
    """Pour a drink away.

    Usage: pour <thing>
    """
    vessel = _vessel(actor, naming.without(args.rest, "out"), "Pour what?")
    if vessel.charge == 0:
        raise Refusal(f"{capitalised(vessel.name)} is empty.")
    vessel.charge = None if vessel.charge is None else 0
    vessel.changed()
    act("{actor} pour{s} the {liquid} out of {item}.", actor, liquid=vessel.liquid, item=vessel)


def _vessel(actor: Player, text: str, usage: str) -> Item:
    """Whatever follows its name, as in `fill skin fountain` or `pour skin out`, is not needed."""
    if not text:
        raise Refusal(usage)
    vessels = [item for item in actor.items if item.type == "drink"]
    for name in (text, *(first for first, _ in naming.halves(text))):
        if vessel := naming.find(name, vessels, by=actor):
            return vessel
    raise Refusal("You have nothing like that to hold a drink.")


def _extended(actor: Player, until: float, hours: int) -> float:
    clock = actor.game.clock
    now = clock.now()
    return min(max(until, now) + hours * clock.hour_s, now + MOST_HOURS * clock.hour_s)


def _digest(actor: Player, item: Item) -> None:
    if "poisoned" in item.definition.flags:
        actor.hp = max(1, actor.hp - actor.max_hp // 4)
        actor.show(paint("It tastes foul, and you feel ill.", "danger"))
    actor.changed()
