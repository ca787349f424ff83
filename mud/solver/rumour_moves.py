"""Drawing a rumour out of a character, and waiting for one to spread."""

from collections.abc import Iterator
from functools import partial

from mud.content.markup import plain
from mud.rules import triggers
from mud.rules.state import Var
from mud.solver.layout import Layout
from mud.solver.moves import Dependency, Effort, Move
from mud.solver.play import NOTE, Play
from mud.solver.rumours import Telling, left_to_gossip, tellings
from mud.solver.variables import read_by
from mud.solver.wording import mob_word


def rumour_moves(layout: Layout) -> Iterator[Move]:
    for telling in tellings(layout):
        link = Dependency({*telling.marks}, read_by(telling.when, telling.mob))
        for room in layout.homes.get(telling.mob, ()):
            who = mob_word(layout.world, telling.mob, room)
            yield Move(room, partial(_ask, who, telling), [link])
    for var, first in left_to_gossip(layout).items():
        act = partial(_wait, var, first, _note(layout, var))
        yield Move(None, act, [Dependency({var}, {first})], Effort.PATIENCE)


def _ask(who: str, telling: Telling, play: Play) -> None:
    play.lines.append(f"ask {who} any news about {' '.join(plain(telling.text).split())}")
    play.run(triggers.on_topic(play.world.characters[telling.mob], None))
    for var in telling.marks if play.holds(telling.when) else ():
        play[var] = True


def _wait(var: Var, first: Var, note: str, play: Play) -> None:
    if play[first] and not play[var]:
        play[var] = True
        play.lines.append(NOTE + note)


def _note(layout: Layout, var: Var) -> str:
    who = "someone" if var.kind == "heard_of" else layout.name(var.vnum)
    then = "" if var.kind == "heard" else ", and ask them for news"
    return f"wait until {who} has heard the rumour {var.name}{then}"
