"""Picking fights, getting out of them, and recovering."""

from mud.content.markup import capitalised, paint
from mud.game.display import sight
from mud.game.display.act import act
from mud.game.events import Action
from mud.game.mechanics import combat, death
from mud.game.mechanics.payment import coins
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Mob, Player, Position

WOKEN_FOR_S = 120
_ODDS = (
    (0.25, "It would be easy."),
    (0.7, "You ought to win."),
    (1.3, "It could go either way."),
    (3.0, "You would probably lose."),
)


@command("kill", "attack", "hit", "fight", position=Position.FIGHTING)
def kill(actor: Player, args: Args) -> None:
    """Attack a creature. The fight goes on by itself until one of you dies or flees.

    Usage: kill <who>
    """
    _attack(actor, _opponent(actor, args, "Kill whom?"))


@command("assist", position=Position.FIGHTING, recent=True)
def assist(actor: Player, args: Args) -> None:
    """Join a fight on a player's side. With no name, that of someone in your group.

    Usage: assist, assist <player>
    """
    friend = _friend(actor, args, "Assist whom? Nobody in your group is fighting here.")
    if not isinstance(friend.foe, Mob):
        raise Refusal(f"{friend.name} is not fighting anyone.")
    _attack(actor, friend.foe)


@command("rescue", position=Position.FIGHTING, recent=True)
def rescue(actor: Player, args: Args) -> None:
    """Try to step between a player and all who attack them, and take the blows yourself.

    Usage: rescue, rescue <player>
    """
    friend = _friend(actor, args, "Rescue whom? Nobody in your group is fighting here.")
    attackers = [mob for mob in actor.room.mobs if mob.foe is friend]
    if not attackers:
        raise Refusal(f"Nobody is attacking {friend.name}.")
    if actor.name in friend.ignoring:
        raise Refusal(f"{friend.name} wants nothing from you.")
    was_fighting = actor.foe is not None
    if combat.rescue(actor, friend, attackers) and not was_fighting:
        actor.game.events.publish(Action("attack", actor, actor.foe))


def _friend(actor: Player, args: Args, nobody: str) -> Player:
    """The player named, or else the groupmate who is hardest pressed."""
    if not args.rest:
        fighting = [mate for mate in actor.groupmates_here if mate.foe]
        if not fighting:
            raise Refusal(nobody)
        return max(fighting, key=lambda mate: sum(mob.foe is mate for mob in actor.room.mobs))
    friend = sight.someone_here(actor, args.rest)
    if not isinstance(friend, Player) or friend is actor:
        raise Refusal("You can take the side only of another player.")
    return friend


def _attack(actor: Player, target: Mob) -> None:
    if target is actor.foe:
        raise Refusal("You are doing your best!")
    action = Action("attack", actor, target)
    if actor.room.flagged("peaceful") or target.flagged("protected"):
        act("{actor} raise{s} a hand against {target}, but think{s} better of it.", actor, target)
        peaceful = actor.room.flagged("peaceful")
        name = capitalised(target.name)
        actor.show("This is a peaceful place." if peaceful else f"{name} cannot be harmed.")
        actor.game.events.publish(action)
        return
    is_new = target.foe is not actor
    combat.begin(actor, target)
    if is_new:
        actor.game.events.publish(action)
    combat.strike(actor)


@command("consider", position=Position.RESTING)
def consider(actor: Player, args: Args) -> None:
    """Size up a creature before you fight it.

    Usage: consider <who>
    """
    target = _opponent(actor, args, "Consider whom?")
    if target.flagged("protected"):
        raise Refusal(f"{capitalised(target.name)} cannot be harmed.")
    ratio = combat.rounds_to_win(actor, target) / combat.rounds_to_win(target, actor)
    actor.show(next((odds for most, odds in _ODDS if ratio <= most), "You would surely die."))


def _opponent(actor: Player, args: Args, usage: str) -> Mob:
    if not args.rest:
        raise Refusal(usage)
    target = sight.someone_here(actor, args.rest)
    if not isinstance(target, Mob):
        raise Refusal("Players cannot fight each other, or themselves.")
    return target


@command("flee")
def flee(actor: Player, args: Args) -> None:
    """Try to run from a fight, by any open exit.

    Usage: flee
    """
    if not actor.foe:
        raise Refusal("You are not fighting anyone.")
    combat.flee(actor)


@command("score")
def score(actor: Player, args: Args) -> None:
    """See your level, health and wealth.

    Usage: score
    """
    now = actor.game.clock.now()
    needed = death.experience_for(actor.level + 1) - actor.experience
    ahead = f", {needed} to the next level" if actor.level < death.MAX_LEVEL else ""
    lines = [
        paint(f"{actor.name}, level {actor.level}", "title"),
        f"Hit points: {actor.hp} of {actor.max_hp}. Armour: {combat.armour(actor)}.",
        *(
            f"{name.capitalize()}: {reading[0]} of {reading[1]}."
            for name, gauge in actor.game.gauges.items()
            if (reading := gauge(actor))
        ),
        f"Experience: {actor.experience}{ahead}.",
        f"You have {coins(actor.gold)}. You are {actor.position.name.lower()}.",
        "You have eaten well, and heal faster for it." if actor.fed_until > now else "",
        "You have had a drink, and heal faster for it." if actor.watered_until > now else "",
        *(line(actor) for line in actor.game.score_lines),
    ]
    actor.show("\n".join(filter(None, lines)))


@command("stand")
def stand(actor: Player, args: Args) -> None:
    """Get to your feet.

    Usage: stand
    """
    _settle(actor, Position.STANDING, "{actor} stand{s} up.")


@command("sit")
def sit(actor: Player, args: Args) -> None:
    """Sit down.

    Usage: sit
    """
    _settle(actor, Position.SITTING, "{actor} sit{s} down.")


@command("rest")
def rest(actor: Player, args: Args) -> None:
    """Rest, to heal faster.

    Usage: rest
    """
    _settle(actor, Position.RESTING, "{actor} settle{s} down to rest.")


@command("sleep")
def sleep(actor: Player, args: Args) -> None:
    """Sleep, to heal fastest. You notice nothing until you wake.

    Usage: sleep
    """
    _settle(actor, Position.SLEEPING, "{actor} lie{s} down and go{es} to sleep.")


@command("wake")
def wake(actor: Player, args: Args) -> None:
    """Wake up, or wake someone else.

    Usage: wake, wake <who>
    """
    is_other = actor.awake and args.rest.lower() not in ("", "up")
    sleeper = sight.someone_here(actor, args.rest) if is_other else actor
    if sleeper.awake:
        who = "You are" if sleeper is actor else f"{capitalised(sleeper.name)} is"
        raise Refusal(f"{who} already awake.")
    sleeper.position = Position.STANDING
    if sleeper is actor:
        act("{actor} wake{s} and stand{s} up.", actor)
        return
    act("{actor} wake{s} {target}.", actor, sleeper)
    if isinstance(sleeper, Mob):
        sleeper.attentive_until = actor.game.clock.now() + WOKEN_FOR_S


def _settle(actor: Player, position: Position, template: str) -> None:
    if actor.foe:
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    if actor.position is position:
        raise Refusal(f"You are already {position.name.lower()}.")
    actor.position = position
    act(template, actor)
