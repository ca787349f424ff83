"""What a player means by `it`, `them`, `him` and `her`."""

from collections.abc import Sequence


class Pronouns:
    __slots__ = ("_meant", "_named")

    def __init__(self) -> None:
        self._meant: dict[str, Sequence[object]] = {}
        self._named: dict[str, Sequence[object]] = {}

    def meaning(self, word: str) -> Sequence[object] | None:
        """None unless the word is a pronoun that has been given a meaning."""
        return self._meant.get(word)

    def name_things(self, things: Sequence[object]) -> None:
        self._named |= {"it": things[-1:], "them": things}

    def name_person(self, person: object, sex: str) -> None:
        words = {"male": ["him"], "female": ["her"]}.get(sex, ["him", "her"])
        self._named |= dict.fromkeys(words, (person,))

    def include(self, copy: object) -> None:
        """The command has made the player their own copy of something that it named."""
        self.name_things([*self._named.get("them", ()), copy])

    def start_command(self) -> None:
        """A thing is `it` only from the next command on, or `put it in bag` would mean the bag."""
        if self._named:
            self._meant |= self._named
            self._named = {}
