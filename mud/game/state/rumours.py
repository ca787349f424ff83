"""Which rumours are going round, who knows each, and from whom."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mud.content.rumours import LONGEST_CHAIN, RumourDef

MOST_FOR_A_CHARACTER = 50
"""Besides those that the world's files define."""
MOST_FOR_A_PLAYER = 5
"""Of deeds, and of quotations, so that no player can crowd out the others."""

Kind = Literal["standing", "rule", "deed", "quotation"]
Chain = tuple[int, ...]
"""The characters through whom a rumour came to one who knows it, the witness first."""


class Subject(NamedTuple):
    id: int
    name: str


@dataclass(slots=True, eq=False)
class Rumour:
    id: int
    """Higher for a later one, and never used again."""
    kind: Kind
    name: str
    text: str
    """It has `{player}` for its subject. For a quotation, it is the words alone."""
    about: Subject | None
    started: float
    ends: float | None
    knowers: dict[int, Chain] = field(default_factory=dict)
    """By vnum. Empty once the rumour is over."""

    @property
    def key(self) -> int | str:
        """What a player's save calls it. A name outlasts a start with the wrong world."""
        return self.name if self.kind == "standing" else self.id

    def source_of(self, mob: int) -> int | None:
        """Who told this character; None for a witness."""
        return chain[-1] if (chain := self.knowers[mob]) else None


class Changes(NamedTuple):
    knowers: list[tuple[Rumour, int]]
    """Each has heard or forgotten the rumour."""
    ended: list[Rumour]


