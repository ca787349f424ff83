"""The one object through which the rest of the server reaches the disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from mud.store import backlog
from mud.store.accounts import Accounts
from mud.store.audit import Audit
from mud.store.bans import BanTable
from mud.store.database import Database
from mud.store.errors import StoreError
from mud.store.figures import HOUR_S, Figures
from mud.store.files import BACKLOG_NAME, explained
from mud.store.invitations import Invitations
from mud.store.log import ConversationLog
from mud.store.mail import Mail
from mud.store.memories import Memories
from mud.store.player_reports import PlayerReports
from mud.store.posts import Posts
from mud.store.queue import WriteQueue
from mud.store.quotations import Quotations
from mud.store.rumours import RumourTable
from mud.store.saves import Saves
from mud.store.scrubber import DiskScrubber
from mud.store.settings import LogSettings
from mud.store.usage import UsageTable
from mud.store.visits import Visits

logger = logging.getLogger(__name__)

FLUSH_EVERY_S = 0.25
STOP_PATIENCE_S = 5.0
"""With the try that is then under way, it is less than the ten seconds that Docker allows."""
DAY_S = 24 * HOUR_S
DOUBTFUL_GAP_S = 90 * DAY_S


class Store:
    def __init__(
        self,
        database: Database,
        log: LogSettings,
        alert: Callable[[str], None],
        clock: Callable[[], float],
    ) -> None:
        self.before_flush: Callable[[], None] | None = None
        """Called just before each flush. What it queues is saved whole or not at all."""
        self.path = database.path
        self.queue = queue = WriteQueue(database, alert, self.gather)
        self.scrubber = scrubber = DiskScrubber(database, queue)
        self.accounts = Accounts(database, scrubber.note_deleted_lines, clock)
        self.bans = BanTable(database, clock)
        self.visits = Visits(database, queue, clock)
        self.invitations = Invitations(database, clock)
        self.reports = PlayerReports(database, queue, clock)
        self.saves = Saves(database, queue)
        self.memories = Memories(database, queue, scrubber.note_erasure)
        self.log = ConversationLog(database, queue, log, scrubber.note_erasure)
        self.quotations = Quotations(queue, self.memories, scrubber.note_deleted_lines)
        self.mail = Mail(database, scrubber.note_erasure)
        self.posts = Posts(database, scrubber.note_erasure)
        self.rumours = RumourTable(database, queue)
        self.usage = UsageTable(database, queue)
        self.figures = Figures(database, queue, clock)
        self.audit = Audit(database, queue, clock)
        self._database = database
        self._alert = alert
        self._clock = clock

    @classmethod
    async def open(
        cls,
        data_dir: Path,
        log: LogSettings,
        alert: Callable[[str], None],
        clock: Callable[[], float] = time.time,
        exclusive: bool = True,
    ) -> Self:
        """A server opens its folder exclusively, making it if need be. A tool works beside it."""
        return cls(await Database.open(data_dir, exclusive), log, alert, clock)

    async def run(self) -> None:
        """Save and tidy until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._expire_hourly())
            tasks.create_task(self.scrubber.run())
            while True:
                await asyncio.gather(self.flush(), asyncio.sleep(FLUSH_EVERY_S))

    async def watch_files(self) -> None:
        """Raise StoreError as soon as what is saved no longer reaches the data folder."""
        while not (mishap := await self._database.mishap()):  # noqa: ASYNC110
            await asyncio.sleep(FLUSH_EVERY_S)
        raise StoreError(mishap)

    async def flush(self) -> None:
        await self.queue.flush()

    async def close(self) -> None:
        """Save what waits. A StoreError says what went wrong, and what is lost by it."""
        try:
            await self._flush_patiently()
            mishap = await self._database.mishap()
            news = [mishap, await self._database.rescue()] if mishap else []
            if self.queue.stalled:
                try:
                    await self._keep_backlog()
                except StoreError as error:
                    news.append(f"The changes since saving stopped are lost. {error}")
            if news:
                raise StoreError(" ".join(news))
            if self.scrubber.is_owed and not self.queue.stalled:
                with suppress(StoreError):  # Every start scrubs too.
                    await self.scrubber.scrub()
        finally:
            await self._database.close()

    def gather(self) -> None:
        """Queue the latest saves now, so that a load which follows sees them."""
        self.figures.gather()
        if self.before_flush:
            self.before_flush()

    async def _flush_patiently(self) -> None:
        deadline = time.monotonic() + STOP_PATIENCE_S
        await self.flush()
        if self.queue.stalled:
            logger.warning("Waiting up to %g seconds for the database.", STOP_PATIENCE_S)
        while self.queue.stalled and time.monotonic() < deadline:
            await asyncio.sleep(FLUSH_EVERY_S)
            await self.flush()

    async def _keep_backlog(self) -> None:
        if not self._database.is_exclusive:  # The server would not look for a tool's backlog.
            raise StoreError(self.queue.stalled)
        path = self.path.with_name(BACKLOG_NAME)
        with explained(path):
            await asyncio.to_thread(backlog.keep, self.queue.waiting, path)
        logger.warning("The latest changes are kept in %s. The next start saves them.", path)

    async def _expire_hourly(self) -> None:
        due = await self._first_expiry()
        while True:
            if (now := self._clock()) >= due:
                due = now + HOUR_S
                self.scrubber.expire(before=now - self.log.settings.retention_days * DAY_S)
            await asyncio.sleep(FLUSH_EVERY_S)

    async def _first_expiry(self) -> float:
        """At once, unless the date is so late that the machine's clock may be wrong."""
        now = self._clock()
        with suppress(StoreError):
            if (gap := now - (await self.figures.latest_hour() or now)) > DOUBTFUL_GAP_S:
                self._alert(
                    f"By the machine's clock, nobody has talked here for {gap // DAY_S:.0f} days. "
                    "If the clock is wrong, set it and restart. Old lines stay in the log for one "
                    "more day."
                )
                return now + DAY_S
        return now
