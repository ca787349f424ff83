"""What a player has found out, and what to try next."""

from mud.content.markup import capitalised, paint, with_links
from mud.game.display.pager import page
from mud.game.display.quests import QuestView, quest_views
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


@command("quests", "quest", exact=True)
def quests(actor: Player, args: Args) -> None:
    """List your quests, with the steps of those that are under way.

    Usage: quests
    """
    lines = [line for quest in quest_views(actor) for line in _quest_lines(quest)]
    if not lines:
        raise Refusal("You have no quests. Talk to people: someone may need your help.")
    page(actor, [paint("Your quests", "title"), *lines], ENTRIES_ON_A_PAGE)


def _quest_lines(quest: QuestView) -> list[str]:
    left = "" if quest.seconds_left is None else f", {_duration(quest.seconds_left)} left"
    steps = quest.steps if quest.status == "active" else ()
    ticks = (f"  [{'x' if step.done else ' '}] {step.text}" for step in steps)
    return [f"{paint(quest.title, 'clue')} ({quest.status}{left})", *ticks]


def _duration(seconds: int) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length} {unit}"
    return f"{seconds} second{'s' * (seconds != 1)}"


@command("hint")
def hint(actor: Player, args: Args) -> None:
    """Get a nudge when you are stuck.

    Usage: hint
    """
    situation = Situation(actor)
    written = actor.game.world.hints_in(actor.room.definition)
    hints = (hint.text for hint in written if situation.holds(hint.when))
    general = "Look at things, talk to everyone, and show them what you find."
    actor.show(paint(with_links(actor.named_in(next(hints, general)), "hint"), "hint"))