class Rumours:
    def __init__(self, now: Callable[[], float]) -> None:
        self.on_knower: Callable[[int], None] = lambda mob: None
        """Called when a character hears a rumour."""
        self.last_id = 0
        self._now = now
        self._by_key: dict[int | str, Rumour] = {}
        self._by_knower: dict[int, dict[Rumour, None]] = {}
        self._by_subject: dict[int, dict[Rumour, None]] = {}
        self._unsaved: dict[tuple[Rumour, int], None] = {}
        self._ended: list[Rumour] = []

    def __iter__(self) -> Iterator[Rumour]:
        """Those that are going round, the oldest first."""
        return iter(self._live(self._by_key.values()))

    @property
    def subjects(self) -> set[int]:
        return {*self._by_subject}

    def find(self, key: int | str) -> Rumour | None:
        rumour = self._by_key.get(key)
        return rumour if rumour and self._live([rumour]) else None

    def known_by(self, mob: int) -> list[Rumour]:
        return self._live(self._by_knower.get(mob, ()))

    def about(self, player: int) -> list[Rumour]:
        return self._live(self._by_subject.get(player, ()))

    def quoting(self, player: int, mob: int | None = None) -> list[Rumour]:
        """Those of a player's words: all, or those that have passed through one character."""
        return [
            rumour
            for rumour in self.about(player)
            if rumour.kind == "quotation"
            and any(mob in (None, knower, *chain) for knower, chain in rumour.knowers.items())
        ]

    def has_heard(self, mob: int, name: str, player: int) -> bool:
        """Whether a character knows a builder's rumour, about this player or about nobody."""
        named = (*self.about(player), self.find(name))
        return any(each and each.name == name and mob in each.knowers for each in named)

    def start(
        self,
        kind: Kind,
        name: str,
        text: str,
        witnesses: Iterable[int],
        about: Subject | None,
        lasts_s: float,
    ) -> Rumour:
        """The same again about the same player is one rumour, which lasts from now."""
        alike = [each for each in self.about(about.id) if each.kind == kind] if about else []
        same = (each for each in alike if (each.name, each.text) == (name, text))
        rumour = next(same, None) or self._new(kind, name, text, about)
        rumour.ends = self._now() + lasts_s
        for mob in witnesses:
            self._learn(rumour, mob, ())
        if kind != "rule" and rumour.knowers and rumour not in alike:
            self.end(alike[: 1 - MOST_FOR_A_PLAYER])
        return rumour

    def define(self, definitions: dict[str, RumourDef]) -> None:
        """Make the standing rumours those of the world's files. An unchanged one carries on."""
        standing = [each for each in self._by_key.values() if each.kind == "standing"]
        self.end(each for each in standing if not _follows(each, definitions.get(each.name)))
        for name, definition in definitions.items():
            if name not in self._by_key:
                rumour = self._new("standing", name, definition.text, None)
                for place, mob in enumerate(definition.chain):
                    self._learn(rumour, mob, definition.chain[:place])

    def news_for(self, listener: int, teller: int, offered: list[Rumour]) -> Rumour | None:
        """The freshest of a teller's rumours that the listener has not heard, and would keep."""
        news = [
            rumour
            for rumour in offered
            if listener not in rumour.knowers
            and listener not in (chain := rumour.knowers[teller])
            and len(chain) + 1 < LONGEST_CHAIN
        ]
        if news and (least := self._next_to_go(listener)):
            news = [rumour for rumour in news if _worth(rumour) > _worth(least)]
        return max(news, key=lambda rumour: rumour.id, default=None)

    def pass_on(self, rumour: Rumour, teller: int, listener: int) -> None:
        self._learn(rumour, listener, (*rumour.knowers[teller], teller))

    def end(self, rumours: Iterable[Rumour]) -> None:
        for rumour in [*rumours]:
            for mob in [*rumour.knowers]:
                self._forget(rumour, mob)

    def restore(self, rumours: Iterable[Rumour], last_id: int) -> None:
        """Put saved rumours in the place of all those that there are."""
        self.end(self._by_key.values())
        self.take_changes()
        self.last_id = last_id
        for rumour in rumours:
            for mob in rumour.knowers:
                self._index(rumour, mob)

    def take_changes(self) -> Changes:
        changes = Changes([each for each in self._unsaved if each[0].knowers], self._ended)
        self._unsaved, self._ended = {}, []
        return changes

    def _live(self, rumours: Iterable[Rumour]) -> list[Rumour]:
        """A rumour is ended when it is first looked at after its time."""
        now, listed = self._now(), [*rumours]
        self.end(each for each in listed if each.ends is not None and each.ends <= now)
        return [each for each in listed if each.knowers]

    def _new(self, kind: Kind, name: str, text: str, about: Subject | None) -> Rumour:
        self.last_id += 1
        return Rumour(self.last_id, kind, name, text, about, self._now(), None)

    def _next_to_go(self, mob: int) -> Rumour | None:
        """What a character whose head is full would forget, to make room."""
        if len(self._by_knower.get(mob, ())) < MOST_FOR_A_CHARACTER:
            return None
        fading = [each for each in self.known_by(mob) if each.kind != "standing"]
        return min(fading, key=_worth) if len(fading) >= MOST_FOR_A_CHARACTER else None

    def _learn(self, rumour: Rumour, mob: int, chain: Chain) -> None:
        is_extra = mob not in rumour.knowers and rumour.kind != "standing"
        if is_extra and (least := self._next_to_go(mob)):
            if least.kind == "rule" and rumour.kind != "rule":
                return
            self._forget(least, mob)
        rumour.knowers[mob] = chain
        self._unsaved[rumour, mob] = None
        self._index(rumour, mob)

    def _index(self, rumour: Rumour, mob: int) -> None:
        self._by_key[rumour.key] = rumour
        self._by_knower.setdefault(mob, {})[rumour] = None
        if rumour.about:
            self._by_subject.setdefault(rumour.about.id, {})[rumour] = None
        self.on_knower(mob)

    def _forget(self, rumour: Rumour, mob: int) -> None:
        del rumour.knowers[mob], self._by_knower[mob][rumour]
        self._unsaved[rumour, mob] = None
        if not rumour.knowers:
            del self._by_key[rumour.key]
            self._ended.append(rumour)
            if rumour.about:
                del self._by_subject[rumour.about.id][rumour]
                if not self._by_subject[rumour.about.id]:
                    del self._by_subject[rumour.about.id]


def _worth(rumour: Rumour) -> tuple[bool, int]:
    """A story may hang on a builder's rumour, so it outlasts any number of deeds."""
    return rumour.kind in ("standing", "rule"), rumour.id


def _follows(rumour: Rumour, definition: RumourDef | None) -> bool:
    """Whether all that is known of a standing rumour could have come of this definition."""
    if not definition or definition.text != rumour.text:
        return False
    written = {mob: definition.chain[:place] for place, mob in enumerate(definition.chain)}
    return written.items() <= rumour.knowers.items() and (
        definition.spreads or len(written) == len(rumour.knowers)
    )
