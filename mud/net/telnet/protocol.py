"""Reading from a telnet client, a little at a time, so that no flood holds up the loop."""

import asyncio
import logging
import re
import socket
from collections.abc import Callable
from typing import cast

from telnetlib3.telopt import EC, EL, IAC, SB

from mud.net.lines import ERASE_LINE, LineBuffer
from mud.net.lobby import Lobby
from mud.net.rates import Allowance
from mud.net.telnet.connection import TelnetConnection

log = logging.getLogger(__name__)

READ_BYTES = 32_768
STEPS_A_TURN = 100
"""Lines, or bytes of negotiation, read before the client has to wait in the slow lane."""
NEGOTIATION_BYTES_PER_S = 1000
KERNEL_OUTPUT_BYTES = 65_536

_UP_TO_A_LINE = re.compile(rb"[^\xff\r\n]*\r?\n?")


class TelnetProtocol(asyncio.BufferedProtocol):
    # One buffer serves everyone: it is copied out before the loop reads another socket.
    _buffer = memoryview(bytearray(READ_BYTES))

    def __init__(
        self,
        connect: Callable[[asyncio.Transport], TelnetConnection],
        lobby: Lobby,
        greet_within_s: float,
    ) -> None:
        self._connect = connect
        self._lobby = lobby
        self._limits = limits = lobby.limits
        self._greet_within_s = greet_within_s
        self._loop = asyncio.get_running_loop()
        self._lines = LineBuffer(limits.line_bytes)
        self._negotiation = Allowance(
            NEGOTIATION_BYTES_PER_S, 2 * limits.subnegotiation_bytes, self._loop.time()
        )
        self._subnegotiation_bytes = 0
        self._unread = b""
        self._resting = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._limits.unsent_bytes)
        self._connection = self._connect(self._transport)
        self._session = self._connection.session
        self._lobby.admit(self._session)
        if self._session.closed:
            return
        sock = transport.get_extra_info("socket")
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_OUTPUT_BYTES)
        options = self._connection.options
        options.set_iac_callback(EC, lambda _: self._read_text(b"\b"))
        options.set_iac_callback(EL, lambda _: self._read_text(ERASE_LINE.encode()))
        options.offer()
        self._loop.call_later(self._greet_within_s, self._session.start)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._unread += self._buffer[:nbytes]
        if not self._resting:
            self._read(more_to_come=nbytes == READ_BYTES)

    def eof_received(self) -> bool:
        """Stay open for the answers, as for a script piped to netcat. TLS cannot."""
        self._session.input_ended()
        return not self._transport.get_extra_info("sslcontext")

    def pause_writing(self) -> None:
        log.info("dropped for not reading address=%s", self._connection.address)
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._unread = b""
        self._session.disconnected()
        self._connection.options.close()

    def _read(self, more_to_come: bool = False) -> None:
        data, at, options = self._unread, 0, self._connection.options
        for _ in range(STEPS_A_TURN):
            if at == len(data) or self._transport.is_closing():
                break
            if data[at] == IAC[0] or options.is_oob:
                self._read_negotiation(data[at : at + 1])
                at += 1
            elif text := _UP_TO_A_LINE.match(data, at):
                at = text.end()
                self._read_text(text[0], is_last=at == len(data))
        if self._transport.is_closing():
            return
        self._unread = data[at:]
        if self._unread or more_to_come:
            self._resting = True
            self._transport.pause_reading()
            self._lobby.slow_lane.join(self._read)
        elif self._resting:
            self._resting = False
            self._transport.resume_reading()

    def _read_text(self, text: bytes, is_last: bool = False) -> None:
        for line in self._lines.feed(text):
            self._connection.line_received(line, is_last)

    def _read_negotiation(self, byte: bytes) -> None:
        options = self._connection.options
        if options.feed_byte(byte):
            self._read_text(byte)
        self._subnegotiation_bytes = (
            self._subnegotiation_bytes + 1 if options.cmd_received == SB else 0
        )
        if self._subnegotiation_bytes > self._limits.subnegotiation_bytes:
            self._session.hang_up("Your client sent a telnet subnegotiation that is too long.")
        elif self._limits.throttle and self._negotiation.spend(self._loop.time()):
            self._session.hang_up("Your client is sending too much telnet negotiation.")
