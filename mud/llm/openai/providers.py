"""How back ends differ from one another. It is all data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit


@dataclass(frozen=True, slots=True)
class Provider:
    default_model: str | None = None
    """Without one, the first model that the server lists is used."""
    default_model_options: Mapping[str, Any] = field(default_factory=dict)
    probe_path: str = "/models"
    """Costs nothing to get, and fails on a bad key."""
    headers: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    """Added to each request, unless the service is found to reject them."""
    streams_checks: bool = False


OPENROUTER = Provider(
    default_model="meta-llama/llama-3.3-70b-instruct",
    probe_path="/key",
    headers={"X-Title": "Parley"},
)
OPENAI = Provider(default_model="gpt-6-luna", default_model_options={"reasoning_effort": "none"})
LLAMA_CPP = Provider(
    # It may drop a kept-alive connection after a stream.
    headers={"Connection": "close"},
    options={"timings_per_token": True, "return_progress": True},
    # It is quick to notice that a call was given up only while it is writing to that call.
    streams_checks=True,
)
GENERIC = Provider()

_BY_ORIGIN = {("https", "openrouter.ai"): OPENROUTER, ("https", "api.openai.com"): OPENAI}


def provider_at(url: str) -> Provider:
    parts = urlsplit(url)
    return _BY_ORIGIN.get((parts.scheme, parts.hostname or ""), GENERIC)


@lru_cache(maxsize=256)
def is_on_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
