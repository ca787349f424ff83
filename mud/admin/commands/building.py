"""Building from inside the game."""

import asyncio
from collections.abc import Awaitable, Callable, Container
from functools import partial

from mud.admin.building.edits import MAX_DESCRIPTION
from mud.admin.building.service import Building
from mud.admin.gaps import Gaps, still_open, without_names
from mud.admin.moderation import Moderation
from mud.content.markup import paint
from mud.content.mobs import MobDef
from mud.content.rooms import Direction
from mud.game.display.editor import Editor
from mud.game.parser import naming
from mud.game.parser.english import vnum_in
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Role

EXCHANGES_READ = 500
GAPS_SHOWN = 15
LONGEST_WORDING = 200
SLOW_EDIT_S = 0.5
WORKING = "Checking the world with that change..."

Hold = Callable[[Player, Callable[[], Awaitable[str]]], None]
"""Shows the result, and keeps the player's next command back: `dig north Hall` and then `north`."""


class BuildingCommands:
    def __init__(self, building: Building, moderation: Moderation, gaps: Gaps, hold: Hold) -> None:
        self._building = building
        self._moderation = moderation
        self._gaps = gaps
        self._hold = hold

    @command("dig", role=Role.BUILDER, exact=True, free_text=True)
    def dig(self, actor: Player, args: Args) -> None:
        """Make a room beside this one, in the same zone, with an exit each way.

        Usage: dig <direction> <name of the room>
        """
        word, name = args.split("Usage: dig <direction> <name of the room>")
        try:
            way = Direction(word)
        except ValueError:
            raise Refusal(f"'{word}' is not a direction. Try: dig north <name>") from None
        if name.isdecimal():
            raise Refusal("Give the new room's name, not a vnum. To join two rooms, edit a file.")
        self._edit(actor, partial(self._building.dig, actor.id, actor.room.vnum, way, name))

    @command("describe", role=Role.BUILDER, exact=True, free_text=True)
    def describe(self, actor: Player, args: Args) -> None:
        """Replace this room's description. With no text, type it line by line.

        Usage: describe <text>, describe
        """
        self._building.layer()
        room = actor.room.vnum

        def save(text: str) -> None:
            self._edit(actor, partial(self._building.describe, actor.id, room, text))

        if args.rest:
            save(args.rest)
        else:
            Editor(actor, [], MAX_DESCRIPTION, save).open()

    @command("teach", role=Role.BUILDER, exact=True, free_text=True)
    def teach(self, actor: Player, args: Args) -> None:
        """Give a character a fact, which they tell whoever asks about it.

        Write it as they would say it, with the words that a player would ask by.

        Usage: teach <character or vnum> <text>
        """
        usage = "Usage: teach <character or vnum> <text>"
        args.split(usage)
        mob, text = _addressed(actor, args.rest)
        self._edit(actor, partial(self._building.teach, actor.id, mob.vnum, text))

    @command("undo", role=Role.BUILDER, exact=True)
    def undo(self, actor: Player, args: Args) -> None:
        """Take back your last dig, describe or teach. What others have written stays."""
        if args.rest:
            raise Refusal("Usage: undo")
        self._edit(actor, partial(self._building.undo, actor.id))

    @command("ai_gaps", role=Role.BUILDER, recent=True)
    def gaps(self, actor: Player, args: Args) -> None:
        """List what players asked a character that found no topic or fact. See also: teach

        A question leaves the list once it has been asked again and answered. Only an admin sees
        players' names, and what was asked in private.

        Usage: ai_gaps <character or vnum>
        """
        mob, rest = _addressed(actor, args.rest) if args.rest else (None, "")
        if not mob or rest:
            raise Refusal("Usage: ai_gaps <character or vnum>")
        self._hold(actor, partial(self._list_gaps, mob.vnum, actor.role is Role.ADMIN))

    @command("assign", role=Role.ADMIN, exact=True)
    def assign(self, actor: Player, args: Args) -> None:
        """Limit a builder's dig, describe, teach and zreset to zones, or see or lift the limit.

        Usage: assign <builder> <zone>..., assign <builder> all, assign <builder>
        """
        if not args.rest:
            raise Refusal("Usage: assign <builder> <zone>..., or assign <builder> all")
        name, *words = args.rest.replace(",", " ").split() or [args.rest]
        self._hold(actor, partial(self._assign, name, words))

    def _edit(self, actor: Player, work: Callable[[], Awaitable[str]]) -> None:
        async def with_notice() -> str:
            notice = asyncio.get_running_loop().call_later(SLOW_EDIT_S, actor.show, WORKING)
            try:
                return await work()
            finally:
                notice.cancel()

        self._hold(actor, with_notice)

    async def _assign(self, name: str, words: list[str]) -> str:
        game, account = self._moderation.game, await self._moderation.account(name)
        limits = game.saved.builder_zones
        if account.role == "admin":
            raise Refusal(f"{account.name} is an admin, and builds anywhere.")
        if [word.lower() for word in words] == ["all"]:
            limits.pop(account.id, None)
        elif words:
            limits[account.id] = sorted({_zone(word, game.world.zones) for word in words})
        game.changed()
        zones = ", ".join(map(str, limits.get(account.id, ())))
        once = " once they are a builder" * (account.role == "player")
        return (
            f"{account.name} may build in {f'these zones: {zones}' if zones else 'any zone'}{once}."
        )

    async def _list_gaps(self, vnum: int, is_admin: bool) -> str:
        store, who = self._moderation.store, self._moderation.mob_name(vnum)
        asked = still_open(await store.log.asked(vnum, EXCHANGES_READ, with_private=is_admin))
        shown = asked if is_admin else await without_names(asked, store.accounts)
        gaps, _ = await self._gaps.among(shown)
        if not gaps:
            off = "" if store.log.settings.enabled else " The log is off."
            return f"No question to {who} is waiting for an answer.{off}"
        lines = [paint(f"Questions that {who} had no fact for", "title")]
        for gap in gaps[:GAPS_SHOWN]:
            wordings = " / ".join(each.text[:LONGEST_WORDING] for each in gap.wordings)
            lines.append(f"{gap.asked:>3}x {wordings}")
        if len(gaps) > GAPS_SHOWN:
            lines.append(f"... and {len(gaps) - GAPS_SHOWN} more.")
        return "\n".join([*lines, f"To answer one: `teach {vnum} <text>`"])


