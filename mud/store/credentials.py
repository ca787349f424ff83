"""What makes a name or a password acceptable, and how a password is hashed."""

import asyncio
import re
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from mud.store.errors import AccountError

SHORTEST_PASSWORD, LONGEST_PASSWORD = 6, 256

# Of OWASP's equally strong argon2id settings, this is the one whose memory goes straight back to
# the system: glibc keeps freed blocks of up to 32 MiB, in each thread that has hashed.
_HASHER = PasswordHasher(memory_cost=46 * 1024, time_cost=1, parallelism=1)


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
    return await asyncio.to_thread(_HASHER.hash, _as_typed_anywhere(password))


async def verify_password(password_hash: str, password: str) -> bool:
    try:
        return await asyncio.to_thread(_HASHER.verify, password_hash, _as_typed_anywhere(password))
    except (VerificationError, InvalidHashError):
        return False


def _as_typed_anywhere(password: str) -> str:
    """Keyboards compose accents differently, and clients trim lines."""
    return unicodedata.normalize("NFKC", password).strip()
