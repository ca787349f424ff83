"""Which thing a player means by `sword`, `2.sword`, `all.bread`, `three buns`, `it` or a tag."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

from mud.content.markup import plain
from mud.game.parser.english import number, singulars
from mud.game.parser.table import Refusal
from mud.game.state.entities import Creature, Mob, Player

ARTICLES = frozenset({"a", "an", "the", "some", "my"})
CHOICES = 10
MAX_NAME_WORDS = 8
_FILLERS = ARTICLES | {"of", "and", "with", "to", "in", "on"}
_WORD = re.compile(r"\w+(?:['-]\w+)*")
_NTH = re.compile(r"(\d{1,4})\.(\S.*)")
_TAG = re.compile(r"(?<=\S)#(-?\d{1,12})(?= |$)")
_ALL_DOT = re.compile(r"^all\.(?=\S)", re.IGNORECASE)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


class Named(HasName, Protocol):
    @property
    def keywords(self) -> tuple[str, ...]: ...


Thing = TypeVar("Thing", bound=Named)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def tag(thing: Named) -> str:
    """`key#203`: what a link calls a thing, since a keyword may fit others too."""
    vnum = getattr(thing, "vnum", None)
    return thing.keywords[0] if vnum is None else f"{thing.keywords[0]}#{vnum}"


def untagged(text: str) -> str:
    return _TAG.sub("", text)


@lru_cache(maxsize=4096)
def _vocabulary(name: str, keywords: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words_of(" ".join((plain(name), *keywords))))


def _own_words(thing: Named) -> frozenset[str]:
    return _vocabulary(_name_of(thing), thing.keywords)


def _name_of(thing: Named) -> str:
    """A player is called by their keyword alone, so they take no word from a mob."""
    return "" if isinstance(thing, Player) else thing.name


def _matching(text: str, things: Sequence[Thing], exact: bool) -> list[Thing]:
    """Those called by these very keywords; else by words of their name; else by their starts."""
    if _TAG.search(text):
        return [thing for thing in things if tag(thing).lower() == text.lower()]
    typed = words_of(text)
    words = {word for word in typed if word not in _FILLERS}
    if not words:
        return [thing for thing in things if text.lower() in thing.keywords]
    if len(typed) > MAX_NAME_WORDS:
        return []
    known = [(thing, _own_words(thing)) for thing in things]
    whole = [thing for thing, vocabulary in known if words <= vocabulary]
    if whole or exact:
        return sorted(whole, key=lambda thing: _distance(words, thing))
    return [
        thing
        for thing, vocabulary in known
        if all(any(own.startswith(word) for own in vocabulary - _FILLERS) for word in words)
    ]


def _distance(words: set[str], thing: Named) -> tuple[bool, bool]:
    """`bread` is `a bread` before it is `a waybread`, though both have the keyword."""
    return not words.issubset(thing.keywords), not words <= _vocabulary(_name_of(thing), ())


def _matching_plural(text: str, things: Sequence[Thing]) -> list[Thing]:
    words = [singulars(word) for word in words_of(text) if word not in _FILLERS]
    if not 0 < len(words) <= MAX_NAME_WORDS:
        return []
    return [thing for thing in things if all(forms & _own_words(thing) for forms in words)]


def _meant(text: str, things: Sequence[Thing], exact: bool, by: Player | None) -> list[Thing]:
    """A text is read as a name first, so `the two towers` can be one thing."""
    if by and (referents := by.pronouns.meaning(text.lower())) is not None:
        return [thing for thing in things if thing in referents]
    if nth := _NTH.fullmatch(text):
        return _matching(nth[2], things, exact)[int(nth[1]) - 1 : int(nth[1])]
    if (found := _matching(text, things, exact)[:1]) or exact:
        return found
    count, name = counted(text)
    return _every(name, things)[: count and max(count, 0)]


def _every(text: str, things: Sequence[Thing]) -> list[Thing]:
    return _matching(text, things, exact=False) or _matching_plural(text, things)


def _noted(found: list[Thing], by: Player | None) -> list[Thing]:
    """Let the player's next commands refer to these by a pronoun."""
    if by and found:
        last = found[-1]
        if isinstance(last, Creature):
            by.pronouns.name_person(last, last.definition.sex if isinstance(last, Mob) else "")
        if not (isinstance(last, Player) or (isinstance(last, Mob) and last.character)):
            by.pronouns.name_things(found)
    return found


def counted(text: str) -> tuple[int | None, str]:
    """`3 buns` and `the three buns` are 3 and `buns`. With no number, None and the whole text."""
    first, _, rest = without(text, *ARTICLES).partition(" ")
    count = number(first)
    return (count, rest.strip()) if count is not None and rest else (None, text)


