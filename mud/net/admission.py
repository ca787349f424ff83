"""Who may come in, and who may make an account under what name. Telnet and the web share it."""

from collections.abc import Callable

from mud.game.game import Game
from mud.game.parser.durations import term
from mud.game.state.entities import Role
from mud.store.accounts import Account, Penalty
from mud.store.bans import Ban, network_of
from mud.store.credentials import checked_name
from mud.store.errors import AccountError
from mud.store.store import Store

# Words that mean something else at the first prompt, in a command, or at the start of a line.
RESERVED = {"create", "connect", "new", "me", "self", "all", "you", "someone", "the", "yes", "no"}
# These could pass for the staff. They are free until there is an admin, so the owner may take one.
OFFICIAL = {"admin", "administrator", "moderator", "staff", "sysop", "system", "server"}
LOCKED = "The game is closed for the moment. Please try again later."


class Admission:
    """Each refusal is an AccountError, whose message can be shown to whoever asked."""

    def __init__(self, game: Game, store: Store) -> None:
        self.is_offensive: Callable[[str], bool] = lambda name: False
        self._game = game
        self._store = store

    async def check_entry(self, account: Account, address: str) -> None:
        """No lock and no ban of an address keeps out the staff, who must be able to lift it."""
        if account.ban:
            raise AccountError(self.worded("This account is banned", account.ban))
        if account.role != "player":
            return
        for ban in await self._store.bans.covering(network_of(address)):
            if ban.kind == "ban":
                raise AccountError(self.worded("Your address is banned", ban))
        if self._game.saved.wizlock and account.id not in self._game.players:
            raise AccountError(LOCKED)

    async def check_newcomer(self, address: str) -> None:
        for ban in await self._store.bans.covering(network_of(address)):
            what = "is banned" if ban.kind == "ban" else "may make no new account"
            raise AccountError(self.worded(f"Your address {what}", ban))
        if self._game.saved.wizlock:
            raise AccountError(LOCKED)
        if self._game.registration == "closed":
            raise AccountError("This game is not taking new players.")

    async def free_name(self, name: str) -> str:
        """The name as it will be shown."""
        name, accounts = checked_name(name), self._store.accounts
        if self._means_something_else(word := name.lower()):
            raise AccountError("That name means something else here. Please choose another.")
        if await accounts.find(name):
            raise AccountError("That name is already taken.")
        is_reserved = word in map(str.lower, self._game.settings.reserved_names)
        if is_reserved or (word in OFFICIAL and await accounts.has_admin()):
            raise AccountError("That name is reserved. Please choose another.")
        if self.is_offensive(name):
            raise AccountError("That name is not allowed here. Please choose another.")
        return name

    def worded(self, opening: str, penalty: Penalty | Ban) -> str:
        reason = f" Reason: {penalty.reason}" if penalty.reason else ""
        return f"{opening} {term(penalty.ends, self._game.clock.now())}.{reason}"

    def _means_something_else(self, word: str) -> bool:
        game = self._game
        commands = (c.name for c in game.commands.available(Role.PLAYER) if c.theme != "socials")
        return word in RESERVED or word in commands or word in game.world.character_names
