"""Having the embedded model read prompts before they are needed: reading is most of a wait."""

import asyncio
import math
import time
from collections.abc import Iterator
from itertools import islice

from mud.content.markup import plain
from mud.game.state.entities import Mob
from mud.game.state.game_state import GameState
from mud.llm.requests import NO_CHARACTER, ChatMessage, Request
from mud.npc.checking import small_checker
from mud.npc.models import Models
from mud.npc.settings import TalkSettings
from mud.npc.voice import Voice
from mud.npc.writing import scene, small_prompt

NO_PLAYER = 0
MOST_CARDS = 24
# A line that comes while the model is reading waits a second or two for it to stop.
QUIET_S = 30
POLL_S = 0.5


class ReadAhead:
    def __init__(self, settings: TalkSettings, models: Models) -> None:
        self._settings = settings
        self._models = models
        self._job: asyncio.Task[None] | None = None
        self._voice: Voice | None = None
        """Whom the job is for, if anyone."""
        self._wanted_at = -math.inf

    @property
    def is_on(self) -> bool:
        return self._models.embedded and self._settings.read_ahead

    async def before_a_line(self, voice: Voice, request: Request, first: bool) -> None:
        """While the player types, read what is known of the next prompt."""
        self._wanted_at = time.monotonic()
        if self._job and not (self._voice and self._voice.face_to_face):
            self._job.cancel()
            await asyncio.wait([self._job])
        openings = [_shared(voice.mob), _opening(request.messages[0], voice.mob.vnum)]
        await self._read(openings if first else [], request, voice)

    async def while_quiet(self, game: GameState) -> None:
        """Read the characters' cards, so that the first line to each is as quick as the next."""
        while True:
            await asyncio.sleep(POLL_S)
            if self.is_on and time.monotonic() - self._wanted_at > QUIET_S:
                await self._read([*_openings(game)])
                self._wanted_at = time.monotonic()

    async def _read(
        self, openings: list[Request], then: Request | None = None, voice: Voice | None = None
    ) -> None:
        gateway = self._models.gateway

        async def read() -> None:
            for opening in openings if gateway.small else ():
                await gateway.prime(opening)
            if then:
                await gateway.warm(then)

        if self._job and not self._job.done():
            return
        job = self._job = asyncio.create_task(read())
        self._voice = voice
        try:
            await asyncio.wait([job])
        finally:
            job.cancel()


def _openings(game: GameState) -> Iterator[Request]:
    for mob in islice(_nearest_first(game), MOST_CARDS):
        yield _shared(mob)
        text = small_prompt.opening(scene.setting(mob), plain(mob.name), scene.card(mob))
        yield _opening(ChatMessage("system", text), mob.vnum)
    yield small_checker.request("", NO_PLAYER, NO_CHARACTER)


def _nearest_first(game: GameState) -> list[Mob]:
    """Builders number neighbouring rooms alike, and talk begins where players start."""
    mobs = (next(iter(game.instances.mobs.get(vnum, ())), None) for vnum in game.world.characters)
    start = game.start_room.vnum
    return sorted(filter(None, mobs), key=lambda mob: abs(mob.room.vnum - start))


def _shared(mob: Mob) -> Request:
    return _opening(ChatMessage("system", small_prompt.opening(scene.setting(mob))), NO_CHARACTER)


def _opening(message: ChatMessage, character: int) -> Request:
    return Request((message,), NO_PLAYER, character)
