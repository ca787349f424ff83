"""What makes a name or a password acceptable, and how a password is hashed."""

import asyncio
import ctypes
import re
import sys
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from mud.store.errors import AccountError

SHORTEST_PASSWORD, LONGEST_PASSWORD = 6, 256

# OWASP's recommended minimum for argon2id.
_HASHER = PasswordHasher(memory_cost=19 * 1024, time_cost=2, parallelism=1)
_M_MMAP_THRESHOLD = -3


def checked_name(name: str) -> str:
    """Return the name as it will be shown, or say what is wrong with it."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9]{1,19}", name):
        raise AccountError("A name is 2 to 20 letters (A to Z) or digits; a letter comes first.")
    return name[0].upper() + name[1:]


def check_password(password: str) -> None:
    if len(password.strip()) < SHORTEST_PASSWORD:
        raise AccountError(f"That password is too short: use {SHORTEST_PASSWORD} or more letters.")
    if len(password) > LONGEST_PASSWORD:
        raise AccountError(f"That password is too long: use at most {LONGEST_PASSWORD} letters.")


async def hash_password(password: str) -> str:
    """Hash a new password, or say what is wrong with it."""
    check_password(password)
    _give_back_large_blocks()
    return await asyncio.to_thread(_HASHER.hash, _as_typed_anywhere(password))


async def verify_password(password_hash: str, password: str) -> bool:
    _give_back_large_blocks()
    try:
        return await asyncio.to_thread(_HASHER.verify, password_hash, _as_typed_anywhere(password))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _give_back_large_blocks() -> None:
    """Left to itself, glibc keeps a hash's memory for good, once for each thread that hashed."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 4 << 20)


def _as_typed_anywhere(password: str) -> str:
    """Keyboards compose accents differently, and clients trim lines."""
    return unicodedata.normalize("NFKC", password).strip()
