"""Running a command somewhere else, or as someone else."""

from mud.game.commands.staff import room_named
from mud.game.game import Game
from mud.game.mechanics import speech
from mud.game.mechanics.ranks import check_rank
from mud.game.parser import naming
from mud.game.parser.dispatch import first_word, perform
from mud.game.parser.table import Args, Command, Refusal, command
from mud.game.state.entities import Mob, Player, Role
from mud.game.state.rooms import Room

# What a body does in the world. Nothing here reaches an account, mail, an alias or an erasure.
FORCEABLE = frozenset({
    "moving", "looking", "objects", "wearing", "giving", "eating", "fighting", "shopping",
    "talking", "socials",
})  # fmt: skip


class ActingCommands:
    """A command runs as it is written: no alias is read, and no open question is answered."""

    def __init__(self, game: Game) -> None:
        self._commands = game.commands

    @command("at", role=Role.BUILDER, recent=True, free_text=True)
    def at(self, actor: Player, args: Args) -> None:
        """Run one command in another room, without being seen to come or go.

        Usage: at <vnum or player> <command>
        """
        place, line = args.split("Usage: at <vnum or player> <command>")
        there, here = room_named(actor, place), actor.room
        found, rest = self._find(line, actor.role)
        if actor.foe or found.name == "at":
            raise Refusal("Not in the middle of a fight!" if actor.foe else "One 'at' is enough.")
        _slip(actor, there)
        try:
            perform(actor, found, rest)
        finally:
            if actor.in_game and actor.room is there:
                _slip(actor, here)

    @command("force", role=Role.ADMIN, exact=True, recent=True, free_text=True)
    def force(self, actor: Player, args: Args) -> None:
        """Make a player move, handle things, fight or speak. They are told who made them.

        Usage: force <player> <command>
        """
        name, line = args.split("Usage: force <player> <command>")
        if not (player := actor.game.find_player(name)):
            raise Refusal("Nobody by that name is playing.")
        check_rank(actor.role, player.role, player.name)
        found, rest = self._find(line, Role.PLAYER)
        if found.theme not in FORCEABLE:
            raise Refusal(f"Nobody can be forced to '{found.name}'.")
        by = actor.name if actor.is_seen_by(player) else "An admin"
        player.show(f"{by} forces you to: {found.name} {rest}".strip())
        try:
            perform(player, found, rest)
        except Refusal as refusal:
            raise Refusal(f"{player.name} could not: {refusal}") from None
        actor.show(f"You force {player.name} to: {found.name} {rest}".strip())

    @command("puppet", role=Role.ADMIN, recent=True, free_text=True)
    def puppet(self, actor: Player, args: Args) -> None:
        """Speak or act as a mob: one that is here, or by its vnum. It will not remember doing so.

        Usage: puppet <mob> say <words>, puppet <mob> emote <action>
        Example: puppet 301 say The race starts at noon!
        'ai_mute' keeps a model from speaking for it meanwhile.
        """
        usage = "Usage: puppet <mob> say <words>, or puppet <mob> emote <action>"
        name, line = args.split(usage)
        verb, words = Args(line).split(usage)
        if verb.lower() not in ("say", "emote"):
            raise Refusal(usage)
        mob, text = _mob_called(actor, name), speech.utterance(actor, words, usage)
        (speech.say if verb.lower() == "say" else speech.gesture)(mob, text)
        if mob.room is not actor.room:
            actor.show(f"Done, in room {mob.room.vnum}, before {len(mob.room.players)} player(s).")

    def _find(self, line: str, role: Role) -> tuple[Command, str]:
        word, rest = first_word(line)
        if not (found := self._commands.find(word, role)):
            raise Refusal(f"There is no command '{word}' to run that way.")
        return found, rest


def _slip(player: Player, room: Room) -> None:
    player.stop_fighting()
    player.room.players.remove(player)
    player.room = room
    room.players.append(player)


def _mob_called(actor: Player, name: str) -> Mob:
    mobs = actor.room.mobs
    if name.isdecimal():
        vnums = naming.vnums_called(name, actor.game.world.mobs)
        copies = [mob for vnum in vnums for mob in actor.game.instances.mobs.get(vnum, ())]
        found = min(copies, key=lambda mob: mob not in mobs, default=None)
    else:
        found = naming.find(name, mobs, by=actor)
    if not found:
        raise Refusal("No such mob is here. For one that is elsewhere, give its vnum.")
    return found
