"""What a character can see for themselves: who and what is in the room, and their own wares."""

from collections.abc import Iterable

from mud.content.markup import plain
from mud.game.display import sight
from mud.game.mechanics import shops
from mud.npc.knowledge import asking
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice
from mud.npc.words import figure_of, words_of

MOST_LISTED = 4


class Observed(Knowledge):
    """It is read from the game whenever it is asked for, so nothing records its telling."""

    __slots__ = ()
    lingers = False

    def left_out(self, voice: Voice, reply: str, unsaid: list[str]) -> list[str]:
        if not self.exact_parts(self.text):
            return unsaid
        return [] if self.text in reply or self.is_exact_in(reply) else [self.text]

    def mark_told(self, voice: Voice) -> None:
        pass


class Price(Observed):
    __slots__ = ()

    def exact_parts(self, speech: str) -> list[str]:
        return [word for word in map(figure_of, words_of(speech)) if word.isdecimal()]


async def offer(inquiry: Inquiry) -> list[Knowledge]:
    voice, line = inquiry.voice, inquiry.line.text
    if inquiry.topic:  # The builder has written an answer.
        return []
    if ware := asking.price_of(line):
        return _price(voice, ware)
    if asking.for_wares(line):
        return _wares(voice)
    if asking.who_is_here(line) and not sight.is_dark(voice.mob.room, voice.player):
        return _company(voice)
    return _things(voice) if asking.what_is_here(line) else []


def _price(voice: Voice, ware: str) -> list[Knowledge]:
    for each in shops.offers(voice.mob):
        if asking.names(ware, " ".join((name := plain(each.name), *each.keywords))):
            return [Price("price", f"I sell {name} for {each.price} gold.", name, sure=True)]
    return []


def _wares(voice: Voice) -> list[Knowledge]:
    names = [name for name, _ in shops.stock(voice.mob)]
    return [Observed("here", f"I sell {_listed(names)}.", "wares", sure=True)] if names else []


def _company(voice: Voice) -> list[Knowledge]:
    """Players are only counted: a character learns a name by being told it."""
    room = voice.mob.room
    names = [mob.name for mob in room.mobs if mob is not voice.mob and not mob.flagged("secret")]
    if others := len(voice.player.bystanders):
        names.insert(0, "another visitor" if others == 1 else "some other visitors")
    text = f"Besides us, I see {_listed(names)} here." if names else "I see only you and me here."
    return [Observed("here", text, "people", sure=True)]


def _things(voice: Voice) -> list[Knowledge]:
    """A personal object is not there for everyone who might overhear."""
    items = [item for item in sight.items_here(voice.player) if item.type != "corpse"]
    if not items:
        return []
    text = f"I see {_listed(item.name for item in items)} here."
    private = any(item.definition.personal for item in items)
    return [Observed("here", text, "things", sure=True, private=private)]


def _listed(names: Iterable[str]) -> str:
    shown = [*dict.fromkeys(map(plain, names))]
    if len(shown) > MOST_LISTED:
        shown = [*shown[:MOST_LISTED], "more"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
