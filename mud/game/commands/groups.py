"""Following, and what a group does together."""

from mud.content.markup import paint, plain
from mud.game.display import prompt, sight
from mud.game.display.act import act
from mud.game.events import Reported
from mud.game.mechanics import groups, payment, speech
from mud.game.mechanics.payment import coins
from mud.game.parser import naming
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position
from mud.game.state.story import JournalEntry


@command("follow", position=Position.RESTING, recent=True)
def follow(actor: Player, args: Args) -> None:
    """Walk wherever someone walks. A player whom you follow may take you into their group.

    Usage: follow <who>, follow self
    'follow self' stops following, and leaves the group.
    """
    if not args.rest:
        now = f"You are following {actor.following.name}." if actor.following else "Follow whom?"
        raise Refusal(now)
    leader = sight.someone_here(actor, args.rest)
    if leader is actor:
        if not actor.following:
            raise Refusal("You are not following anyone.")
        groups.stop_following(actor)
        return
    if leader is actor.following:
        raise Refusal(f"You are already following {leader.name}.")
    if isinstance(leader, Player) and actor.name in leader.ignoring:
        raise Refusal(f"{leader.name} does not want your company.")
    groups.follow(actor, leader)
    act("{actor} start{s} to follow {target}.", actor, leader)
    advice = f"group {actor.keywords[0]}"
    leader.show(f"Type '{paint(advice, 'hint', advice)}' to be a group.")


@command("group", recent=True)
def group(actor: Player, args: Args) -> None:
    """See your group, or take into it a player who follows you.

    Usage: group, group <follower>, group all
    Those of a group who join in a fight share its experience equally.
    """
    if not args.rest:
        lines = (_member_line(member, actor) for member in _group_of(actor))
        actor.show("\n".join((paint("Your group", "title"), *lines)))
        return
    if actor.group and actor.group[0] is not actor:
        raise Refusal(f"Only {actor.group[0].name}, who leads the group, can add to it.")
    if isinstance(actor.following, Player):
        raise Refusal("You cannot lead while you follow. Type 'follow self' first.")
    missing = "Nobody like that is following you. They must 'follow' you first."
    chosen = naming.select(args.rest, actor.followers, missing, actor)
    if not (newcomers := [follower for follower in chosen if not follower.group]):
        raise Refusal("They are in your group already.")
    for follower in newcomers:
        groups.admit(actor, follower)


def _member_line(member: Player, viewer: Player) -> str:
    remarks = [
        f"level {member.level}",
        _health(member),
        "leader" if member is member.group[0] else "",
        "" if member.room is viewer.room else "elsewhere",
        "" if member.link else "link lost",
    ]
    return f"  {member.name}: {', '.join(filter(None, remarks))}"


def _health(player: Player) -> str:
    return ", ".join(
        f"{now} of {most} {'hit points' if name == 'hp' else name}"
        for name, (now, most) in prompt.gauges(player).items()
    )


@command("ungroup", recent=True)
def ungroup(actor: Player, args: Args) -> None:
    """Leave your group, or disband it if you lead. With a name, be rid of one who follows you.

    Usage: ungroup, ungroup <follower>
    """
    if args.rest.lower() in ("me", "self", *actor.keywords):
        _group_of(actor)
        groups.leave(actor)
    elif args.rest:
        missing = "Nobody like that is following you."
        for follower in naming.select(args.rest, actor.followers, missing, actor):
            follower.show(f"{actor.name} sends you away.")
            groups.stop_following(follower)
    elif _group_of(actor)[0] is actor:
        groups.disband(actor)
    else:
        groups.leave(actor)


@command("gtell", "gt", "gsay", free_text=True, recent=True)
def gtell(actor: Player, args: Args) -> None:
    """Speak to your group, wherever they are. Nobody else hears, not even a character.

    Usage: gtell <words>
    """
    _group_of(actor)
    speech.tell_group(actor, speech.utterance(actor, args.rest, "Tell the group what?"))


@command("report", free_text=True, recent=True)
def report(actor: Player, args: Args) -> None:
    """Tell your group how you are faring; or, with a name, report a player to the staff.

    Usage: report, report <player> <reason>
    The staff are shown the last lines that you heard from players, and your own.
    """
    if args.rest:
        name, reason = args.split("Say what they did. Try: report <player> <reason>")
        actor.game.events.publish(Reported(actor, name.rstrip(",:"), reason))
        return
    _group_of(actor)
    speech.tell_group(actor, f"I have {_health(actor)}.")


@command("split", position=Position.RESTING, recent=True)
def split(actor: Player, args: Args) -> None:
    """Divide gold equally among those of your group who are here. You keep what is over.

    Usage: split <amount>
    """
    _group_of(actor)
    money = payment.offered(actor, args.rest) or payment.offered(actor, f"{args.rest} coins")
    if not money or money.rest:
        raise Refusal("Split how much? Try: split 30")
    if not (mates := actor.groupmates_here):
        raise Refusal("Nobody else of your group is here.")
    if not (each := money.amount // (len(mates) + 1)):
        raise Refusal(f"That is too little to split among {len(mates) + 1}.")
    payment.pay(actor, each * len(mates))
    actor.show(f"You split {coins(money.amount)}: {coins(each)} each.")
    for mate in mates:
        mate.gold += each
        mate.changed()
        mate.show(f"{actor.name} splits {coins(money.amount)}. You get {coins(each)}.")


@command("share", free_text=True, recent=True)
def share(actor: Player, args: Args) -> None:
    """Pass an entry of your journal to your group. They note it as hearsay, which unlocks nothing.

    Usage: share (your latest), share <entry's number>, share <words in it>
    """
    _group_of(actor)
    entry = _entry_named(actor, args.rest)
    origin = f", who had it from {entry.source}" if entry.source and entry.kind == "clue" else ""
    source = f"hearsay from {actor.name}{origin}"
    for mate in speech.tell_group(actor, f"From my journal: {plain(entry.text)}"):
        if mate.story.would_note_hearsay(entry.text):
            mate.note(JournalEntry(kind="hearsay", source=source, text=entry.text))


def _entry_named(player: Player, name: str) -> JournalEntry:
    """Quests and endings are for each to reach, so they are not passed on."""
    entries = enumerate(player.story.journal, 1)
    numbered = {n: entry for n, entry in entries if entry.kind in ("clue", "note", "hearsay")}
    if not name:
        found = [*numbered][-1:]
    elif name.isdecimal():
        found = [n for n in numbered if str(n) == name]
    else:
        words = name.lower().split()
        found = [n for n, e in numbered.items() if _mentions(e, words)]
    if not found:
        raise Refusal("Your journal has no such clue or note. Type 'journal' to read it.")
    if len(found) > 1:
        raise Refusal(f"{len(found)} entries mention that. Give a number: share {found[-1]}")
    return numbered[found[0]]


def _mentions(entry: JournalEntry, words: list[str]) -> bool:
    text = f"{entry.source} {entry.text}".lower()
    return all(word in text for word in words)


def _group_of(player: Player) -> tuple[Player, ...]:
    if not player.group:
        raise Refusal("You are not in a group. Type 'help groups' to see how to form one.")
    return player.group
