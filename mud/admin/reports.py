"""Taking in players' reports and flagged replies, and closing them, for commands and pages."""

from collections.abc import Sequence

from cachetools import TTLCache

from mud.admin.accounts import AccountList, Staff
from mud.admin.alerts import Alerts
from mud.content.markup import capitalised, plain
from mud.game.game import Game
from mud.game.parser.table import Refusal
from mud.game.state.entities import Player
from mud.npc.memory.history import Conversation
from mud.npc.records import Records
from mud.npc.words import clipped
from mud.store.player_reports import Filing, Kind, Quote, Report
from mud.store.store import Store

MAX_TEXT = 500
MAX_QUOTE = 2100
"""A whole letter, with its heading."""
MAX_QUOTED = 10_000
MAX_OPEN_BY_ONE = 20
FILINGS, FILINGS_PERIOD_S = 10, 600
FILERS_TRACKED = 20_000


class Reports:
    def __init__(
        self,
        game: Game,
        store: Store,
        records: Records,
        accounts: AccountList,
        alerts: Alerts,
        throttle: bool,
    ) -> None:
        self._game = game
        self._table, self._audit = store.reports, store.audit
        self._records = records
        self._accounts = accounts
        self._alerts = alerts
        self._throttle = throttle
        self._filed: TTLCache[int, int] = TTLCache(FILERS_TRACKED, FILINGS_PERIOD_S, game.clock.now)

    async def latest(
        self, limit: int, closed: bool = False, before: int | None = None
    ) -> list[Report]:
        """Newest first."""
        return await self._table.latest(limit, closed, before)

    async def count_open(self) -> int:
        return await self._table.count_open()

    async def read(self, staff: Staff, number: int) -> tuple[Report, list[str]]:
        """A report, with the lines that it keeps, as plain text."""
        report = await self._numbered(number)
        self._audit.record(staff.name, f"read report {number}")
        return report, await self._table.lines(number)

    async def close(self, staff: Staff, number: int) -> str:
        report = await self._numbered(number)
        if report.closed_by:
            raise Refusal(f"{report.closed_by} has closed report {number} already.")
        if report.subject == staff.name:
            raise Refusal("That report is about you, so another admin must close it.")
        await self._table.close(number, staff.name)
        self._audit.record(staff.name, f"closed report {number}")
        if reporter := self._game.find_player(report.reporter):
            reporter.show(f"The staff have dealt with your report {number}. Thank you.")
        return f"Report {number} is closed."

    async def of_player(self, reporter: Player, name: str, reason: str) -> int:
        quotes = [Quote(line.talker, plain(line.text)) for line in reporter.heard]
        subject = await self._accounts.named(name)
        if subject.id == reporter.id:
            raise Refusal("You cannot report yourself.")
        if (body := self._game.players.get(subject.id)) and body.title:
            quotes.append(Quote(subject.name, f"(Title: {subject.name} {body.title})"))
        filing = Filing("player", reporter.id, subject.id, None, reporter.room.vnum, reason)
        number = await self._file(reporter, filing, quotes)
        self._alerts(f"{reporter.name} has reported {subject.name}. See: reports {number}")
        return number

    async def of_reply(self, reporter: Player, talk: Conversation, reason: str) -> int:
        """Keep the last exchange of a conversation, and mark it in the log."""
        turn, vnum = talk.turns[-1], talk.pair.mob
        name = plain(self._game.world.mobs[vnum].name)
        lines = f"{reporter.name}: {turn.said}", f"{capitalised(name)}: {turn.reply}"
        filing = Filing("reply", reporter.id, None, vnum, reporter.room.vnum, reason)
        number = await self._file(reporter, filing, [Quote(reporter.name, line) for line in lines])
        self._records.flag_for_player(talk, turn.timestamp)
        self._alerts(f"{reporter.name} has flagged a reply of {name}. See: reports {number}")
        return number

    async def of_room(self, reporter: Player, kind: Kind, text: str) -> int:
        filing = Filing(kind, reporter.id, None, None, reporter.room.vnum, text)
        return await self._file(reporter, filing, ())

    def forget(self, player: int, mob: int | None) -> None:
        """What they said to characters is being erased, and reports must not keep it."""
        self._table.forget(player, mob)
        if body := self._game.players.get(player):
            for line in [line for line in body.heard if line.talker == body.name]:
                body.heard.remove(line)

    async def _file(self, reporter: Player, filing: Filing, quotes: Sequence[Quote]) -> int:
        if len(filing.text) > MAX_TEXT:
            raise Refusal(f"That is too long: write {MAX_TEXT} characters at most.")
        if self._throttle and self._filed.get(reporter.id, 0) >= FILINGS:
            raise Refusal("You have sent many reports. Try again in ten minutes.")
        # Typos and ideas may take only half, so that they cannot use up the right to complain.
        is_urgent = filing.kind in ("player", "reply")
        if await self._table.count_open(reporter.id) >= MAX_OPEN_BY_ONE * (1 + is_urgent):
            raise Refusal("The staff have yet to deal with your earlier reports.")
        number = await self._table.add(filing, _newest_that_fit(quotes))
        self._filed[reporter.id] = self._filed.get(reporter.id, 0) + 1
        self._audit.record(reporter.name, f"filed report {number} ({filing.kind})")
        return number

    async def _numbered(self, number: int) -> Report:
        if report := await self._table.get(number):
            return report
        raise Refusal("No report has that number. 'reports' lists them.")


def _newest_that_fit(quotes: Sequence[Quote]) -> list[Quote]:
    kept, room = list[Quote](), MAX_QUOTED
    for speaker, text in reversed(quotes):
        text = clipped(text, MAX_QUOTE)
        if (room := room - len(text)) < 0:
            break
        kept.append(Quote(speaker, text))
    return kept[::-1]
