"""The panels beside the text. A browser is sent only those that have changed."""

from collections.abc import Sequence

from pydantic_core import to_jsonable_python

from mud.game.display import views
from mud.game.display.quests import quest_views
from mud.game.display.rumours import heard_view
from mud.game.state.entities import Player
from mud.game.state.story import JournalEntry
from mud.web.play import things


class Panels:
    def __init__(self) -> None:
        self.stale = True
        """Players' speech changes no panel, so in a busy room it costs no look at them."""
        self._sent: dict[str, object] = {}
        self._journal: Sequence[JournalEntry] | None = None

    def changes(self, player: Player) -> dict[str, object]:
        if not self.stale:
            return {}
        self.stale = False
        current: dict[str, object] = {
            "name": player.name,
            "room": views.room_view(player),
            "vitals": views.vitals(player),
            "position": player.position.name.lower(),
            "map": views.map_view(player),
            "people": things.people(player),
            "floor": things.lying_here(player),
            "wares": things.wares(player),
            "inventory": things.inventory(player),
            "quests": quest_views(player),
            "rumours": heard_view(player),
            "group": views.group_view(player),
            "mail": player.mailbox,
        }
        changed = {name: view for name, view in current.items() if self._sent.get(name) != view}
        self._sent = current
        if player.story.journal != self._journal:
            self._journal = [*player.story.journal]
            changed["journal"] = views.journal_view(player)
        return {name: to_jsonable_python(view) for name, view in changed.items()}
