"""Speaking to players and to characters."""

from mud.content.markup import capitalised
from mud.game.display import sight
from mud.game.events import Manner, Spoken
from mud.game.mechanics import speech
from mud.game.messages import Speech, Text
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Creature, Mob, Player, Position


@command("say", "'", '"', position=Position.RESTING, free_text=True)
def say(actor: Player, args: Args) -> None:
    """Speak to the room. A character who is there may answer.

    Usage: say <words>, '<words>
    Talk to characters in plain sentences, as you would to a person.
    """
    text = speech.utterance(actor, args.rest, "Say what?")
    speech.say(actor, text)
    actor.game.events.publish(Spoken(actor, text))


@command("ask", position=Position.RESTING, free_text=True)
def ask(actor: Player, args: Args) -> None:
    """Put a question to someone, aloud.

    Usage: ask <who> <words>
    Example: ask baker what is fresh today?
    """
    line = args.rest
    partner = actor.partner
    characters = [partner] if partner else [mob for mob in actor.room.mobs if mob.character]
    if line.lower().startswith("about ") and len(characters) == 1:
        line = f"{naming.tag(characters[0])} {line}"
    target, text = _addressed(actor, line, "Ask whom, and what? Try: ask <who> <words>")
    speech.ask(actor, text, target)
    _report(actor, text, "say", target)


@command("sayto", position=Position.RESTING, free_text=True)
def sayto(actor: Player, args: Args) -> None:
    """Speak to someone, aloud.

    Usage: sayto <who> <words>
    """
    target, text = _addressed(actor, args.rest, "Say what, to whom? Try: sayto <who> <words>")
    speech.say(actor, text, target)
    _report(actor, text, "say", target)


@command("talk", "greet", position=Position.RESTING, free_text=True)
def talk(actor: Player, args: Args) -> None:
    """Start a conversation. After that, whatever is no command is said to that character.

    Usage: talk to <who>
    It ends when you walk away, or type `talk` by itself.
    """
    if not args.rest:
        if not (partner := actor.partner):
            raise Refusal("Talk to whom?")
        actor.talking_to = None
        actor.show(f"You stop talking to {partner.name}.")
        return
    target, text = naming.addressee(args.rest, sight.others_here(actor), by=actor)
    sayto(actor, args if text else Args(f"{args.rest} Hello."))
    actor.talking_to = target if isinstance(target, Mob) else None


@command("whisper", position=Position.RESTING, free_text=True)
def whisper(actor: Player, args: Args) -> None:
    """Speak so that only one in the room hears. A character whispers back.

    Usage: whisper <who> <words>
    """
    usage = "Whisper what, to whom? Try: whisper <who> <words>"
    target, text = _addressed(actor, args.rest, usage)
    speech.confide(actor, text, target, "whisper")
    actor.room.send(Text(f"{actor.name} whispers something to {target.name}."), (actor, target))
    _report(actor, text, "whisper", target)


@command("tell", position=Position.RESTING, free_text=True)
def tell(actor: Player, args: Args) -> None:
    """Speak privately to a player anywhere, or to a character in the room.

    Usage: tell <who> <words>
    """
    usage = "Tell whom, and what? Try: tell <who> <words>"
    name, words = args.split(usage)
    name = name.rstrip(",:").lower()
    player = actor.game.find_player(name, seen_by=actor)
    if player and name in player.keywords and not any(name in m.keywords for m in actor.room.mobs):
        _tell_player(actor, player, speech.utterance(actor, words, usage))
        return
    # No abbreviations: a tell for a player who has just left must not reach someone else.
    target, text = naming.addressee(args.rest, actor.room.mobs, exact=True, by=actor)
    if not target and player:
        raise Refusal(f"That character is not here. For the player, tell {player.keywords[0]}.")
    if not target:
        raise Refusal("There is nobody by that name here, or playing.")
    text = speech.utterance(actor, text, usage)
    speech.confide(actor, text, target, "tell")
    _report(actor, text, "tell", target)


@command("reply", position=Position.RESTING, free_text=True)
def reply(actor: Player, args: Args) -> None:
    """Answer the last player who sent you a tell.

    Usage: reply <words>
    """
    if not actor.last_teller:
        raise Refusal("Nobody has sent you a tell.")
    if not (target := actor.game.find_player(actor.last_teller)):
        raise Refusal(f"{actor.last_teller} is no longer playing.")
    _tell_player(actor, target, speech.utterance(actor, args.rest, "Reply what?"))


@command("emote", ":", "me", position=Position.RESTING, free_text=True)
def emote(actor: Player, args: Args) -> None:
    """Show the room what you do. It is starred, so that nobody takes it for the game's own words.

    Usage: emote <action>, :<action>
    Example: emote shakes the rain from her hat.
    """
    text = speech.utterance(actor, args.rest, "Emote what?")
    actor.room.send(Speech(f"* {actor.name} {text}", "emote", actor.name))


def _addressed(actor: Player, line: str, usage: str) -> tuple[Creature, str]:
    if not line:
        raise Refusal(usage)
    target, text = naming.addressee(line, sight.others_here(actor), by=actor)
    if not target:
        raise Refusal("There is nobody here by that name. Name them first, or just use 'say'.")
    if isinstance(target, Player) and not target.awake:
        raise Refusal(f"{target.name} is asleep.")
    return target, speech.utterance(actor, text, usage)


def _tell_player(actor: Player, target: Player, text: str) -> None:
    if target is actor:
        raise Refusal("You mutter to yourself.")
    if not target.link:
        raise Refusal(f"{target.name} has lost their link. Try again later.")
    if actor.name in target.ignoring:
        raise Refusal(f"{target.name} is not listening to you.")
    if not speech.carries(actor, target):
        raise Refusal("Thick walls swallow your words.")
    speech.confide(actor, text, target, "tell")
    target.last_teller = actor.name
    _report(actor, text, "tell", target)


def _report(actor: Player, text: str, manner: Manner, target: Creature) -> None:
    if isinstance(target, Mob) and not target.awake:
        actor.show(f"{capitalised(target.name)} is asleep.")
    elif isinstance(target, Mob) and not target.character:
        actor.show(f"{capitalised(target.name)} has nothing to say.")
    else:
        if actor.partner and isinstance(target, Mob):
            actor.talking_to = target
        actor.game.events.publish(Spoken(actor, text, manner, target))
