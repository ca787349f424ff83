"""What a player has found out, and what to try next."""

from mud.content.markup import capitalised, paint
from mud.game.display.pager import page
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player
from mud.game.state.situation import Situation
from mud.game.state.story import JournalEntry

ENTRIES_ON_A_PAGE = 60


@command("journal", "clues")
def journal(actor: Player, args: Args) -> None:
    """Read the clues and notes that you have gathered.

    Usage: journal, journal <word to look for>
    """
    if not actor.story.journal:
        raise Refusal("Your journal is empty. Talk to people, and what matters will be noted here.")
    lines = [
        _line(number, entry)
        for number, entry in enumerate(actor.story.journal, 1)
        if args.rest.lower() in f"{entry.source} {entry.text}".lower()
    ]
    if not lines:
        raise Refusal("Nothing in your journal mentions that.")
    page(actor, [paint("Your journal", "title"), *lines], ENTRIES_ON_A_PAGE)


def _line(number: int, entry: JournalEntry) -> str:
    label = "Ending" if entry.kind == "ending" else capitalised(entry.source)
    return f"{number}. {paint(f'{label}: ', 'clue') if label else ''}{entry.text}"


@command("hint")
def hint(actor: Player, args: Args) -> None:
    """Get a nudge when you are stuck.

    Usage: hint
    """
    situation = Situation(actor)
    written = actor.game.world.hints_in(actor.room.definition)
    hints = (hint.text for hint in written if situation.holds(hint.when))
    general = "Look at things, talk to everyone, and show them what you find."
    actor.show(paint(next(hints, general), "hint"))
