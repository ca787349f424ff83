"""Finding, moving and mending players, whether they are playing or away."""

from collections.abc import Callable, Iterator
from functools import partial

from mud.admin.accounts import AccountList
from mud.admin.sessions import Sessions
from mud.admin.story.mending import mend
from mud.admin.story.summary import summary
from mud.content.markup import plain
from mud.game.commands.staff import room_named
from mud.game.display.pager import page
from mud.game.events import Restored
from mud.game.mechanics import death, movement
from mud.game.mechanics.ranks import check_rank
from mud.game.parser import naming
from mud.game.parser.english import number
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Mob, Player, Role
from mud.game.state.rooms import Room

FOUND = 100
MAX_FIGURE = 10**9
_FIGURES = {"gold": "gold", "bank": "banked", "level": "level", "xp": "experience", "hp": "hp"}
_NOWHERE = "Nobody and nothing by that name is in the game."
_SET_USAGE = f"Usage: set <player> {'|'.join(_FIGURES)} <number>, or set <player> title off"


class PeopleCommands:
    def __init__(self, accounts: AccountList, sessions: Sessions) -> None:
        self._accounts = accounts
        self._sessions = sessions

    @command("where", role=Role.BUILDER, recent=True)
    def where(self, actor: Player, args: Args) -> None:
        """List where everyone is, or find a player, a mob or an object.

        Usage: where, where <name or vnum>
        """
        players = [player for player in actor.game.players.values() if player.is_seen_by(actor)]
        if args.rest:
            players = [player for player in players if player is actor.game.find_player(args.rest)]
        lines = sorted(f"{player.name}: {_place(player.room)}" for player in players)
        things = sorted(_things_called(actor, args.rest))
        if len(things) > FOUND:
            things[FOUND:] = [f"And {len(things) - FOUND} more. Give more of the name, or a vnum."]
        if lines or things:
            page(actor, lines + things)
        elif actor.role is Role.ADMIN and args.rest.isalnum():  # A sentence is refused at once.
            self._sessions.hold(actor, partial(self._where_away, args.rest))
        else:
            raise Refusal(_NOWHERE)

    async def _where_away(self, name: str) -> str:
        try:
            account = await self._accounts.named(name)
        except Refusal:
            raise Refusal(_NOWHERE) from None
        async with self._sessions.body_of(account) as player:
            return f"{player.name} (away): {_place(player.room)}"

    @command("transfer", role=Role.ADMIN, recent=True)
    def transfer(self, actor: Player, args: Args) -> None:
        """Bring a player to you, or send them to a room. One who is away comes back there.

        Usage: transfer <player>, transfer <player> <vnum or player>
        """
        name, _, place = args.rest.partition(" ")
        if not name:
            raise Refusal("Usage: transfer <player> [vnum or player]")
        where = naming.without(place.strip(), "to") or str(actor.room.vnum)
        room_named(actor, where)

        def move(player: Player) -> str:
            room = room_named(actor, where)  # A reload may have come between.
            if player.is_present:
                player.show("The staff have moved you.")
                movement.move(player, room)
            else:
                player.room, player.lost_room = room, None
            return f"{player.name} is now in {_place(room)}."

        self._change(actor, name, move)

    @command("restore", role=Role.ADMIN, recent=True)
    def restore(self, actor: Player, args: Args) -> None:
        """Give a player back all their hit points, and what plugins count, such as mana.

        Usage: restore <player>
        """

        def heal(player: Player) -> str:
            player.hp = player.max_hp
            player.game.events.publish(Restored(player))
            player.show("The staff have healed you.")
            return f"{player.name} is restored to {player.hp} hit points."

        if len(args.rest.split()) != 1:
            raise Refusal("Usage: restore <player>")
        self._change(actor, args.rest, heal)

    @command("set", role=Role.ADMIN, exact=True, recent=True, free_text=True)
    def set_(self, actor: Player, args: Args) -> None:
        """Change one of a player's figures, or take away their title.

        Usage: set <player> gold|bank|level|xp|hp <number>, set <player> title off
        Only the owner can change a role or a password, with 'mud account'.
        """
        match args.rest.lower().split():
            case [name, "title", "off"]:
                self._change(actor, name, _untitle)
            case [name, figure, word] if figure in _FIGURES and (value := number(word)) is not None:
                self._change(actor, name, partial(_set_figure, figure, value))
            case [_, "role" | "password", *_]:
                raise Refusal("Only the owner can change that, with 'mud account' in a shell.")
            case _:
                raise Refusal(_SET_USAGE)

    @command("story", role=Role.ADMIN, recent=True)
    def story(self, actor: Player, args: Args) -> None:
        """See how far a player has got and what holds them up, or mend it.

        Usage: story <player>, story <player> <change>
        A change is one of these. An object or a character is a name or a vnum.
          give <object>
          flag <name> on|off
          world <flag> on|off, which is for every player
          meter <character> <name> <number>
          fact|mode|rumour <character> <name> on|off
          spent <character> <rule> on|off
          spent room|object|mob <vnum> <rule> on|off
          standing <faction> <number>
          quest <name> none|active|done|failed
          step <quest> <number> on|off
        """
        name, _, change = args.rest.partition(" ")
        if not name:
            raise Refusal("Usage: story <player> [change]. 'help story' lists the changes.")
        if change.strip():
            self._change(actor, name, partial(mend, change=change))
        else:
            self._with(actor, name, lambda player: "\n".join(summary(player)))

    def _change(self, actor: Player, name: str, change: Callable[[Player], str]) -> None:
        def checked(player: Player) -> str:
            if player is not actor:
                check_rank(actor.role, player.role, player.name)
            answer = change(player)
            player.changed()
            return answer

        self._with(actor, name, checked)

    def _with(self, actor: Player, name: str, work: Callable[[Player], str]) -> None:
        """One who is playing is dealt with at once, so that `at` and the room still hold."""

        async def while_away() -> str:
            async with self._sessions.body_of(await self._accounts.named(name)) as player:
                return work(player)

        if player := actor if name.lower() in ("me", "self") else actor.game.find_player(name):
            actor.show(work(player))
        else:
            self._sessions.hold(actor, while_away)


