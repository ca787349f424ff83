"""What is sent to a telnet client: text, prompts and out-of-band data, perhaps compressed."""

import asyncio
import zlib
from collections.abc import Callable

from telnetlib3.telopt import CMD_EOR, EOR, GA, GMCP, IAC, MCCP2_COMPRESS, MSSP, SB, SE

from mud.game.messages import Message, Speech, Text
from mud.game.state.encodings import UTF_8
from mud.net.connection import InputPrompt
from mud.net.lobby import Lobby
from mud.net.render import Terminal, render
from mud.net.telnet.gmcp import Gmcp
from mud.net.telnet.gmcp_login import GmcpLogin
from mud.net.telnet.options import Options
from mud.net.telnet.outbox import Outbox

LINGER_S = 5
SPEECH_INDENT = "  "

_SHOWN = (Speech, Text)


class TelnetConnection:
    echoes = False

    def __init__(
        self,
        transport: asyncio.Transport,
        lobby: Lobby,
        outbox: Outbox,
        status: Callable[[], dict[str, str | list[str]]],
    ) -> None:
        # A client that has already gone has no address.
        self.address: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        # Compression inside TLS would let an eavesdropper guess at text from its size.
        self.options = Options(self, compress=not transport.get_extra_info("sslcontext"))
        self._transport = transport
        self._outbox = outbox
        self._status = status
        self._gmcp: Gmcp | None = None
        self._compressor: zlib._Compress | None = None
        self._unsent: list[bytes | Text | Speech] = []
        self._prompt: InputPrompt | None = None
        self._prompt_due = False
        self._prompt_end = IAC + GA
        self._mid_line = False
        """The cursor stands after a prompt, or after what has been typed at it."""
        # Most writes are of others' speech, which changes neither of these.
        self._known_terminal: Terminal | None = None
        self._known_prompt = b""
        self.session = lobby.session_for(self)
        self._login = GmcpLogin(self.session, lobby.limits.line_bytes, self.options.send_gmcp)

    @property
    def encoding(self) -> str:
        return self._terminal().encoding

    def send(self, message: Message) -> None:
        if not isinstance(message, Speech):
            self.terminal_changed()
        if isinstance(message, _SHOWN):
            if self._mid_line:
                self._mid_line = False
                self._unsent.append(b"\r\n")
            self._unsent.append(message)
            self._prompt_due = True
            self._outbox.post(self._flush)
        if self._gmcp:
            self._gmcp.mirror(message)

    def prompt(self, prompt: InputPrompt | None) -> None:
        self._prompt = prompt
        self.terminal_changed()
        self._login.prompted(prompt)
        if prompt:  # While a password is checked, the next may already be being typed.
            self.options.hide_input(prompt.secret)
        self._prompt_due = True
        self._outbox.post(self._flush)

    def echo(self, line: str, repeatable: bool) -> None:
        """A telnet client echoes for itself."""

    def close(self) -> None:
        if self._transport.is_closing():
            return
        self.prompt(None)
        self.options.hide_input(False)
        if self._gmcp:
            self._gmcp = None
            self._login.conclude()
            self.options.send_gmcp("Core.Goodbye")
        self._flush()
        self._stop_compressing()
        self._transport.close()
        if self._transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(LINGER_S, self._transport.abort)

    def line_received(self, line: bytes, is_last: bool) -> None:
        # The client has echoed its own line end, unless it was told not to echo.
        self._mid_line &= self.options.hiding_input
        self._login.has_typed = True
        self.session.receive(line, is_last)

    def write_command(self, command: bytes) -> None:
        self._unsent.append(command)
        self._outbox.post(self._flush)

    def option_changed(self, option: bytes, enabled: bool) -> None:
        if option == EOR:
            self._prompt_end = IAC + (CMD_EOR if enabled else GA)
            self.terminal_changed()
        elif option == GMCP:
            self._gmcp = Gmcp(self.options.send_gmcp, self._login) if enabled else None
            self._outbox.post(self._flush)
        elif option == MSSP and enabled:
            self.options.send_mssp(self._status())
        elif option == MCCP2_COMPRESS and enabled:
            self.write_command(IAC + SB + MCCP2_COMPRESS + IAC + SE)
            self._write_unsent()
            # A small window does nearly as well on lines of text, in a tenth of the memory.
            self._compressor = zlib.compressobj(wbits=11, memLevel=3)
        elif option == MCCP2_COMPRESS:
            self._stop_compressing()

    def terminal_changed(self) -> None:
        self._known_terminal, self._known_prompt = None, b""

    def terminal_known(self) -> None:
        self.session.start()

    def gmcp_received(self, payload: bytes) -> None:
        if self._gmcp:
            self._gmcp.receive(payload)

    def _terminal(self) -> Terminal:
        """What the client reports, overruled by what the player has chosen."""
        reported, session = self.options.reported, self.session
        chosen = session.player.preferences if session.player else session.preferences
        encoding = chosen.encoding or self.options.charset
        self._known_terminal = Terminal(
            chosen.width or reported.width,
            reported.colour if chosen.colour is None else chosen.colour,
            (bool(encoding) or reported.unicode) if chosen.unicode is None else chosen.unicode,
            chosen.screen_reader or reported.screen_reader,
            encoding or UTF_8,
        )
        return self._known_terminal

    def _flush(self) -> None:
        try:
            if self._gmcp and self.session.player:
                self._gmcp.update(self.session.player)
        finally:
            if self._prompt_due and self._prompt:
                if self._mid_line:
                    self._unsent.append(b"\r\n")
                self._unsent.append(self._known_prompt or self._worded(self._prompt))
                self._mid_line = True
            self._prompt_due = False
            self._write_unsent()

    def _worded(self, prompt: InputPrompt) -> bytes:
        text = self.session.text_of(prompt)
        data = text.encode() + self._prompt_end
        if text is prompt.text:  # A player's own has figures, which change without a word.
            self._known_prompt = data
        return data

    def _write_unsent(self) -> None:
        unsent, self._unsent, terminal = self._unsent, [], self._known_terminal or self._terminal()
        data = b"".join([it if isinstance(it, bytes) else _encoded(it, terminal) for it in unsent])
        if data and not self._transport.is_closing():
            if self._compressor:
                data = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
            self._transport.write(data)

    def _stop_compressing(self) -> None:
        if compressor := self._compressor:
            self._write_unsent()
            self._compressor = None
            self._unsent.append(compressor.flush())
            self._write_unsent()


def _encoded(item: Text | Speech, terminal: Terminal) -> bytes:
    if isinstance(item, Speech):
        text = render(item.text, terminal, True, SPEECH_INDENT)
    elif item.art and terminal.screen_reader:
        text = b""
    else:
        text = render(item.text, terminal, item.wrap)
    return text.replace(IAC, IAC + IAC)  # In Latin-1, say, that byte is a letter.
