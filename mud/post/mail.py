"""Letters to players, who need not be playing."""

from contextlib import suppress
from functools import partial

from mud.content.markup import paint
from mud.game.display.editor import Editor
from mud.game.game import Game
from mud.game.parser.english import number
from mud.game.parser.table import Args, Refusal, command
from mud.game.state import saves
from mud.game.state.entities import NAMESAKE, Envelope, Player
from mud.post.office import MAX_CHARACTERS, Office, position, quoted, summary
from mud.store.accounts import Account
from mud.store.errors import StoreError
from mud.store.mail import Letter
from mud.store.store import Store

MAX_LETTERS = 50
MAX_UNREAD_FROM_ONE = 10
READ_AT_ONCE = 5
_NO_SUCH_LETTER = "You have no letter with that number. 'mailbox' lists them."
_HOW_TO_READ = f"Type '{paint('mail', 'hint', 'mail')}' to read"


class MailCommands:
    def __init__(self, game: Game, store: Store, office: Office) -> None:
        self._game = game
        self._store = store
        self._office = office

    @command("mail", "receive", recent=True, free_text=True)
    def mail(self, actor: Player, args: Args) -> None:
        """Write to a player, who need not be playing now, or read your new letters.

        Usage: mail <player> <words>, mail, mail <number>
        With only a name, it takes a letter of several lines.
        'mailbox' lists the letters that you have kept.
        """
        name, _, words = args.rest.partition(" ")
        name = name.rstrip(",:").lower().removeprefix(NAMESAKE)
        if not args.rest:
            self._office.serve(actor, partial(self._read_new, actor))
        elif number(args.rest) is not None:
            self._office.serve(actor, partial(self._read_again, actor, args.rest))
        elif words:
            self._submit(actor, name, " ".join(words.split()))
        else:
            self._office.serve(actor, partial(self._open_editor, actor, name))

    @command("mailbox", "check", recent=True)
    def mailbox(self, actor: Player, args: Args) -> None:
        """List your letters, or delete them. In a full mailbox, the oldest read letter makes way.

        Usage: mailbox, mailbox delete <number>, mailbox delete all
        """
        match args.rest.lower().split():
            case []:
                self._office.serve(actor, partial(self._list, actor))
            case ["delete", which]:
                self._office.serve(actor, partial(self._delete, actor, which))
            case _:
                raise Refusal("Try: mailbox, mailbox delete <number>, or mailbox delete all")

    async def greet(self, player: Player) -> None:
        """Tell a player who has logged in of what waits for them."""
        if count := sum(not letter.is_read for letter in await self._open(player)):
            player.show(f"You have {_new(count)}. {_HOW_TO_READ}.")

    async def _open_editor(self, actor: Player, name: str) -> str:
        self._office.check_writer(actor, "")
        await self._address(actor, name)
        Editor(actor, [], MAX_CHARACTERS, partial(self._submit, actor, name)).open()
        return ""

    def _submit(self, actor: Player, name: str, text: str) -> None:
        self._office.serve(actor, partial(self._send, actor, name, actor.game.censor_player(text)))

    async def _send(self, actor: Player, name: str, text: str) -> str:
        async with self._office.writing(actor, text):
            account, making_way = await self._address(actor, name)
            await self._store.mail.add(actor.id, account.id, self._game.clock.now(), text)
            if making_way:
                with suppress(StoreError):  # The letter is sent. The next one tries again.
                    await self._store.mail.delete(making_way)
        if recipient := self._game.players.get(account.id):
            await self._open(recipient)
            recipient.show(f"You have a new letter from {actor.name}. {_HOW_TO_READ} it.")
        return f"Your letter to {account.name} is sent."

    async def _address(self, sender: Player, name: str) -> tuple[Account, list[Letter]]:
        """Who would get a letter, and the old ones that would make way. Refuses if none may go."""
        if not (account := await self._store.accounts.find(name)):
            raise Refusal("There is no player by that name. Give it in full.")
        ignored = await self._ignored_by(account)
        if sender.name in ignored:
            raise Refusal(f"{account.name} is not listening to you.")
        letters = await self._store.mail.to(account.id)
        waiting = sum(not each.is_read and each.sender == sender.name for each in letters)
        if waiting >= MAX_UNREAD_FROM_ONE:
            raise Refusal(f"{account.name} has yet to read {waiting} letters of yours.")
        spare = [each for each in letters if each.is_read or each.sender in ignored]
        if (excess := max(0, len(letters) + 1 - MAX_LETTERS)) > len(spare):
            raise Refusal(f"{account.name}'s mailbox is full.")
        return account, spare[:excess]

    async def _ignored_by(self, account: Account) -> set[str]:
        if player := self._game.players.get(account.id):
            return player.ignoring
        self._store.gather()
        try:
            return saves.ignored_in(await self._store.saves.load(account.id))
        except saves.UnreadableSave:
            raise Refusal(f"{account.name} cannot be sent mail. Please tell an admin.") from None

    async def _open(self, player: Player) -> list[Letter]:
        """The letters that they may see, in the order of their numbers. It updates their panel."""
        kept = await self._store.mail.to(player.id)
        letters = [letter for letter in kept if letter.sender not in player.ignoring]
        player.mailbox = tuple(
            Envelope(nth, letter.sender, letter.timestamp, letter.is_read)
            for nth, letter in enumerate(letters, 1)
        )
        return letters

    async def _read_new(self, actor: Player) -> str:
        letters = await self._open(actor)
        new = [index for index, letter in enumerate(letters) if not letter.is_read]
        if not new:
            return "You have no new mail." + (" 'mailbox' lists the old." if letters else "")
        await self._show(actor, letters, new[:READ_AT_ONCE])
        if left := len(new[READ_AT_ONCE:]):
            return f"You still have {_new(left)}. {_HOW_TO_READ} on."
        return paint(f"To answer: mail {letters[new[-1]].sender} <words>", "hint")

    async def _read_again(self, actor: Player, which: str) -> str:
        letters = await self._open(actor)
        index = position(which, len(letters), _NO_SUCH_LETTER)
        await self._show(actor, letters, [index])
        return paint(f"To answer: mail {letters[index].sender} <words>", "hint")

    async def _show(self, actor: Player, letters: list[Letter], chosen: list[int]) -> None:
        if not actor.link:
            return  # Nobody would see them, so they stay new.
        for index in chosen:
            letter = letters[index]
            heading = self._office.heading(letter.sender, letter.timestamp)
            heading = f"Letter {index + 1}, from {heading}:"
            actor.send(quoted(heading, letter.message, "mail", letter.sender))
        await self._store.mail.mark_read(letters[index] for index in chosen)
        await self._open(actor)

    async def _list(self, actor: Player) -> str:
        lines = [
            paint(
                f"{nth:3}. {self._office.heading(letter.sender, letter.timestamp)}"
                f"{'' if letter.is_read else ' (new)'}: {summary(letter.message)}",
                "",
                f"mail {nth}",
            )
            for nth, letter in enumerate(await self._open(actor), 1)
        ]
        if not lines:
            return "Your mailbox is empty."
        advice = paint("Type 'mail <number>' to read one, or 'mailbox delete <number>'.", "hint")
        return "\n".join([paint("Your letters", "title"), *lines, advice])

    async def _delete(self, actor: Player, which: str) -> str:
        if which == "all":
            doomed = await self._store.mail.to(actor.id)
        else:
            letters = await self._open(actor)
            doomed = [letters[position(which, len(letters), _NO_SUCH_LETTER)]]
        await self._store.mail.delete(doomed)
        await self._open(actor)
        if which == "all":
            return "Your mailbox is empty."
        return f"The letter from {doomed[0].sender} is deleted."


def _new(count: int) -> str:
    return "1 new letter" if count == 1 else f"{count} new letters"
