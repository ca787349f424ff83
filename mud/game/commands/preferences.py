"""Making the game suit the player."""

from mud.game.display.prompt import CODE, GAUGES, prompt_of, values
from mud.game.mechanics import speech
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.encodings import ENCODINGS, encoding_named
from mud.game.state.entities import Player
from mud.game.state.preferences import MAX_WIDTH, MIN_WIDTH, Preferences

MAX_ALIASES = 50
MAX_ALIAS_NAME = 20
MAX_ALIAS_LENGTH = 200
MAX_ALIAS_COMMANDS = 5
MAX_TITLE = 40
MAX_PROMPT = 80


@command("colour", "color")
def colour(actor: Player, args: Args) -> None:
    """Turn colour on or off.

    Usage: colour on, colour off
    """
    _switch(actor, "colour", args, "Colour is")


@command("unicode")
def unicode(actor: Player, args: Args) -> None:
    """Turn it off if accents look garbled, and you will be sent plain ASCII.

    Usage: unicode on, unicode off
    """
    _switch(actor, "unicode", args, "Unicode is")


@command("encoding", exact=True)
def encoding(actor: Player, args: Args) -> None:
    """Name the encoding of your telnet client, if it is not UTF-8 and the client does not say.

    Usage: encoding <name>, encoding auto
    Example: encoding latin-1
    It can also be typed before your name, for a password that is not plain ASCII.
    """
    actor.show(choose_encoding(actor.preferences, args.rest))
    actor.changed()


def choose_encoding(preferences: Preferences, name: str) -> str:
    """Returns what to tell the player."""
    if (chosen := encoding_named(name)) or name.lower() == "auto":
        preferences.encoding = chosen
    elif name:
        return f"The encoding is 'auto' or one of: {', '.join(ENCODINGS)}."
    automatic = "the one that your client agrees to, or else UTF-8"
    return f"Your encoding is {preferences.encoding or automatic}."


@command("screenreader")
def screenreader(actor: Player, args: Args) -> None:
    """Leave out colour and drawings, for a screen reader.

    Usage: screenreader on, screenreader off
    """
    _switch(actor, "screen_reader", args, "Screen reader mode is")


@command("channels")
def channels(actor: Player, args: Args) -> None:
    """Choose whether you hear gossip and shouts.

    Usage: channels on, channels off
    """
    _switch(actor, "channels", args, "Gossip and shouts are")


@command("brief", recent=True)
def brief(actor: Player, args: Args) -> None:
    """Leave out rooms' descriptions as you walk. 'look' still shows them.

    Usage: brief on, brief off
    """
    _switch(actor, "brief", args, "Brief mode is")


def _switch(actor: Player, preference: str, args: Args, subject: str) -> None:
    choices = {"on": True, "off": False, "": not getattr(actor.preferences, preference)}
    if (wanted := choices.get(args.rest.lower())) is None:
        raise Refusal("Choose 'on' or 'off'.")
    setattr(actor.preferences, preference, wanted)
    actor.changed()
    actor.show(f"{subject} now {'on' if wanted else 'off'}.")


@command("width")
def width(actor: Player, args: Args) -> None:
    """Set the column at which lines wrap.

    Usage: width <columns>, width auto
    """
    if args.rest:
        choices = {"auto": 0, "0": 0} | {str(n): n for n in range(MIN_WIDTH, MAX_WIDTH + 1)}
        if args.rest.lower() not in choices:
            raise Refusal(f"The width is a number from {MIN_WIDTH} to {MAX_WIDTH}, or 'auto'.")
        actor.preferences.width = choices[args.rest.lower()]
        actor.changed()
    columns = actor.preferences.width
    actor.show(f"Lines wrap at {f'{columns} columns' if columns else 'the width of your window'}.")


@command("title", recent=True, free_text=True)
def title(actor: Player, args: Args) -> None:
    """Choose the words that follow your name in a room and in 'who'.

    Usage: title <words>, title off
    Example: title the Eel-seller
    """
    if args.rest.lower() in ("off", "none"):
        actor.title = ""
    elif args.rest:
        words = speech.utterance(actor, args.rest, usage="")
        if len(words) > MAX_TITLE:
            raise Refusal(f"A title may have {MAX_TITLE} characters at most.")
        if not set(words).isdisjoint("()[]"):
            raise Refusal("A title may have no brackets: they mark the staff.")
        actor.title = words
    actor.changed()
    actor.show(f"You are {actor.name} {actor.title}." if actor.title else "You have no title.")


@command("prompt", "display", recent=True, free_text=True)
def prompt(actor: Player, args: Args) -> None:
    """Show your hit points, and more, in the prompt. A browser shows them above the story instead.

    Usage: prompt on, prompt off, prompt <your own>
    Example: prompt {hp}/{maxhp}hp {gold}g>
    'prompt' alone lists the codes.
    """
    if args.rest:
        actor.preferences.prompt = _template(actor, args.rest)
        actor.changed()
    shown = prompt_of(actor).rstrip() if actor.preferences.prompt else ">"
    advice = f"\nType 'prompt on', 'prompt off', or your own with {_codes(actor)}."
    actor.show(f"Your prompt is: {shown}{'' if args.rest else advice}")


def _template(actor: Player, text: str) -> str:
    presets = {"on": GAUGES, "all": GAUGES, "hp": GAUGES, "off": "", "none": ""}
    if text.lower() in presets:
        return presets[text.lower()]
    if len(text) > MAX_PROMPT or not text.isascii():
        raise Refusal(f"A prompt may have {MAX_PROMPT} characters at most, all plain ASCII.")
    if unknown := set(CODE.findall(text)) - values(actor).keys():
        raise Refusal(f"There is no code {{{min(unknown)}}}. There are {_codes(actor)}.")
    return text


def _codes(actor: Player) -> str:
    return " ".join(f"{{{name}}}" for name in values(actor))


@command("alias", free_text=True)
def alias(actor: Player, args: Args) -> None:
    """Make a short word stand for commands.

    Usage: alias, alias <word> <commands>, unalias <word>
    Separate commands with a semicolon. $* stands for what you type after the word.
    Example: alias loot get all corpse;inventory
    """
    name, _, meaning = args.rest.partition(" ")
    name, meaning = name.lower(), meaning.strip()
    if not meaning:
        lines = [f"  {word}: {text}" for word, text in actor.aliases.items() if name in ("", word)]
        actor.show("\n".join(["Your aliases:", *(lines or ["  none"])]))
        return
    if name in ("alias", "unalias", "quit") or len(name) > MAX_ALIAS_NAME:
        raise Refusal("Choose another word for the alias.")
    if len(meaning) > MAX_ALIAS_LENGTH or meaning.count(";") >= MAX_ALIAS_COMMANDS:
        raise Refusal(
            f"An alias may have {MAX_ALIAS_COMMANDS} commands and {MAX_ALIAS_LENGTH} characters."
        )
    if name not in actor.aliases and len(actor.aliases) >= MAX_ALIASES:
        raise Refusal(f"You may have {MAX_ALIASES} aliases. Remove one with 'unalias'.")
    actor.aliases[name] = meaning
    actor.changed()
    actor.show(f"'{name}' now means '{meaning}'.")


@command("unalias")
def unalias(actor: Player, args: Args) -> None:
    """Remove an alias.

    Usage: unalias <word>
    """
    if actor.aliases.pop(args.rest.lower(), None) is None:
        raise Refusal("You have no such alias.")
    actor.changed()
    actor.show("The alias is gone.")
