"""Speech that carries beyond the room, and not listening to it."""

from collections.abc import Iterable

from mud.content.markup import paint
from mud.game.mechanics import speech
from mud.game.messages import Speech
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position

MAX_IGNORED = 100


@command("gossip", "chat", "ooc", free_text=True)
def gossip(actor: Player, args: Args) -> None:
    """Speak to every player in the game. Characters do not hear it.

    Usage: gossip <words>
    """
    _broadcast(actor, "gossip", args.rest, actor.game.players.values())


@command("shout", "yell", position=Position.RESTING, free_text=True)
def shout(actor: Player, args: Args) -> None:
    """Call out to the players who are in the same area.

    Usage: shout <words>
    """
    zone = actor.room.definition.zone
    near = (p for p in actor.game.players.values() if p.awake and p.room.definition.zone == zone)
    _broadcast(actor, "shout", args.rest, near)


def _broadcast(actor: Player, channel: str, text: str, audience: Iterable[Player]) -> None:
    words = paint(speech.utterance(actor, text, f"{channel.capitalize()} what?"), "speech")
    if not actor.preferences.channels:
        raise Refusal("You would not hear the answer. Type 'channels on' first.")
    if actor.room.flagged("soundproof"):
        raise Refusal("Thick walls swallow your words.")
    actor.send(Speech(f"You {channel}, '{words}'", channel, actor.name))
    message = Speech(f"{actor.name} {channel}s, '{words}'", channel, actor.name)
    for player in audience:
        listens = player.preferences.channels and not player.room.flagged("soundproof")
        if listens and player is not actor:
            player.send(message)


@command("ignore")
def ignore(actor: Player, args: Args) -> None:
    """Stop hearing a player and getting their mail and posts, or start again.

    Usage: ignore, ignore <player>
    """
    if not args.rest:
        actor.show(f"You are ignoring {', '.join(sorted(actor.ignoring)) or 'nobody'}.")
        return
    if name := next((name for name in actor.ignoring if name.lower() == args.rest.lower()), None):
        actor.ignoring.remove(name)
        actor.show(f"You are listening to {name} again.")
    else:
        name = _known_name(actor, args.rest)
        if not name or name == actor.name:
            raise Refusal("Nobody else by that name is playing, or has written what you have read.")
        if len(actor.ignoring) >= MAX_IGNORED:
            raise Refusal(f"You can ignore {MAX_IGNORED} players at most.")
        actor.ignoring.add(name)
        actor.show(f"You are now ignoring {name}. Type it again to stop.")
    actor.changed()


def _known_name(actor: Player, typed: str) -> str | None:
    """One who is playing, or one who is away but whose letter or post the actor has before them."""
    if other := actor.game.find_player(typed, seen_by=actor):
        return other.name
    writers = (*(envelope.sender for envelope in actor.mailbox), *actor.authors_seen)
    return next((name for name in writers if name.lower() == typed.lower()), None)
