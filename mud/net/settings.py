"""The `server` and `limits` sections of the settings."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, model_validator


class ServerSettings(BaseModel, extra="forbid", frozen=True):
    host: str = Field("127.0.0.1", min_length=1)
    """The address to listen on: 0.0.0.0 is every IPv4 address, and :: every address."""
    port: int = Field(4000, ge=0, le=65535)
    """The telnet port; 0 picks a free one."""
    web_port: int = Field(4001, ge=0, le=65535)
    """The port of the browser client and the dashboard; 0 is off."""
    tls_port: int = Field(0, ge=0, le=65535)
    """A port for telnet inside TLS; 0 is off."""
    tls_cert: Path | None = None
    """The certificate chain for the TLS port, as PEM."""
    tls_key: Path | None = None
    """The certificate's private key, if it is not in the same file."""
    plugins: tuple[str, ...] = ()
    """Python files or modules that add to the game. They run with all the server's rights."""

    @model_validator(mode="after")
    def _tls_has_a_certificate(self) -> Self:
        if self.tls_port and not self.tls_cert:
            raise ValueError("tls_port needs tls_cert")
        return self


class LimitSettings(BaseModel, extra="forbid", frozen=True):
    throttle: bool = True
    """False lifts every limit on rate and on connections per address, for load tests."""
    line_bytes: int = Field(2048, ge=512, le=65_536)
    """The longest line that is read."""
    subnegotiation_bytes: int = Field(4096, ge=256, le=65_536)
    """The longest telnet subnegotiation, such as a GMCP message."""
    commands_per_s: float = Field(25, gt=0)
    """Commands run in a second for a connection, after a burst of twice as many. The rest wait."""
    waiting_lines: int = Field(500, ge=1)
    """Lines that may wait their turn on one connection."""
    unsent_bytes: int = Field(262_144, ge=4096)
    """Output held for a client that is not reading, before it is disconnected."""
    connections: int = Field(4096, ge=1)
    """Connections in all."""
    connections_per_address: int = Field(256, ge=1)
    """Connections from one IPv4 address or IPv6 /64."""
    login_s: float = Field(180, gt=0)
    """Time to log in."""
    idle_s: float = Field(8 * 3600, gt=0)
    """Time without a line before a player is disconnected."""
    link_dead_s: float = Field(300, ge=0)
    """Time that a player stays in the game after their connection drops."""
    failed_passwords: int = Field(10, ge=1)
    """Wrong passwords from one address for one name before a ten-minute wait. For all names
    together, an address has ten times as many."""
    new_accounts_per_hour: int = Field(300, ge=0)
    """Accounts made from one address; 0 closes the game to newcomers."""
    hashes_in_flight: int = Field(1, ge=1, le=16)
    """Passwords hashed at once. Each takes a core and 19 MiB; the rest wait."""
