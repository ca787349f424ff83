"""The slash commands that set a scene, in `mud talk` and in playtests. Docstrings are the help."""

import inspect
import re

from mud.content.factions import HIGHEST_STANDING, LOWEST_STANDING
from mud.content.problems import quoted
from mud.content.schedules import HOURS_A_DAY, Hour, part_of_day
from mud.game.living import routines
from mud.game.mechanics import death, rumours
from mud.rules import quests
from mud.rules.conditions import time_of_day
from mud.rules.state import Var
from mud.workbench.names import flags_of, known, known_vnum, present
from mud.workbench.sandbox import Mistake, Sandbox

BYSTANDER = "Bystander"


class _Commands:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._game = sandbox.game
        self._player = sandbox.player

    async def meter(self, rest: str) -> None:
        """NAME N: set one of the character's meters"""
        character = present(self._sandbox.character)
        name, _, number = rest.rpartition(" ")
        value = _number(number if name else "", "/meter NAME N")
        meter = character.meters[known("meter", name.strip(" ="), character.meters)]
        if value != meter.clamp(value):
            raise Mistake(f"{quoted(name)} runs from {meter.min} to {meter.max}")
        self._sandbox.situation.relationship.meters[name.strip(" =")] = value

    async def mode(self, rest: str) -> None:
        """NAME [off]: turn one of the character's modes on or off"""
        character, situation = present(self._sandbox.character), self._sandbox.situation
        name, on = _switch(rest)
        known("mode", name, character.modes)
        if on:
            situation.relationship.add_mode(character, name, situation.now)
        else:
            situation.relationship.modes.pop(name, None)

    async def told(self, rest: str) -> None:
        """FACT [off]: count one of the character's facts as told, or not"""
        name, on = _switch(rest)
        known("fact", name, present(self._sandbox.character).facts)
        relationship = self._sandbox.situation.relationship
        relationship.told = [fact for fact in relationship.told if fact != name] + [name] * on

    async def lore(self, rest: str) -> None:
        """NAME [off]: count an entry of lore as told, or not"""
        name, on = _switch(rest)
        told = self._player.story.lore
        (told.add if on else told.discard)(known("lore", name, self._game.world.lore))

    async def flag(self, rest: str) -> None:
        """NAME [off]: set or clear one of the player's flags"""
        name, on = _switch(rest)
        flags = self._player.story.flags
        (flags.add if on else flags.discard)(known("flag", name, flags_of(self._game.world)))

    async def rumour(self, rest: str) -> None:
        """NAME: have the character witness a rule's rumour about the player; `/wait` spreads it"""
        started = self._game.world.started_rumours
        written = started[known("rumour", rest, started)]
        if not (character := self._sandbox.character):
            raise Mistake("a rumour needs a witness: `/meet VNUM` first")
        rumours.start_by_rule(written, self._player, character.mob, self._player.room)

    async def world_flag(self, rest: str) -> None:
        """NAME [off]: set or clear one of the world's flags"""
        name, on = _switch(rest)
        self._game.set_flag(known("world flag", name, flags_of(self._game.world, "world_flag")), on)

    async def standing(self, rest: str) -> None:
        """FACTION N: set the player's standing with a faction"""
        name, _, number = rest.rpartition(" ")
        value = _number(number if name else "", "/standing FACTION N")
        known("faction", name, self._game.world.factions)
        if not LOWEST_STANDING <= value <= HIGHEST_STANDING:
            raise Mistake(f"standing runs from {LOWEST_STANDING} to {HIGHEST_STANDING}")
        self._sandbox.situation[Var("standing", 0, name)] = value

    async def quest(self, rest: str) -> None:
        """NAME STATUS: make a quest none, active, done or failed; it gives no rewards"""
        name, _, status = rest.rpartition(" ")
        if not name:
            raise Mistake("write `/quest NAME STATUS`, such as `active`")
        known("quest", name, self._game.world.quests)
        known("status", status, quests.quest.choices)
        self._player.story.quests.pop(name, None)
        if status != "none":
            situation = self._sandbox.situation
            situation[Var("quest", 0, name)] = "active"
            situation[Var("quest", 0, name)] = status
            situation[Var("settled", 0, name)] = status != "active"

    async def level(self, rest: str) -> None:
        """N: set the player's level"""
        if not 1 <= (level := _number(rest, "/level N")) <= death.MAX_LEVEL:
            raise Mistake(f"levels run from 1 to {death.MAX_LEVEL}")
        player = self._player
        player.level, player.experience = level, death.experience_for(level) * (level > 1)
        player.hp = player.max_hp

    async def gold(self, rest: str) -> None:
        """N: set the player's gold"""
        if (coins := _number(rest, "/gold N")) < 0:
            raise Mistake("gold cannot be below 0")
        self._player.gold = coins

    async def carry(self, rest: str) -> None:
        """VNUM [off]: give the player an object, or take it away"""
        number, on = _switch(rest)
        vnum = known_vnum("object", _number(number, "/carry VNUM"), self._game.world.objects)
        if on:
            self._game.create_item(vnum, self._player)
            return
        for item in [item for item in self._player.all_items() if item.vnum == vnum]:
            self._game.destroy_item(item)

    async def meet(self, rest: str) -> None:
        """VNUM: go to a character, or fetch one who is in no room"""
        self._sandbox.meet(_number(rest, "/meet VNUM"))

    async def goto(self, rest: str) -> None:
        """VNUM: go to a room"""
        rooms = self._game.rooms
        self._sandbox.go(rooms[known_vnum("room", _number(rest, "/goto VNUM"), rooms)])

    async def company(self, rest: str) -> None:
        """: have another player, Bystander, walk in"""
        bystander = (await self._sandbox.client_of(BYSTANDER)).player
        if bystander.room is not self._player.room:
            self._game.move(bystander, self._player.room)

    async def alone(self, rest: str) -> None:
        """: have every other player in the room log out"""
        for other in [*self._player.room.players]:
            if other is not self._player:
                self._game.leave(other)

    async def as_(self, rest: str) -> None:
        """NAME: be another player, who walks in if new; the first is Tester"""
        self._sandbox.client = await self._sandbox.client_of(rest)

    async def wait(self, rest: str) -> None:
        """SECONDS: let real time pass"""
        if (seconds := _number(rest, "/wait SECONDS")) < 0:
            raise Mistake("time cannot go back")
        self._sandbox.wait(seconds)

    async def time(self, rest: str) -> None:
        """WHEN: wait until morning, afternoon, evening, night or an hour; mobs catch up"""
        clock = self._game.clock
        if rest[:1].isdecimal():
            try:
                hours = [Hour.parse(rest)]
            except ValueError as error:
                raise Mistake(str(error)) from None
        else:
            known("time of day", rest, time_of_day.choices)
            hours = [Hour(hour) for hour in range(HOURS_A_DAY) if part_of_day(hour) == rest]
        while clock.hour not in hours:
            self._sandbox.wait(clock.hour_s)
        routines.catch_up(self._game)


COMMANDS = {name.rstrip("_"): run for name, run in vars(_Commands).items() if name[0] != "_"}


def usages() -> dict[str, str]:
    """Each command with its arguments, to what it does."""
    parts = {name: str(inspect.getdoc(run)).partition(": ") for name, run in COMMANDS.items()}
    return {f"/{name} {takes}".strip(): does for name, (takes, _, does) in parts.items()}


async def set_up(sandbox: Sandbox, line: str) -> None:
    """Run a command, given without its slash."""
    name, _, rest = " ".join(line.split()).partition(" ")
    run = COMMANDS[known("set-up command", name, COMMANDS)]
    if name != "as" and not sandbox.player.in_game:
        raise Mistake(f"{sandbox.player.name} has left the game")
    await run(_Commands(sandbox), rest)
    await sandbox.app.settle()


def _number(text: str, usage: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,10}", text):
        raise Mistake(f"write `{usage}`, with a whole number")
    return int(text)


def _switch(rest: str) -> tuple[str, bool]:
    return re.sub(" (?:on|off)$", "", rest), not rest.endswith(" off")
