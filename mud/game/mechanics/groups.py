"""Who follows whom, and who is in a group. Every member of a group follows its leader.

To follow is to consent to be grouped, so whoever stops following leaves the group. None of this
is saved.
"""

from mud.game.parser.table import Refusal
from mud.game.state.entities import Creature, Player

MAX_TOGETHER = 12
"""The most who walk as one, followers' followers included: one command moves them all."""


def follow(player: Player, leader: Creature) -> None:
    """A leader who follows another player hands their group on. After a mob, they bring it."""
    line = _line_ahead(leader)
    if player in line:
        raise Refusal(f"You would go in circles: {leader.name} is following you.")
    coming = {player, *_behind(player)}
    if len({line[-1], *_behind(line[-1]), *coming}) > MAX_TOGETHER:
        raise Refusal(f"No more than {MAX_TOGETHER} can walk together.")
    stop_following(player)
    if isinstance(leader, Player):
        _leave_group(player)
    _attach(player, leader)


def stop_following(player: Player) -> None:
    if leader := player.following:
        _detach(player)
        player.show(f"You stop following {leader.name}.")
        leader.show(f"{player.name} stops following you.")
        if leader in player.group:
            _leave_group(player)


def admit(leader: Player, follower: Player) -> None:
    _tell(leader.party, f"{follower.name} joins your group.")
    follower.show(f"You join {leader.name}'s group. Type 'help groups' to see what it can do.")
    _form((*leader.party, follower))


def leave(member: Player) -> None:
    """A leader hands the group on to whoever joined it first."""
    if member is member.group[0]:
        _leave_group(member)
    else:
        stop_following(member)


def disband(leader: Player) -> None:
    members = leader.group
    for member in members:
        member.group = ()
    for member in members[1:]:
        _detach(member)
    leader.show("You disband your group.")
    _tell(members[1:], f"{leader.name} disbands the group.")


def part_company(gone: Creature) -> None:
    """For a player who has left the game, or a mob that has died."""
    if isinstance(gone, Player):
        _leave_group(gone)
        _detach(gone)
    for follower in gone.followers:
        stop_following(follower)


def _leave_group(player: Player) -> None:
    group, player.group = player.group, ()
    if not group:
        return
    heir, *others = rest = tuple(member for member in group if member is not player)
    player.show("You leave the group.")
    _tell(rest, f"{player.name} leaves the group.")
    _form(rest)
    if player is group[0]:
        for member in rest:
            _detach(member)
        for member in others:
            _attach(member, heir)
        if others:
            heir.show("You now lead the group.")
            _tell(rest[1:], f"{heir.name} now leads the group.")


def _form(members: tuple[Player, ...]) -> None:
    for member in members:
        member.group = members if len(members) > 1 else ()


def _tell(members: tuple[Player, ...], text: str) -> None:
    for member in members:
        member.show(text)


def _attach(player: Player, leader: Creature) -> None:
    player.following = leader
    leader.followers += (player,)


def _detach(player: Player) -> None:
    if leader := player.following:
        leader.followers = tuple(other for other in leader.followers if other is not player)
        player.following = None


def _line_ahead(walker: Creature) -> list[Creature]:
    """This one, the one whom they follow, and so on to the front."""
    ahead = walker.following if isinstance(walker, Player) else None
    return [walker, *(_line_ahead(ahead) if ahead else ())]


def _behind(walker: Creature) -> list[Player]:
    return [one for follower in walker.followers for one in (follower, *_behind(follower))]