def means_all(text: str) -> bool:
    return text.lower() == "all" or text.lower().startswith(("all.", "all "))


def find(
    text: str, things: Iterable[Thing], exact: bool = False, by: Player | None = None
) -> Thing | None:
    """The one thing meant, if any. `exact` allows no abbreviation, plural or count.

    With `by`, the player who typed it, the text may be a pronoun, and what is found becomes one.
    """
    found = _meant(_ALL_DOT.sub("", text), list(things), exact, by)
    return next(iter(_noted(found[:1], by)), None)


def pick(text: str, things: Iterable[Thing], missing: str, by: Player | None = None) -> Thing:
    if found := find(text, things, by=by):
        return found
    raise Refusal(missing)


def find_all(text: str, things: Iterable[Thing], by: Player | None = None) -> list[Thing]:
    """As `find`, but `all`, `all.bread`, `buns`, `three buns` and `them` mean several."""
    found = list(things)
    if not means_all(text):
        found = _meant(text, found, False, by)
    elif text.lower() != "all":
        found = _every(text[4:], found)
    return _noted(found, by)


def select(
    text: str, things: Iterable[Thing], missing: str, by: Player | None = None
) -> list[Thing]:
    if found := find_all(text, things, by):
        return found
    raise Refusal(missing)


def vnums_called(text: str, definitions: Mapping[int, HasName]) -> list[int]:
    """Of all in a world, the one with this vnum, or those whose words begin as the text's do."""
    if text.isdecimal():
        return [vnum for vnum in [number(text)] if vnum is not None and vnum in definitions]
    if not 0 < len(words := words_of(text)) <= MAX_NAME_WORDS:
        return []
    # A whole world would push all that is in use out of the cache of `_vocabulary`.
    names = {
        vnum: " ".join((d.name, *vars(d).get("keywords", ()))) for vnum, d in definitions.items()
    }
    for word in words:
        start = re.compile(rf"\b{re.escape(word)}")
        likely = ((vnum, name) for vnum, name in names.items() if word in name.lower())
        names = {vnum: name for vnum, name in likely if start.search(plain(name).lower())}
    return sorted(names)


def the_vnum(text: str, definitions: Mapping[int, HasName], what: str) -> int:
    """As `vnums_called`, but it refuses unless there is just one."""
    found = vnums_called(text, definitions)
    if len(found) == 1:
        return found[0]
    if not found:
        raise Refusal(f"There is no {what} with that name or vnum. 'vnum <name>' searches.")
    choices = ", ".join(f"{plain(definitions[vnum].name)} [{vnum}]" for vnum in found[:CHOICES])
    raise Refusal(f"Give the vnum of one: {choices}{', ...' * (len(found) > CHOICES)}")


def halves(text: str, *links: str) -> Iterator[tuple[str, str]]:
    """Each way to read a text as two names, those joined by a word in `links` first."""
    words = text.split()[: 2 * MAX_NAME_WORDS]
    for cut in range(1, len(words) - 1):
        if words[cut].lower() in links:
            yield " ".join(words[:cut]), " ".join(words[cut + 1 :])
    for cut in range(len(words) - 1, 0, -1):
        yield " ".join(words[:cut]), " ".join(words[cut:])


def without(text: str, *openers: str) -> str:
    """Drop a leading word such as the `at` of `look at`."""
    first, _, rest = text.partition(" ")
    return rest.strip() if first.lower() in openers and rest.strip() else text


def addressee(
    text: str, people: Sequence[Thing], exact: bool = False, by: Player | None = None
) -> tuple[Thing | None, str]:
    """Split `the old ferryman where is Tobin?` into who is meant and what is said to them."""
    words = without(without(text, "to", "with"), *ARTICLES).split()
    # More than one word is a name only if it is written so, or speech would lose its start.
    for length in range(min(len(words), MAX_NAME_WORDS), 1, -1):
        run = words_of(" ".join(words[:length]))
        if len(run) == length and run[-1] not in _FILLERS:
            for person in people:
                if f" {' '.join(run)} " in f" {' '.join(words_of(plain(person.name)))} ":
                    return _noted([person], by)[0], " ".join(words[length:])
    return (find(words[0], people, exact, by), " ".join(words[1:])) if words else (None, "")


def detail(text: str, details: dict[str, str], exact: bool) -> str | None:
    """The extra description that a text names."""
    words = [word for word in words_of(text) if word not in _FILLERS][:MAX_NAME_WORDS]
    if not words:
        return None
    noun = words[-1]  # `wet cobbles` finds `cobbles`.
    forms = singulars(noun)
    for keywords, description in details.items():
        own = words_of(keywords)
        if noun in own or (not exact and any(k.startswith(noun) or k in forms for k in own)):
            return description
    return None
