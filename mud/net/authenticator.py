"""Checks passwords and makes accounts, within limits that telnet and the web share."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from mud.net.rates import Quota, origin
from mud.net.settings import LimitSettings
from mud.store.accounts import Account, Accounts
from mud.store.credentials import check_password, hash_password, verify_password
from mud.store.errors import AccountError

log = logging.getLogger(__name__)

LOCKOUT_S = 600


class Throttled(AccountError):
    """The address has to wait before it tries again."""


class WrongPassword(AccountError):
    """The password is not that of the name, or the name is nobody's."""


class Authenticator:
    """Each refusal is an AccountError, whose message can be shown to whoever asked."""

    def __init__(
        self, accounts: Accounts, limits: LimitSettings, clock: Callable[[], float]
    ) -> None:
        self._accounts = accounts
        self._limits = limits
        failures = limits.failed_passwords if limits.throttle else math.inf
        self._failures_by_name = Quota(failures, LOCKOUT_S, clock)
        self._failures = Quota(failures * 10, LOCKOUT_S, clock)
        newcomers = limits.new_accounts_per_hour if limits.throttle else math.inf
        self._newcomers = Quota(newcomers, 3600, clock)
        self._hashing = asyncio.Semaphore(limits.hashes_in_flight)
        self._hashing_for: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def authenticate(self, name: str, password: str, address: str) -> Account:
        # Failures count against the address, so that nobody can lock another out of an account.
        source = origin(address)
        account = await self._accounts.find(name)
        attempt = (source, account and account.id)
        async with self._turn(source):
            if self._failures.used_up(source) or self._failures_by_name.used_up(attempt):
                raise Throttled("Too many wrong passwords. Try again in ten minutes.")
            if not account or not await verify_password(account.password_hash, password):
                self._failures.count(source)
                self._failures_by_name.count(attempt)
                # A name that is nobody's may be a password typed at the wrong prompt.
                log.info("login failed name=%s address=%s", account and account.name, address)
                raise WrongPassword("Wrong name or password.")
        self._failures_by_name.reset(attempt)
        return account

    async def register(
        self, name: str, password: str, address: str, invitation: str | None = None
    ) -> Account:
        check_password(password)
        if not self._limits.new_accounts_per_hour:
            raise AccountError("This game is not taking new players.")
        source = origin(address)
        async with self._turn(source):
            if self._newcomers.used_up(source):
                raise Throttled("Too many new accounts from your address. Try again in an hour.")
            self._newcomers.count(source)
            password_hash = await hash_password(password)
        account = await self._accounts.create(name, password_hash, invitation)
        log.info("account created name=%s address=%s", account.name, address)
        return account

    async def hash(self, password: str, address: str) -> str:
        async with self._turn(origin(address)):
            return await hash_password(password)

    @asynccontextmanager
    async def _turn(self, source: str) -> AsyncIterator[None]:
        """An address queues with itself first, so a crowd behind one cannot hold up the rest."""
        own = self._hashing_for.setdefault(source, asyncio.Semaphore(self._limits.hashes_in_flight))
        async with own, self._hashing:
            yield
