"""A player's quests as they see them: news, journal entries, and data for a list or a panel."""

import math
from dataclasses import dataclass

from mud.content.markup import paint, plain
from mud.content.quests import QuestStatus
from mud.game.messages import Noted
from mud.game.state.entities import Player
from mud.game.state.story import JournalEntry

_HEADINGS = {"active": "Quest", "done": "Quest done", "failed": "Quest failed"}


@dataclass(frozen=True, slots=True)
class StepView:
    text: str
    done: bool


@dataclass(frozen=True, slots=True)
class QuestView:
    name: str
    title: str
    status: QuestStatus
    steps: list[StepView]
    seconds_left: int | None
    """None unless it is active and has a deadline."""


def quest_views(player: Player) -> list[QuestView]:
    """In plain text, the active ones first. One that the world no longer has is left out."""
    now, views = player.game.clock.now(), []
    for name, progress in player.story.quests.items():
        if quest := player.game.world.quests.get(name):
            status, deadline = progress.status_at(now), progress.deadline
            steps = [
                StepView(plain(player.named_in(step.text)), number in progress.steps)
                for number, step in enumerate(quest.steps)
            ]
            left = math.ceil(deadline - now) if deadline and status == "active" else None
            views.append(QuestView(name, plain(player.named_in(quest.title)), status, steps, left))
    return sorted(views, key=lambda view: view.status != "active")


def announce(player: Player, name: str, step: int | None) -> None:
    """Tell of a step that is done, or else of the quest's status, which its entry then shows."""
    quest, progress = player.game.world.quests[name], player.story.quests[name]
    title = player.named_in(quest.title)
    if step is not None:
        done = player.named_in(quest.steps[step].text)
        player.show(f"{paint(f'{title}, step done', 'clue', 'quests')}: {done}")
        return
    status = progress.status_at(player.game.clock.now())
    heading, is_new = _HEADINGS[status], status == "active"
    player.story.note(JournalEntry(kind="quest", source=heading, text=title, quest=name))
    advice = " (type 'quests')" * is_new
    player.show(f"{paint('New quest' if is_new else heading, 'clue', 'quests')}: {title}{advice}")
    player.send(Noted(heading, title))
