"""The `web` section of the settings. The port is `server.web_port`."""

from pydantic import BaseModel, Field, HttpUrl, IPvAnyNetwork, field_validator


class WebSettings(BaseModel, extra="forbid", frozen=True):
    host: str | None = Field(None, min_length=1)
    """The address of the web port, if not `server.host`. Behind a proxy, use 127.0.0.1."""
    public_url: HttpUrl | None = None
    """Where browsers reach the game through a proxy, such as https://mud.example.org."""
    proxies: tuple[IPvAnyNetwork, ...] = ()
    """Addresses or networks of proxies whose X-Forwarded-For header is believed."""

    @field_validator("public_url")
    @classmethod
    def _has_no_path(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.path != "/" or url.query or url.fragment or url.username):
            raise ValueError("give only a scheme, a host and perhaps a port")
        return url

    @property
    def public_origin(self) -> str | None:
        return str(self.public_url).removesuffix("/") if self.public_url else None
