"""All that a character may draw on for one line of one player."""

from collections.abc import Awaitable, Callable, Iterable

from mud.npc.knowledge import card, directions, lore, own_facts, rumours, surroundings
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge

Source = Callable[[Inquiry], Awaitable[Iterable[Knowledge]]]
"""Each piece that it offers is compared with the line, so a source that has many offers a few."""

SOURCES: tuple[Source, ...] = (
    own_facts.offer,
    rumours.offer,
    card.offer,
    lore.offer,
    directions.offer,
    surroundings.offer,
)


async def gather(inquiry: Inquiry) -> list[Knowledge]:
    """What is offered and open, with what a follow-up may refer to."""
    voice = inquiry.voice
    offered = [piece for source in SOURCES for piece in await source(inquiry)]
    lately = (p for p in inquiry.just_said if p.tellable and not p.sure)
    pieces = [piece for piece in offered if piece.is_open(voice)]
    pieces += (piece for piece in lately if piece.is_within_reach(voice))
    if any(piece.sure for piece in pieces):
        # "Where is the chapel?" is much like all that is said of it. Only own facts stay.
        pieces = [piece for piece in pieces if piece.sure or piece.source == "fact"]
    return [*dict.fromkeys(pieces)]
