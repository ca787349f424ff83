"""What came of the rules that a player has set off lately, for builders."""

from mud.rules.interpreter import Assignment, Result
from mud.rules.steps import Later, Site

MAX_RULES = 20
_SHOWN = (
    "flag", "world_flag", "standing", "meter", "mode", "told", "quest", "door", "has", "gold", "xp",
)  # fmt: skip


class RuleLog:
    """It keeps only each rule's latest run, or one timer would soon push out all the rest."""

    __slots__ = ("_results",)

    def __init__(self) -> None:
        self._results: dict[tuple[Site, str], Result] = {}

    def add(self, site: Site, result: Result) -> None:
        if result.rule:
            self._results.pop((site, result.rule.name), None)
            self._results[site, result.rule.name] = result
            if len(self._results) > MAX_RULES:
                del self._results[next(iter(self._results))]

    def clear(self) -> None:
        self._results.clear()

    def lines(self, *, with_characters: bool = True) -> list[str]:
        """The latest last."""
        return [
            f"{site}: {name} ({result.obstacle or _changes(result)})"
            for (site, name), result in self._results.items()
            if with_characters or site.section != "characters"
        ]


def _changes(result: Result) -> str:
    writes = [_change(write) for write in result.writes if write.var.kind in _SHOWN]
    waits = [f"more in {out.seconds:g} s" for out in result.outputs if isinstance(out, Later)]
    return ", ".join(["fired", *writes, *waits])


def _change(write: Assignment) -> str:
    kind, vnum, name = write.var
    subject = (kind, str(vnum) * (kind in ("has", "door")), name)
    return f"{' '.join(filter(None, subject))} = {str(write.after).lower()}"
