"""GMCP: the data beside the text, for clients' mappers, gauges and chat windows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from telnetlib3.mud import gmcp_decode

from mud.content.markup import plain
from mud.game.display.views import MemberView, RoomView, Vitals, group_view, room_view, vitals
from mud.game.messages import Message, Noted, Speech, Thinking
from mud.game.state.entities import Player
from mud.net.telnet.gmcp_login import GmcpLogin

PACKAGES = (
    "char.name", "char.vitals", "comm.channel.text", "group.info", "parley.journal",
    "parley.thinking", "room.info",
)  # fmt: skip


class Gmcp:
    """A client gets every module that it has not removed: few ask for all that they use."""

    def __init__(self, send: Callable[[str, object], None], login: GmcpLogin) -> None:
        self._send = send
        self._login = login
        self._removed: set[str] = set()
        self._room: RoomView | None = None
        self._vitals: Vitals | None = None
        self._group: list[MemberView] = []
        self._stale = True

    def receive(self, payload: bytes) -> None:
        with suppress(ValueError):
            package, data = gmcp_decode(payload)
            match package.lower(), data:
                case "core.ping", _:
                    self._send("Core.Ping", None)
                case "core.supports.set", list():
                    self._removed.clear()
                    self._add(data)
                case "core.supports.add", list():
                    self._add(data)
                case "core.supports.remove", list():
                    self._removed |= _packages(_modules(data))
                case "char.login.credentials", dict():
                    self._login.attempt(data.get("account"), data.get("password"))
                case "char.login", dict():  # The older form.
                    self._login.attempt(data.get("name"), data.get("password"))

    def mirror(self, message: Message) -> None:
        match message:
            case Speech(text, channel, talker):
                line = {"channel": channel, "talker": plain(talker), "text": plain(text)}
                self._publish("Comm.Channel.Text", line)
            case Thinking(who, active):
                self._publish("Parley.Thinking", {"who": plain(who), "active": active})
            case Noted(source, entry):
                self._publish("Parley.Journal", {"source": plain(source), "entry": plain(entry)})
            case _:
                self._stale = True
                self._login.shown(message)

    def update(self, player: Player) -> None:
        """Send the views that have changed. Mere speech changes none, so it costs nothing."""
        if not self._stale:
            return
        self._stale = False
        if not self._room:
            self._publish("Char.Name", {"name": player.name, "fullname": player.name})
        if (room := room_view(player)) != self._room:
            self._room = room
            self._publish("Room.Info", {**asdict(room), "name": plain(room.name)})
        if (health := vitals(player)) != self._vitals:
            self._vitals = health
            self._publish("Char.Vitals", asdict(health))
        if (player.group or self._group) and (group := group_view(player)) != self._group:
            self._group = group
            leader = group[0].name if group else None
            self._publish("Group.Info", {"leader": leader, "members": [*map(asdict, group)]})

    def _add(self, entries: list[object]) -> None:
        modules = _modules(entries)
        self._removed -= _packages(modules)
        if "char.login" in modules:
            self._login.offer()

    def _publish(self, package: str, data: object) -> None:
        if package.lower() not in self._removed:
            self._send(package, data)


def _modules(entries: list[object]) -> set[str]:
    """Entries read like "Comm.Channel 1"."""
    return {str(entry).lower().partition(" ")[0] for entry in entries}


def _packages(modules: set[str]) -> set[str]:
    starts = tuple(f"{module}." for module in modules)
    return {package for package in PACKAGES if f"{package}.".startswith(starts)}
