"""Help, and facts about the game and who is in it."""

from mud.content.markup import paint
from mud.game.display import sight
from mud.game.display.motd import message_of_the_day
from mud.game.display.pager import page
from mud.game.mechanics import movement
from mud.game.parser.table import Args, Command, CommandTable, Refusal, command
from mud.game.settings import MAX_MOTD
from mud.game.state.entities import Player, Position, Role

_FIRST_THEMES = ("talking", "looking", "moving", "objects", "giving", "story")
_INTRODUCTION = (
    "Talk to characters in your own words: 'say Good morning', or 'ask <who> <question>'.",
    "Type 'help <command>' or 'help <theme>' for more. Most commands can be shortened.",
)


class Help:
    def __init__(self, commands: CommandTable) -> None:
        self._commands = commands

    @command("help", "?", "commands")
    def help(self, actor: Player, args: Args) -> None:
        """List the commands, or explain one.

        Usage: help, help <command>, help <theme>
        """
        themes = _by_theme(self._commands.available(actor.role))
        subject = args.rest.lower().partition(" ")[0]
        found = self._commands.find(subject, actor.role)
        if not subject:
            page(actor, [*(_theme_line(*theme) for theme in themes.items()), "", *_INTRODUCTION])
        elif subject in themes and not (found and found.name == subject):
            summaries = (
                f"{_link(c.name)}: {c.help.partition(chr(10))[0]}" for c in themes[subject]
            )
            page(actor, [paint(subject.capitalize(), "title"), *summaries])
        elif found:
            also = f" (also {' '.join(found.aliases)})" if found.aliases else ""
            page(actor, [paint(found.name, "title") + also, *found.help.splitlines()])
        else:
            raise Refusal("There is no help on that. Type 'help' for a list of commands.")


def _by_theme(commands: list[Command]) -> dict[str, list[Command]]:
    themes: dict[str, list[Command]] = {theme: [] for theme in _FIRST_THEMES}
    for entry in sorted(commands, key=lambda entry: (entry.role, entry.theme, entry.name)):
        themes.setdefault(entry.theme, []).append(entry)
    return themes


def _theme_line(theme: str, commands: list[Command]) -> str:
    if theme == "socials":
        return f"{paint('Socials:', 'title', 'socials')} bow, smile, wave... 'socials' lists them"
    title = paint(f"{theme.capitalize()}:", "title", f"help {theme}")
    return f"{title} {', '.join(_link(entry.name) for entry in commands)}"


def _link(name: str) -> str:
    return paint(name, "", f"help {name}")


@command("who")
def who(actor: Player, args: Args) -> None:
    """List the people who are playing.

    Usage: who
    """
    players = [player for player in actor.game.players.values() if player.is_seen_by(actor)]
    names = sorted(
        player.name if player.role is Role.PLAYER else f"{player.name} ({_post(player)})"
        for player in players
    )
    heading = paint(f"Playing now ({len(names)}):", "title")
    titles = sorted(
        f"  {shown}"
        for player in players
        if player.title and (shown := sight.titled(player, actor)) != player.name
    )
    page(actor, [f"{heading} {', '.join(names)}", *titles])


def _post(staff: Player) -> str:
    return staff.role.name.lower() + ", invisible" * staff.invisible


@command("motd", recent=True)
def motd(actor: Player, args: Args) -> None:
    """Read the message of the day again.

    Usage: motd
    """
    actor.show(message_of_the_day(actor.game) or "There is no message of the day.")


@command("setmotd", role=Role.ADMIN, recent=True, free_text=True)
def setmotd(actor: Player, args: Args) -> None:
    """Set the message that players see at login. 'off' goes back to the setting `game.motd`.

    Usage: setmotd <words>, setmotd off
    """
    if not args.rest:
        raise Refusal("Set it to what? Try: setmotd <words>, or setmotd off")
    if len(args.rest) > MAX_MOTD:
        raise Refusal(f"The message may have {MAX_MOTD} characters at most.")
    actor.game.saved.motd = "" if args.rest.lower() == "off" else args.rest
    actor.game.changed()
    motd(actor, args)


@command("time")
def time(actor: Player, args: Args) -> None:
    """Tell the time in the game, where a day passes quickly.

    Usage: time
    """
    clock = actor.game.clock
    when = "at night" if clock.time_of_day == "night" else f"in the {clock.time_of_day}"
    actor.show(f"It is {clock.hour % 12 or 12} o'clock {when}.")


@command("credits")
def credits_(actor: Player, args: Args) -> None:
    """See who made this world.

    Usage: credits
    """
    info = actor.game.world.info
    own = [*info.credits.splitlines(), ""] if info.credits else []
    page(actor, [*own, "This game runs on Parley."], wrap=False)


@command("save")
def save(actor: Player, args: Args) -> None:
    """There is no need: all that you have is saved as you play.

    Usage: save
    """
    actor.changed()
    actor.show("All that you have is saved as you play.")


@command("quit", exact=True)
def quit_(actor: Player, args: Args) -> None:
    """Leave the game. You come back where you were, with all that you had.

    Usage: quit
    """
    if actor.position is Position.FIGHTING:
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    actor.show("Goodbye. Come back soon.")
    movement.leave_game(actor)
