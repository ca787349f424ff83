"""Why a call failed, read from the many ways in which services say it."""

import re
from email.utils import parsedate_to_datetime
from enum import Enum
from typing import Any

from mud.llm.text import one_line


class Cause(Enum):
    """Each value is what an owner is told."""

    UNREACHABLE = "nothing is listening there"
    PROXY = "the proxy that the environment names cannot be used"
    STALLED = "it did not answer in time"
    BROKEN = "the answer broke off"
    GARBLED = "the answer is not from an OpenAI-compatible API (does the URL end in /v1?)"
    OVERLOADED = "the service has a fault or is overloaded"
    RATE_LIMITED = "the service's rate limit was reached"
    BAD_KEY = "the API key is missing or was refused"
    NO_CREDIT = "the account is out of credit or quota"
    UNKNOWN_MODEL = "the model is unknown there"
    RETIRED_MODEL = "the service has retired the model"
    TOO_LONG = "the prompt is too long for the model (lower ai.prompt_tokens)"
    FILTERED = "the service's content filter refused this exchange"
    REJECTED = "the service rejected the request"
    EMPTY = "the model said nothing"
    BUDGET = "the daily budget is spent"
    ABSENT = "it is resting or not running"


TRANSIENT = {Cause.UNREACHABLE, Cause.BROKEN, Cause.OVERLOADED, Cause.RATE_LIMITED}
NO_MODEL = {Cause.UNKNOWN_MODEL, Cause.RETIRED_MODEL}
NEEDS_OWNER = {Cause.BAD_KEY, Cause.NO_CREDIT, Cause.TOO_LONG, Cause.PROXY, *NO_MODEL}
# One player's words can bring these about, so they must not rest a back end for everyone.
OF_ONE_EXCHANGE = {Cause.TOO_LONG, Cause.FILTERED, Cause.EMPTY, Cause.BUDGET}

_BY_WORDS = {
    Cause.NO_CREDIT: r"insufficient.(?:quota|credit|balance|funds)|exceeded your current quota"
    r"|credit balance|out of credits?|billing.(?:hard.limit|not.active)|quota.(?:is )?exhausted",
    Cause.BAD_KEY: r"(?:invalid|incorrect|missing|wrong|a valid).api.?key"
    r"|api.?key.(?:is |has )?(?:not.valid|invalid|expired)|authentication.(?:error|failed)",
    Cause.TOO_LONG: r"context.(?:length|size|window)|prompt(?: \S+ tokens.)? is too long",
    Cause.FILTERED: r"moderation|flagged|content.(?:filter|policy|management)",
    Cause.RETIRED_MODEL: r"model.?(?:\S+ )?(?:has been |is |was )?"
    r"(?:decommissioned|deprecated|retired|shut down|no longer (?:available|supported))",
    Cause.UNKNOWN_MODEL: r"model\W(?:\S+ )?(?:not.found|does not exist|is required)"
    r"|(?:unknown|invalid|not a valid|no such).model|no endpoints found for|deploymentnotfound",
    Cause.GARBLED: r"unexpected endpoint",
}
_PASSING_LIMIT = re.compile(r"per.?(?:min|sec)|rate.?limit|retry|try again|resource.exhausted")
_STATED_WAIT = re.compile(r"(?:retry|try again) (?:in|after) (\d{1,6}(?:\.\d{1,12})?) ?s")
_BY_STATUS = {
    401: Cause.BAD_KEY,
    402: Cause.NO_CREDIT,
    403: Cause.BAD_KEY,
    404: Cause.GARBLED,
    405: Cause.GARBLED,
    407: Cause.PROXY,
    408: Cause.OVERLOADED,
    409: Cause.OVERLOADED,
    410: Cause.RETIRED_MODEL,
    413: Cause.TOO_LONG,
    429: Cause.RATE_LIMITED,
    501: Cause.GARBLED,
}


class Fault(Exception):
    def __init__(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = one_line(detail[:2000])
        self.retry_after = retry_after

    def copy(self) -> "Fault":
        """Without a traceback. A frame that keeps a fault which passed through it is a cycle."""
        return Fault(self.cause, self.detail, self.retry_after)

    def __str__(self) -> str:
        return f"{self.cause.value} ({self.detail[:240]})" if self.detail else self.cause.value


def read_error(status: int, body: Any, retry_after: float | None = None) -> Fault:
    """`body` is parsed JSON, or text. An error inside a 200 may carry its own status."""
    error = body[0] if isinstance(body, list) and body else body
    if isinstance(error, dict):
        error = error.get("error") or error
    text = str(error)
    if isinstance(error, dict):
        if status == 200 and str(error.get("code")).isdecimal():
            status = int(error["code"])
        parts = (error.get(key) for key in ("message", "detail", "param", "code", "metadata"))
        text = "; ".join(str(part) for part in parts if part and part != status) or text
    evidence = str(error)[:4000].lower()
    if retry_after is None and (wait := _STATED_WAIT.search(evidence)):
        retry_after = float(wait[1])
    cause = _cause(status, evidence, says_when=retry_after is not None)
    return Fault(cause, f"HTTP {status}: {text}", retry_after)


def _cause(status: int, evidence: str, says_when: bool) -> Cause:
    # Limits that pass are often worded like an empty account, which no wait would mend.
    passes = (says_when or "in_flight" in evidence) and "insufficient_quota" not in evidence
    if status in (402, 429) and passes:
        return Cause.RATE_LIMITED
    if status == 429 and "quota" in evidence and not _PASSING_LIMIT.search(evidence):
        return Cause.NO_CREDIT
    for cause, words in _BY_WORDS.items():
        if re.search(words, evidence):
            return cause
    if status == 404 and "model" in evidence and "<html" not in evidence:
        return Cause.UNKNOWN_MODEL
    if status == 200 and "invalid_request" in evidence:
        return Cause.REJECTED
    by_class = {3: Cause.GARBLED, 4: Cause.REJECTED}.get(status // 100, Cause.OVERLOADED)
    return _BY_STATUS.get(status, by_class)


def read_retry_after(header: str, now: float) -> float | None:
    """The header holds seconds or a date."""
    if re.fullmatch(r"\d+(\.\d+)?", header):
        return float(header)
    try:
        return max(0.0, parsedate_to_datetime(header).timestamp() - now)
    except ValueError:
        return None