def _place(room: Room) -> str:
    return f"{plain(room.name)} [{room.vnum}]"


def _things_called(actor: Player, text: str) -> Iterator[str]:
    world, instances = actor.game.world, actor.game.instances
    for vnum in naming.vnums_called(text, world.mobs):
        for mob in instances.mobs.get(vnum, ()):
            yield f"{plain(mob.name)} [{vnum}]: {_place(mob.room)}"
    for vnum in naming.vnums_called(text, world.objects):
        for item in instances.items.get(vnum, ()):
            if isinstance(root := item.root, Room):
                yield f"{plain(item.name)} [{vnum}]: {_place(root)}"
            elif isinstance(root, Mob) or (isinstance(root, Player) and root.is_seen_by(actor)):
                yield f"{plain(item.name)} [{vnum}]: with {plain(root.name)}, {_place(root.room)}"


def _untitle(player: Player) -> str:
    player.title = ""
    player.show("The staff have taken away your title.")
    return f"{player.name} has no title."


def _set_figure(figure: str, value: int, player: Player) -> str:
    limits = {"level": (1, death.MAX_LEVEL), "hp": (1, player.max_hp)}
    low, high = limits.get(figure, (0, MAX_FIGURE))
    if not low <= value <= high:
        raise Refusal(f"For {figure}, give a number from {low} to {high}.")
    before = getattr(player, _FIGURES[figure])
    setattr(player, _FIGURES[figure], value)
    if figure == "level" and value != before:  # Or the next kill would undo it.
        player.experience = death.experience_for(value) if value > 1 else 0
        player.hp = min(player.hp, player.max_hp)
    player.show(f"The staff have set your {figure} to {value}.")
    return f"{player.name}'s {figure} is now {value}. It was {before}."
