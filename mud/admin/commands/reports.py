"""Telling the staff of trouble, and reading what players have told them."""

from functools import partial

from mud.admin.accounts import Staff
from mud.admin.moderation import Moderation
from mud.admin.reports import Reports
from mud.admin.sessions import Sessions
from mud.content.markup import paint, plain
from mud.game.display.pager import page
from mud.game.events import Reported
from mud.game.parser import naming
from mud.game.parser.durations import span
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Role
from mud.npc.memory.history import Conversation
from mud.npc.words import clipped
from mud.store.player_reports import Kind, Report

LISTED = 200
SUMMARY = 60


class ReportCommands:
    def __init__(self, reports: Reports, moderation: Moderation, sessions: Sessions) -> None:
        self._reports = reports
        self._moderation = moderation
        self._hold = sessions.hold

    def take(self, reported: Reported) -> None:
        """Do the part of `report` that is for the staff."""

        async def file() -> str:
            number = await self._reports.of_player(reported.player, reported.name, reported.reason)
            return (
                f"Thank you. Report {number} is with the staff, and so is what you have lately "
                f"heard and said. To hear no more of them: ignore {reported.name}"
            )

        self._hold(reported.player, file)

    @command("flag", exact=True, recent=True, free_text=True)
    def flag(self, actor: Player, args: Args) -> None:
        """Show the staff a character's last reply to you, and what you had said.

        Usage: flag, flag <character>, flag <character> <what was wrong>
        """
        talk, reason = self._flagged(actor, args.rest)

        async def file() -> str:
            name = self._moderation.mob_name(talk.pair.mob)
            number = await self._reports.of_reply(actor, talk, reason)
            return f"Thank you. The last reply of {name} is flagged for staff (report {number})."

        self._hold(actor, file)

    @command("bug", recent=True, free_text=True)
    def bug(self, actor: Player, args: Args) -> None:
        """Tell the staff of something that does not work. The room is noted.

        Usage: bug <words>
        """
        self._note(actor, "bug", args.rest)

    @command("typo", recent=True, free_text=True)
    def typo(self, actor: Player, args: Args) -> None:
        """Tell the staff of a mistake in the text. The room is noted.

        Usage: typo <words>
        """
        self._note(actor, "typo", args.rest)

    @command("idea", recent=True, free_text=True)
    def idea(self, actor: Player, args: Args) -> None:
        """Suggest something to the staff. The room is noted.

        Usage: idea <words>
        """
        self._note(actor, "idea", args.rest)

    @command("reports", role=Role.ADMIN, recent=True)
    def reports(self, actor: Player, args: Args) -> None:
        """List players' open reports, flagged replies, bugs, typos and ideas; read or close one.

        Usage: reports, reports <number>, reports close <number>, reports closed
        """
        staff = Staff(actor.name, actor.role)
        match args.rest.lower().split():
            case [] | ["closed"]:
                self._hold(actor, partial(self._list, actor, closed=bool(args.rest)))
            case [word] if _is_number(word):
                self._hold(actor, partial(self._read, staff, int(word)))
            case ["close", word] if _is_number(word):
                self._hold(actor, partial(self._reports.close, staff, int(word)))
            case _:
                raise Refusal("Usage: reports [<number> | close <number> | closed]")

    async def greet(self, player: Player) -> None:
        if player.role is Role.ADMIN and (count := await self._reports.count_open()):
            player.show(f"Open reports: {count}. Type '{paint('reports', 'hint', 'reports')}'.")

    def _flagged(self, actor: Player, text: str) -> tuple[Conversation, str]:
        """With the character whom the text begins by naming, or else the latest; and the reason."""
        mobs = actor.game.world.mobs
        talks = {
            talk.pair.mob: talk
            for talk in self._moderation.records.history.conversations()
            if talk.pair.player == actor.id and talk.turns and talk.pair.mob in mobs
        }
        known = [mobs[vnum] for vnum in (*talks, *(mob.vnum for mob in actor.room.mobs))]
        named, reason = naming.addressee(text, known, exact=True)
        if not (talk := talks.get(named.vnum) if named else next(iter(talks.values()), None)):
            raise Refusal("There is no recent reply to flag. For a player, use 'report'.")
        return talk, reason if named else text

    def _note(self, actor: Player, kind: Kind, text: str) -> None:
        if not text:
            raise Refusal(f"Say what it is. Try: {kind} <words>")

        async def file() -> str:
            number = await self._reports.of_room(actor, kind, text)
            return f"Thank you. Your {kind} is noted, with this room (report {number})."

        self._hold(actor, file)

    async def _list(self, actor: Player, closed: bool) -> str:
        state = "closed" if closed else "open"
        if not (reports := await self._reports.latest(LISTED, closed)):
            return f"There are no {state} reports."
        lines = [
            paint(self._line(report, clipped(report.text, SUMMARY)), "", f"reports {report.id}")
            for report in reports
        ]
        advice = paint("Type 'reports <number>' for the lines that one keeps.", "hint")
        page(actor, [paint(f"The {state} reports, the newest first", "title"), *lines, advice])
        return ""

    async def _read(self, staff: Staff, number: int) -> str:
        report, kept = await self._reports.read(staff, number)
        lines = [f"  | {line}" for text in kept for line in text.split("\n")]
        if report.closed_by:
            ending = f"Closed by {report.closed_by}."
        else:
            who = f"users {report.subject}, then mute or ban. " if report.subject else ""
            ending = paint(f"{'Next: ' * bool(who)}{who}When done: reports close {number}", "hint")
        return "\n".join([paint(self._line(report, report.text), "title"), *lines, ending])

    def _line(self, report: Report, text: str) -> str:
        game = self._moderation.game
        if report.mob_vnum is not None:
            what = f"flags {self._moderation.mob_name(report.mob_vnum)} ({report.mob_vnum})"
        else:
            what = f"reports {report.subject}" if report.subject else f"({report.kind})"
        room = game.rooms.get(report.room_vnum)
        place = f"{plain(room.name) if room else 'room'} [{report.room_vnum}]"
        age = span(game.clock.now() - report.timestamp)
        return f"{report.id}. {report.reporter} {what} in {place}, {age} ago{text and ': '}{text}"


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 18
