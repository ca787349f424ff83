"""Option negotiation. telnetlib3 parses it and keeps its state; this is what we agree to.

Left to itself the library agrees to nearly everything, including character mode, which breaks
line editing, and compressed input, which it would inflate for anyone.
"""

import logging
import re
import weakref
from collections import deque
from typing import Protocol

from telnetlib3 import TelnetWriter
from telnetlib3.stream_writer import Option
from telnetlib3.telopt import (
    ACCEPTED,
    CHARSET,
    DO,
    DONT,
    ECHO,
    EOR,
    GMCP,
    IAC,
    IS,
    MCCP2_COMPRESS,
    MSSP,
    NAWS,
    REJECTED,
    REQUEST,
    SB,
    SE,
    TM,
    TTYPE,
    WILL,
    WONT,
)

from mud.game.state.encodings import ENCODINGS, encoding_named
from mud.game.state.preferences import MIN_WIDTH
from mud.net.render import Terminal

# Bits of the MUD Terminal Type Standard.
_ANSI, _UTF8, _SCREEN_READER = 1, 4, 64
_TERMINAL_TYPES = 3
_CHARSETS_READ = 64

# The library warns of each malformed sequence, with which any client could fill the log.
_UNHEARD = logging.Logger(__name__, logging.CRITICAL)


class Peer(Protocol):
    def write_command(self, command: bytes) -> None: ...

    def option_changed(self, option: bytes, enabled: bool) -> None: ...

    def terminal_changed(self) -> None: ...

    def terminal_known(self) -> None: ...

    def gmcp_received(self, payload: bytes) -> None: ...


class Options(TelnetWriter):
    def __init__(self, peer: Peer, compress: bool) -> None:
        super().__init__(transport=None, protocol=None, server=True)  # type: ignore[arg-type]
        self.log = _UNHEARD
        self.reported = Terminal()
        """What the client has said of itself. Colour is off until it names a terminal."""
        self.charset: str | None = None
        """The encoding that has been agreed, if one has."""
        self._charset_requested = False
        # With no cycles, all this is freed as soon as its client has gone.
        self._peer: Peer = weakref.proxy(peer)
        self.pending_option = Option("pending_option", _UNHEARD)
        self.local_option = Option("local_option", _UNHEARD)
        self.remote_option = Option("remote_option", _UNHEARD)
        self._offered = (CHARSET, EOR, GMCP, MSSP) + ((MCCP2_COMPRESS,) if compress else ())
        self.hiding_input = False
        self._types_heard = 0

    def offer(self) -> None:
        for option in (TTYPE, NAWS):
            self.iac(DO, option)
        for option in self._offered:
            self.iac(WILL, option)

    def hide_input(self, hide: bool) -> None:
        """A client stops echoing when the server says that it will, and then we do not."""
        if hide != self.hiding_input:
            self.hiding_input = hide
            self.pending_option[WILL + ECHO] = False
            self.iac(WILL if hide else WONT, ECHO)

    def send_iac(self, buf: bytes) -> None:
        self._peer.write_command(buf)

    def handle_do(self, opt: bytes) -> bool:
        if opt == TM:  # `telnet` hides output after Ctrl-C until this is answered.
            self.iac(WILL, TM)
            return False
        if opt == ECHO and self.hiding_input:
            return True
        if opt not in self._offered:
            self.iac(WONT, opt)
            return False
        if not self.local_option.enabled(opt):
            self.iac(WILL, opt)  # Says nothing if the offer was ours.
            self.local_option[opt] = True
            self._peer.option_changed(opt, True)
            if opt == CHARSET:
                self._charset_requested = True
                self._send_charset(REQUEST + "".join(f";{name}" for name in ENCODINGS).encode())
        return True

    def handle_dont(self, opt: bytes) -> None:
        if self.local_option.enabled(opt):
            self.iac(WONT, opt)
            self._peer.option_changed(opt, False)

    def handle_will(self, opt: bytes) -> None:
        if opt not in (TTYPE, NAWS, CHARSET):
            self.iac(DONT, opt)
        elif not self.remote_option.enabled(opt):
            self.iac(DO, opt)
            self.remote_option[opt] = True
            if opt == TTYPE:
                self.request_ttype()

    def handle_wont(self, opt: bytes) -> None:
        self.remote_option[opt] = False
        if opt == TTYPE:
            self._peer.terminal_known()

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        option, payload = buf.popleft(), b"".join(buf)
        if option == NAWS and len(payload) == 4:
            width = int.from_bytes(payload[:2]) or Terminal().width
            self.reported = self.reported._replace(width=max(width, MIN_WIDTH))
        elif option == TTYPE and payload.startswith(IS):
            self._hear_terminal_type(payload[1:].upper())
        elif option == CHARSET:
            self._hear_charset(payload[:1], payload[1:])
        elif option == GMCP and self.local_option.enabled(GMCP):
            self._peer.gmcp_received(payload)
        self._peer.terminal_changed()

    def _hear_charset(self, verb: bytes, text: bytes) -> None:
        """RFC 2066. Either side may offer a list; if both do at once, the server's stands."""
        if verb != REQUEST:
            self._charset_requested = False
            if verb == ACCEPTED:
                self.charset = encoding_named(text.decode("latin-1")) or self.charset
            return
        listed = re.sub(rb"^ ?\[TTABLE ?\].", b"", text, flags=re.DOTALL)
        names = listed[1:].split(listed[:1])[:_CHARSETS_READ] if listed else []
        for name in () if self._charset_requested else filter(bytes.isascii, names):
            if known := encoding_named(name.decode()):
                self.charset = known
                self._send_charset(ACCEPTED + name)
                return
        self._send_charset(REJECTED)

    def _send_charset(self, payload: bytes) -> None:
        self.send_iac(IAC + SB + CHARSET + payload + IAC + SE)

    def _hear_terminal_type(self, name: bytes) -> None:
        """Asked three times, a MUD client gives its name, its terminal, then its MTTS bits."""
        self._types_heard += 1
        if mtts := re.fullmatch(rb"MTTS (\d{1,9})", name):
            bits = int(mtts[1])
            self.reported = self.reported._replace(
                colour=bool(bits & _ANSI),
                unicode=bool(bits & _UTF8),
                screen_reader=bool(bits & _SCREEN_READER),
            )
        else:
            self.reported = self.reported._replace(colour=name not in (b"DUMB", b"UNKNOWN"))
        # Windows telnet answers ANSI, and would switch to a worse terminal if asked again.
        is_windows = (self._types_heard, name) == (1, b"ANSI")
        if mtts or is_windows or self._types_heard >= _TERMINAL_TYPES:
            self._peer.terminal_known()
        else:
            self.pending_option[SB + TTYPE] = False
            self.request_ttype()