def _addressed(actor: Player, text: str) -> tuple[MobDef, str]:
    """The mob that a text starts with, and the rest of it."""
    world, (word, _, rest) = actor.game.world, text.partition(" ")
    if word.isdecimal():
        if not (found := world.mobs.get(vnum_in(word))):
            raise Refusal(f"No mob has the vnum {word}.")
        return found, rest.strip()
    mob, rest = naming.addressee(text, [mob.definition for mob in actor.room.mobs])
    if mob:
        return mob, rest
    matches = (naming.addressee(text, [world.mobs[vnum]], exact=True) for vnum in world.characters)
    named = sorted(((mob, rest) for mob, rest in matches if mob), key=lambda each: len(each[1]))
    best = [each for each in named if each[1] == named[0][1]]
    if len(best) == 1:
        return best[0]
    vnums = ", ".join(str(mob.vnum) for mob, _ in best[:10])
    if vnums:
        raise Refusal(f"Several characters have that name. Give a vnum, such as {vnums}.")
    raise Refusal("There is no character by that name. `vnum mob NAME` finds a mob's number.")


def _zone(word: str, zones: Container[int]) -> int:
    if (vnum := vnum_in(word)) not in zones:
        raise Refusal(f"'{word}' is not the vnum of a zone. `stat` shows this room's.")
    return vnum
