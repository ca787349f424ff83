"""Reading a spell's name from what was typed, and showing what it does to a room."""

from collections.abc import Iterable

from mud.api import Creature, Player

MAX_NAME_WORDS = 8


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def split_name(text: str, names: Iterable[str]) -> tuple[str | None, str]:
    """`'magic missile' fido`, `magic missile at fido` and `mag fido` give the name and `fido`."""
    quoted, quote, rest = text[1:].partition(text[0]) if text[:1] in ("'", '"') else ("", "", "")
    words = (quoted if quote else text.strip("'\"")).lower().split()
    known = {name: name.split() for name in names}
    for length in range(min(len(words), MAX_NAME_WORDS), 0, -1):
        typed = words[:length]
        fitting = [
            name
            for name, own in known.items()
            if len(own) >= length and all(map(str.startswith, own, typed))
        ]
        if fitting:
            name = min(fitting, key=lambda name: known[name] != typed)
            return name, target_words(rest if quote else " ".join(words[length:]))
    return None, ""


def target_words(text: str) -> str:
    first, _, rest = text.strip().partition(" ")
    return rest.strip() if first.lower() in ("on", "at") else text.strip()


def act(template: str, actor: Player, target: Creature | None = None) -> None:
    """Fill in `{actor}`, `{target}` and the verb ending `{s}` for each player who looks on."""

    def as_seen_by(viewer: Player | None) -> str:
        whom = "" if not target else "you" if viewer == target else target.name
        text = template.replace("{s}", "" if viewer == actor else "s")
        text = text.replace("{actor}", "you" if viewer == actor else actor.name)
        return capitalised(text.replace("{target}", whom))

    involved = {each for each in (actor, target) if isinstance(each, Player)}
    actor.room.show(as_seen_by(None), but=involved)
    for viewer in involved:
        if viewer.position != "sleeping":
            viewer.show(as_seen_by(viewer))
