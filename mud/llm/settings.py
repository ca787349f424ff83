"""The `ai` and `budget` sections of the settings."""

import re
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, Field, JsonValue, SecretStr, model_validator

from mud.llm.embedded.catalog import find_local_model

OPENROUTER_URL = "https://openrouter.ai/api/v1"


def _url_or(*words: str) -> AfterValidator:
    def check(value: str) -> str:
        value = value.strip()
        if value.lower() in words:
            return value.lower()
        url = urlsplit(value)
        if "api-version=" in url.query:
            raise ValueError("for Azure, give https://RESOURCE.openai.azure.com/openai/v1")
        if url.username or url.password or url.query:
            raise ValueError("a URL may hold no password or query: put the key in api_key")
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or " " in value:
            choices = f"{', '.join(words)} or " if words else ""
            raise ValueError(f"{value!r} is not {choices}a URL such as http://127.0.0.1:11434/v1")
        return value.rstrip("/").removesuffix("/chat/completions")

    return AfterValidator(check)


def _usable_key(key: SecretStr | None) -> SecretStr | None:
    text = key.get_secret_value().strip() if key else ""
    if not re.fullmatch(r"[!-~]*", text):
        raise ValueError("a key has only ASCII letters, digits and punctuation, and no spaces")
    return SecretStr(text) if text else None


def _only_additions(fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := sorted(fields.keys() & {"model", "messages", "stream"}):
        raise ValueError(f"`{taken[0]}` is not an extra field: the server sets it for each request")
    return fields


Key = Annotated[SecretStr | None, AfterValidator(_usable_key)]
Extra = Annotated[dict[str, JsonValue], AfterValidator(_only_additions)]


class Fallback(BaseModel, extra="forbid", frozen=True):
    url: Annotated[str, _url_or("local")]
    """The base URL of an OpenAI-compatible server, or `local` for the embedded model."""
    model: str | None = None
    """The Writer's and the Checker's model there."""
    api_key: Key = None
    """Sent to this URL only."""
    extra: Extra | None = None
    """More fields for each request there, in place of `ai.extra`."""

    @model_validator(mode="after")
    def _local_model_exists(self) -> Self:
        if self.url == "local":
            find_local_model(self.model)
        return self


class Price(BaseModel, extra="forbid", frozen=True):
    input: float = Field(ge=0, allow_inf_nan=False)
    """US dollars for a million prompt tokens."""
    output: float = Field(ge=0, allow_inf_nan=False)
    """US dollars for a million completion tokens."""
    cached_input: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """US dollars for a million reused prompt tokens; by default the same as `input`."""


class AiSettings(BaseModel, extra="forbid", frozen=True):
    enabled: bool = True
    """Whether characters use a model at all."""
    backend: Annotated[str, _url_or("auto", "local", "mock")] = "auto"
    """`local`, `mock`, a base URL, or `auto`: OpenRouter if it has a key, else `local`."""
    writer_model: str | None = None
    """The model that speaks. The default depends on the back end."""
    checker_model: str | None = None
    """The model that judges an exchange; by default the Writer's."""
    writer_temperature: float = Field(default=0.8, ge=0, le=2)
    """Higher gives more varied speech."""
    checker_temperature: float = Field(default=0.2, ge=0, le=2)
    """Lower gives steadier judgement."""
    api_key: Key = None
    """Sent to `backend` and its replicas only."""
    openrouter_api_key: Key = None
    """Sent to OpenRouter only."""
    extra: Extra = {}
    """More fields for each request, such as `reasoning_effort`. A fallback may have its own."""
    timeout_s: float = Field(default=30, gt=0, le=3600)
    """Seconds without a token before the next back end, or a fallback line, is used."""
    concurrency: int | None = Field(default=None, ge=1, le=10_000)
    """Calls in flight: by default 64 for each URL, and for `local` one for every four cores."""
    queue_limit: int = Field(default=512, ge=0, le=100_000)
    """Replies that may wait for their turn. Past this, characters are busy."""
    replicas: tuple[Annotated[str, _url_or()], ...] = ()
    """More URLs that serve the same model as `backend` and share its load."""
    fallbacks: tuple[Fallback, ...] = ()
    """Back ends to try, in order, when `backend` fails."""
    prices: dict[str, Price] = {}
    """Prices by model name, for services that do not report what a call cost."""
    prompt_tokens: int = Field(default=2000, ge=500, le=100_000)
    """The longest prompt to send. Some services silently cut a longer one than they can hold."""
    small_model: bool = False
    """Use the prompts and checks made for a small model, as for an embedded one of up to 4B."""

    @property
    def primary(self) -> str:
        """`backend`, with `auto` settled."""
        if self.backend != "auto":
            return self.backend
        return OPENROUTER_URL if self.openrouter_api_key else "local"

    @model_validator(mode="after")
    def _backend_can_start(self) -> Self:
        if self.primary == "local":
            find_local_model(self.writer_model)
        return self


class BudgetSettings(BaseModel, extra="forbid", frozen=True):
    daily_usd: float = Field(default=5.0, ge=0, allow_inf_nan=False)
    """US dollars a day (UTC). Once they are spent, only back ends that cost nothing answer."""
    player_per_minute: int = Field(default=300, ge=1)
    """Replies from a model that one player may have in a minute."""
    player_per_hour: int = Field(default=2000, ge=1)
    """The same, in an hour."""
    server_per_minute: int | None = Field(default=None, ge=1)
    """Replies that all players together may have in a minute: by default 6,000 for each replica."""
    server_per_hour: int | None = Field(default=None, ge=1)
    """The same, in an hour: by default 200,000 for each replica."""
