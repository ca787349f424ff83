"""Characters pass rumours on, each in turn and only a few in a tick."""

import heapq
from collections.abc import Sequence

from mud.game.mechanics.rumours import witnesses_in
from mud.game.state.game_state import GameState
from mud.game.state.rumours import Rumour

ROUND_S = 0.05
TURNS_A_ROUND = 20
MOST_ASKED = 8
"""How many of a crowded room, or a large faction, a character tries in one turn."""


class Gossip:
    def __init__(self, game: GameState) -> None:
        self._game = game
        # By the time of the last turn and not of the next, so that a new `gossip_s` counts at once.
        self._turns: list[tuple[float, int]] = []
        self._waiting: set[int] = set()

    def start(self) -> None:
        self._game.rumours.on_knower = self._enrol
        self._game.schedule.after(ROUND_S, self._round, work=TURNS_A_ROUND)

    def _round(self) -> float:
        now = self._game.clock.now()
        due = now - self._game.world.info.gossip_s
        for _ in range(TURNS_A_ROUND):
            if not self._turns or self._turns[0][0] > due:
                break
            _, mob = heapq.heappop(self._turns)
            if known := self._game.rumours.known_by(mob):
                heapq.heappush(self._turns, (now, mob))
                self._take_turn(mob, known)
            else:
                self._waiting.remove(mob)
        return ROUND_S

    def _enrol(self, mob: int) -> None:
        if mob not in self._waiting:
            self._waiting.add(mob)
            # Many can hear at once, as at a start. Their turns are spread out, and then stay so.
            head_start = self._game.rng.uniform(0, self._game.world.info.gossip_s / 2)
            heapq.heappush(self._turns, (self._game.clock.now() - head_start, mob))

    def _take_turn(self, teller: int, known: list[Rumour]) -> None:
        world, rumours = self._game.world, self._game.rumours
        if teller not in world.characters or not world.characters[teller].gossips:
            return
        offered = [r for r in known if r.kind != "standing" or world.rumours[r.name].spreads]
        for listener in self._company(teller) if offered else ():
            if news := rumours.news_for(listener, teller, offered):
                rumours.pass_on(news, teller, listener)
                return

    def _company(self, teller: int) -> list[int]:
        """Some who are in the teller's room, and then some of their factions, wherever they are."""
        game = self._game
        awake = [mob for mob in game.instances.mobs.get(teller, ()) if mob.awake]
        if not awake:
            return []
        company = self._some(witnesses_in(game.rng.choice(awake).room))
        for faction in game.world.factions_by_member.get(teller, ()):
            alive = filter(game.instances.mobs.get, self._some(faction.members))
            company += (mob for mob in alive if mob in game.world.characters)
        return company

    def _some(self, mobs: Sequence[int]) -> list[int]:
        return self._game.rng.sample(mobs, min(len(mobs), MOST_ASKED))
