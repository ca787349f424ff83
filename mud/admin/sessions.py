"""What the staff's tools need of the lobby, which holds the connections."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from mud.game.state.entities import Player
from mud.store.accounts import Account


class Sessions(Protocol):
    def hold(self, player: Player, work: Callable[[], Awaitable[str]]) -> None: ...

    async def review(self) -> None: ...

    def body_of(self, account: Account) -> AbstractAsyncContextManager[Player]: ...

    def idle_s(self, player: Player) -> float | None: ...
