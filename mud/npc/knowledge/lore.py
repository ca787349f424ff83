"""The world's lore, of which a character offers the few entries that are nearest to the line."""

from itertools import islice

from mud.content.lore import LoreDef
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice
from mud.npc.words import stems_of

SHORTLIST = 6


class Lore(Knowledge):
    __slots__ = ()
    lingers = False

    def is_open(self, voice: Voice) -> bool:
        entry = voice.mob.game.world.lore.get(self.name)
        if entry is None or voice.player.named_in(entry.text) != self.text:
            return False
        return _may_tell(voice, entry)

    def is_told(self, voice: Voice) -> bool:
        return self.name in voice.player.story.lore

    def record(self, voice: Voice) -> None:
        voice.player.story.lore.add(self.name)


async def offer(inquiry: Inquiry) -> list[Knowledge]:
    voice, world = inquiry.voice, inquiry.voice.mob.game.world
    if not world.lore:
        return []
    entries = [*world.lore.values()]
    chosen: list[LoreDef] = []
    for line in filter(None, (inquiry.line, inquiry.follow_up)):
        nearest = (entries[row] for row in await inquiry.matcher.rank(line, world.lore_texts))
        chosen += islice((entry for entry in nearest if _may_tell(voice, entry)), SHORTLIST)
    return [_piece(inquiry, entry) for entry in chosen]


def _may_tell(voice: Voice, entry: LoreDef) -> bool:
    factions = voice.mob.game.world.factions
    return entry.is_known_by(voice.mob.vnum, factions) and voice.situation.holds(entry.when)


def _piece(inquiry: Inquiry, entry: LoreDef) -> Lore:
    text = inquiry.voice.player.named_in(entry.text)
    return Lore(
        "lore",
        text,
        entry.name,
        from_player=text != entry.text,
        # The journal has it once, from whoever told it first.
        clue=entry.clue and entry.name not in inquiry.voice.player.story.lore,
        private=bool(entry.when and entry.when.needs_alone),
        by_keyword=any(stems_of(keyword) <= inquiry.line.stems for keyword in entry.keywords),
    )
