"""Rumours in words, and as data for clients' panels and the dashboard. All text is plain."""

import re
from dataclasses import dataclass

from mud.content.markup import capitalised, plain
from mud.content.rumours import PLAYER
from mud.content.world import World
from mud.game.state.entities import Player
from mud.game.state.rumours import Rumour

NOBODY = "someone"

# Any other first word may be a name, and keeps its capital.
_OPENER = re.compile(
    r"(?:A|An|The|Some\w*|No|Nobody|Nothing|Every\w*|All|There|It|They|That|This|One|Two|Three)\b"
)
_PLAYER_AND_VERB = re.compile(
    rf"(^|[,;:.] |\b(?:and|but|that|when) ){PLAYER}"
    r"( (?:\w+ly|always|never|often|sometimes|still|also|now|just))? (\w+s)(n['\u2019]t)?\b"
)
_IRREGULAR = {"is": "are", "was": "were", "has": "have"}
_THIRD_PERSON = re.compile(r"(?<=\w\w)ies$|(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|(?<![su])s$")


@dataclass(frozen=True, slots=True)
class HeardView:
    text: str
    teller: str
    source: str
    """Whom the teller named; empty for a witness."""


@dataclass(frozen=True, slots=True)
class KnowerView:
    vnum: int
    name: str
    chain: tuple[int, ...]
    """Through whom it came, the witness first. The last of them told this character."""


def name_of(world: World, vnum: int) -> str:
    """A character may have left the world since they passed a rumour on."""
    return plain(world.mobs[vnum].name) if vnum in world.mobs else NOBODY


def claim(rumour: Rumour, listener: Player | None = None) -> str:
    """What is said, as the end of a sentence: "Ann found the coat." """
    about = rumour.about
    is_theirs = about and listener and about.id == listener.id
    if rumour.kind == "quotation":
        return f'{"you" if is_theirs or not about else about.name} said, "{rumour.text}"'
    text = plain(rumour.text)
    text = text[0].lower() + text[1:] if _OPENER.match(text) else text
    text += "." * text[-1].isalnum()
    return _to_second_person(text) if is_theirs else text.replace(PLAYER, _subject(rumour))


def telling(rumour: Rumour, teller: int, listener: Player) -> str:
    """One sentence that has the rumour and its source."""
    if (source := rumour.source_of(teller)) is not None:
        lead = f"{capitalised(name_of(listener.game.world, source))} says"
    else:
        lead = f"I {'heard' if rumour.kind == 'quotation' else 'saw'} for myself"
    return f"{lead} that {claim(rumour, listener)}"


def attribution(rumour: Rumour, teller: int, world: World) -> str:
    """The answer to "Who said so?". It gives one link: the next is for that character to give."""
    if (source := rumour.source_of(teller)) is not None:
        return f"I had it from {name_of(world, source)}."
    return f"Nobody told me. I {'heard' if rumour.kind == 'quotation' else 'saw'} it myself."


def heard_view(player: Player) -> list[HeardView]:
    """What they have been told of the rumours that are still going round, the latest first."""
    game = player.game
    return [
        HeardView(
            capitalised(claim(rumour, player)),
            name_of(game.world, hearing.teller),
            "" if hearing.source is None else name_of(game.world, hearing.source),
        )
        for hearing in reversed(player.story.hearings)
        if (rumour := game.rumours.find(hearing.rumour))
    ]


def spread_view(rumour: Rumour, world: World) -> list[KnowerView]:
    """Who knows it. Each comes after the one who told them."""
    paths = sorted((*chain, mob) for mob, chain in rumour.knowers.items())
    return [KnowerView(path[-1], name_of(world, path[-1]), path[:-1]) for path in paths]


def _subject(rumour: Rumour) -> str:
    return rumour.about.name if rumour.about else NOBODY


def _to_second_person(text: str) -> str:
    def agreed(found: re.Match[str]) -> str:
        before, adverb, verb, denial = found.groups("")
        return f"{before}you{adverb} {_IRREGULAR.get(verb) or _plain_form(verb)}{denial}"

    text = re.sub(rf"{PLAYER}['\u2019]s\b", "your", text)
    return _PLAYER_AND_VERB.sub(agreed, text).replace(PLAYER, "you")


def _plain_form(verb: str) -> str:
    return _THIRD_PERSON.sub(lambda ending: "y" * (ending[0] == "ies"), verb)
