"""What is in every prompt anyway. A small model overlooks it unless it is pointed out."""

from functools import lru_cache

from mud.content.characters import Character
from mud.content.markup import plain, with_name
from mud.game.mechanics import shops
from mud.game.state.entities import Mob
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice
from mud.npc.words import sentences_of

MAX_STOCK = 20


async def offer(inquiry: Inquiry) -> list[Knowledge]:
    return on_the_card(inquiry.voice)


def on_the_card(voice: Voice) -> list[Knowledge]:
    here = (f"Your name is {voice.mob.name}.", f"You are in {voice.mob.room.name}.")
    return [
        *written_for(voice.character),
        *_pieces("card", voice.setting),
        *(Knowledge("card", plain(text)) for text in here),
        *(Knowledge("card", f"You sell {ware}.") for ware in wares(voice.mob)),
    ]


def written_for(character: Character) -> list[Knowledge]:
    """`manner` is the part that describes more than it tells."""
    outfit = character.outfit and f"You wear {character.outfit}"
    return [
        *_pieces("card", character.background),
        *_pieces("manner", character.personality, character.appearance, outfit),
    ]


def wares(mob: Mob) -> list[str]:
    return [plain(f"{name} for {price} gold") for name, price in shops.stock(mob)[:MAX_STOCK]]


@lru_cache(maxsize=1024)
def _pieces(source: str, *texts: str) -> tuple[Knowledge, ...]:
    parts = (part for text in texts if text for part in sentences_of(plain(with_name(text))))
    return tuple(Knowledge(source, part) for part in parts)
