"""What an admin can see of conversations, and do to them."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from mud.admin.accounts import Staff
from mud.admin.alerts import Alerts
from mud.admin.gaps import Gaps
from mud.admin.status import MEGABYTE, Status
from mud.content.markup import plain
from mud.game.game import Game
from mud.game.mechanics.ranks import check_rank
from mud.game.parser.table import Refusal
from mud.game.state.entities import Role
from mud.game.state.rumours import Rumour
from mud.llm.requests import NO_CHARACTER
from mud.npc.dialogue import Dialogue
from mud.npc.memory.history import Conversation
from mud.npc.records import Records
from mud.npc.voice import Voice
from mud.store.accounts import Account
from mud.store.store import Store
from mud.store.usage import Grouping

SCRUB_PATIENCE_S = 10


class LiveConversation(NamedTuple):
    mob_name: str
    player_name: str
    conversation: Conversation


class Cleared(NamedTuple):
    conversations: int
    responses: int


class Moderation:
    def __init__(
        self,
        game: Game,
        store: Store,
        dialogue: Dialogue,
        records: Records,
        gaps: Gaps,
        status: Callable[[], Status],
        alerts: Alerts,
    ) -> None:
        self.game = game
        self.records = records
        self.gaps = gaps
        self.status = status
        self.store = store
        self.alerts = alerts
        self._dialogue = dialogue
        self._over_memory = False
        dialogue.on_flagged = self._report_flagged

    def conversations(self) -> list[LiveConversation]:
        """Most recently active first."""
        return [
            LiveConversation(self.mob_name(talk.pair.mob), player.name, talk)
            for talk in self.records.history.conversations()
            if (player := self.game.players.get(talk.pair.player))
        ]

    def clear(self, mob: int | None = None, player: int | None = None) -> Cleared:
        """Drop history and cached replies. Long memory and the log stay."""
        return Cleared(self.records.clear(mob, player), self.records.responses.clear(mob))

    async def forget(self, staff: Staff, account: Account, mob: int | None = None) -> None:
        """Erase history, memories, summary and log. The player's progress stays."""
        if account.name != staff.name:
            check_rank(staff.role, Role.named(account.role), account.name)
        self._dialogue.forget(account.id, mob)
        await self.store.scrubber.scrub(SCRUB_PATIENCE_S)

    def erase_rumours(self, rumours: Collection[Rumour]) -> None:
        self.records.erase_rumours(rumours)
        self.store.scrubber.note_erasure()

    def erase_deleted(self, player: int) -> None:
        """The database has lost all about a deleted account already. This is for the memory."""
        self._dialogue.forget(player)
        self.erase_rumours(self.game.rumours.about(player))

    def mob_name(self, vnum: int) -> str:
        mob = self.game.world.mobs.get(vnum)
        return plain(mob.name) if mob else f"mob {vnum}"

    async def labels(self, by: Grouping, keys: list[str | int]) -> dict[str | int, str]:
        """Names for the rows of a table of usage."""
        numbers = [key for key in keys if isinstance(key, int)]
        if by == "character":
            return {
                vnum: "(ai test)" if vnum == NO_CHARACTER else f"{self.mob_name(vnum)} ({vnum})"
                for vnum in numbers
            }
        if by == "player":
            names = await self.store.accounts.names(numbers)
            return {number: names.get(number, "(nobody, or deleted)") for number in numbers}
        return {key: str(key) for key in keys}

    async def account(self, name: str) -> Account:
        accounts = self.store.accounts
        is_id = name.isdecimal() and len(name) < 18
        found = await (accounts.get(int(name)) if is_id else accounts.find(name))
        if not found:
            raise Refusal(f"There is no player called {name}.")
        return found

    def watch_memory(self) -> None:
        """Alert once each time that the caches pass their mark."""
        held, mark = self.records.cache_bytes / MEGABYTE, self.records.memory.settings.alert_mb
        if held > mark and not self._over_memory:
            self.alerts(f"The caches hold {held:.3g} MB of memory; memory.alert_mb is {mark:g}.")
        self._over_memory = held > mark

    def _report_flagged(self, voice: Voice) -> None:
        # The Checker's reasons can quote the player, so they stay out of the server's own log.
        self.alerts(
            f"An exchange between {voice.player.name} and {voice.name} was flagged. "
            f"See: ai_history {voice.mob.vnum} {voice.player.name} log"
        )
