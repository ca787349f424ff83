"""How a rumour starts, and how a player comes to have heard it."""

from mud.content.markup import plain
from mud.content.rumours import PLAYER, NewRumour
from mud.game.display import sight
from mud.game.events import Action, Died
from mud.game.state.entities import Mob, Player
from mud.game.state.rooms import Room
from mud.game.state.rumours import Rumour, Subject
from mud.game.state.situation import Situation
from mud.game.state.story import Hearing
from mud.rules.rumours import marks_of_hearing

DEED_LASTS_S = 6 * 3600
QUOTATION_LASTS_S = 3600


def witnesses_in(room: Room) -> list[int]:
    return [*dict.fromkeys(mob.vnum for mob in room.mobs if mob.awake and mob.character)]


def start_by_rule(written: NewRumour, player: Player, witness: int | None, room: Room) -> None:
    """A rule that is no character's has for witnesses those who are in the room."""
    witnesses = witnesses_in(room) if witness is None else [witness]
    name, text, about = written.name, plain(written.text), _subject(player)
    player.game.rumours.start("rule", name, text, witnesses, about, written.lasts_s)


def start_quotation(player: Player, words: str) -> None:
    """The words must have been said aloud, and made safe for a prompt."""
    witnesses = _onlookers(player.room)
    player.game.rumours.start(
        "quotation", "", words, witnesses, _subject(player), QUOTATION_LASTS_S
    )


def witness_death(died: Died) -> None:
    match died.victim, died.killer:
        case Mob() as mob, Player() as player:
            _start_deed(player, died.room, f"{PLAYER} killed {plain(mob.name)}.")
        case Player() as player, Mob() as mob:
            _start_deed(player, died.room, f"{PLAYER} lost a fight with {plain(mob.name)}.")


def witness_attack(action: Action) -> None:
    """To set upon a beast is no news, until it is dead."""
    if action.event == "attack" and isinstance(action.target, Mob) and action.target.character:
        text = f"{PLAYER} raised a hand against {plain(action.target.name)}."
        _start_deed(action.actor, action.actor.room, text)


def may_hear(player: Player, rumour: Rumour) -> bool:
    if rumour.kind == "standing":
        return Situation(player).holds(player.game.world.rumours[rumour.name].when)
    is_ignored = rumour.about is not None and rumour.about.name in player.ignoring
    return not (rumour.kind == "quotation" and is_ignored)


def note_hearing(player: Player, rumour: Rumour, teller: int) -> None:
    player.story.hear(Hearing(rumour=rumour.key, teller=teller, source=rumour.source_of(teller)))
    situation = Situation(player)
    for var in marks_of_hearing(rumour.name, teller) if rumour.name else ():
        situation[var] = True
    player.changed()


def _start_deed(player: Player, room: Room, text: str) -> None:
    if player.game.world.has_rumours_from_deeds and not sight.is_dark(room, player):
        witnesses = _onlookers(room)
        player.game.rumours.start("deed", "", text, witnesses, _subject(player), DEED_LASTS_S)


def _onlookers(room: Room) -> list[int]:
    """What happens in a very private room stays there, unless a rule says otherwise."""
    return [] if room.definition.privacy == "high" else witnesses_in(room)


def _subject(player: Player) -> Subject:
    return Subject(player.id, player.name)
