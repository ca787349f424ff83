"""What a player can see, and erase, of characters' memory of them."""

import asyncio

from cachetools import TTLCache

from mud.background import BackgroundCommands
from mud.content.markup import capitalised, paint, quoted
from mud.content.mobs import MobDef
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player
from mud.npc.dialogue import Dialogue
from mud.npc.memory.long_term import LongMemory
from mud.npc.pair import Pair
from mud.npc.routing.answers import answer_in
from mud.store.errors import StoreError
from mud.store.scrubber import DiskScrubber

SHOWN = 12
ERASURES, ERASURES_PERIOD_S = 3, 600
ERASERS_TRACKED = 20_000
SLOW_ERASURE_S = 3
ERASURE_PATIENCE_S = 240


def character_named(actor: Player, name: str) -> MobDef | None:
    """A character who is here, or else one whom the player has met."""
    world = actor.game.world
    vnums = [*(mob.vnum for mob in actor.room.mobs), *actor.story.relationships]
    return naming.find(name, [world.mobs[vnum] for vnum in vnums if vnum in world.characters])


class MemoryCommands:
    def __init__(
        self,
        dialogue: Dialogue,
        memory: LongMemory,
        background: BackgroundCommands,
        scrubber: DiskScrubber,
        throttle: bool,
    ) -> None:
        self._dialogue = dialogue
        self._memory = memory
        self._background = background
        self._scrubber = scrubber
        self._throttle = throttle
        self._erasures: TTLCache[int, int] = TTLCache(ERASERS_TRACKED, ERASURES_PERIOD_S)

    @command("recall")
    def recall(self, actor: Player, args: Args) -> None:
        """Look back over your history with a character.

        Usage: recall <character>
        """
        if not args.rest:
            raise Refusal("Recall your talks with whom?")
        mob = character_named(actor, args.rest)
        if not mob:
            raise Refusal("You have not met anyone by that name.")
        self._background.start(actor, self._history_with(actor, mob))

    @command("forget", exact=True)
    def forget(self, actor: Player, args: Args) -> None:
        """Erase all that you have said to characters: their memories, their rumours and the log.

        Your journal, your belongings and your progress in the story stay.

        Usage: forget me
        """
        if args.rest.lower() != "me":
            raise Refusal("To erase all that you have said to characters, type: forget me")
        if self._throttle and self._erasures.get(actor.id, 0) >= ERASURES:
            raise Refusal("You have done that too often. Try again in ten minutes.")

        def confirm(answer: str) -> None:
            if answer_in(answer) != "yes":
                raise Refusal("Nothing was erased.")
            self._background.start(actor, self._confirmation(actor))
            self._dialogue.forget(actor.id)
            self._erasures[actor.id] = self._erasures.get(actor.id, 0) + 1

        actor.show(
            "This erases all that you have said to characters, for good. Your journal and your "
            f"progress stay. Type {quoted('yes')} to confirm."
        )
        actor.question = confirm

    async def _confirmation(self, actor: Player) -> str:
        slow = "That is taking a while. You will be told when it is done."
        notice = asyncio.get_running_loop().call_later(SLOW_ERASURE_S, actor.show, slow)
        try:
            await self._scrubber.scrub(ERASURE_PATIENCE_S)
        except StoreError:
            return "Your words could not be removed from the disk yet. Please tell an admin."
        finally:
            notice.cancel()
        return "Your words are erased. Every character has forgotten them."

    async def _history_with(self, actor: Player, mob: MobDef) -> str:
        recollection = await self._memory.load(Pair(mob.vnum, actor.id))
        if not recollection.memories:
            return f"You have no history with {mob.name}."
        name = capitalised(mob.name)
        lines = [paint(f"Your history with {mob.name}", "title")]
        if recollection.summary.text:
            lines.append(f"In short: {recollection.summary.text}")
        if len(recollection.memories) > SHOWN:
            lines.append(f"The latest {SHOWN} of {len(recollection.memories)} memories:")
        for memory in recollection.memories[-SHOWN:]:
            lines.append(f"  ({memory.note})" if memory.note else f"  You: {memory.said}")
            if memory.reply:
                lines.append(f"  {name}: {paint(memory.reply, 'speech')}")
        return "\n".join(lines)
