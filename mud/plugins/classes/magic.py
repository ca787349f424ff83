"""What a spell does, whether it comes from a caster or from an object."""

from dataclasses import dataclass
from itertools import islice

from mud.api import Api, Creature, Dice, Left, Player, Refusal, Room
from mud.plugins.classes.affects import Affects
from mud.plugins.classes.aiming import TRAVELS
from mud.plugins.classes.definitions import Spell
from mud.plugins.classes.divination import DIVINATIONS
from mud.plugins.classes.wording import act, capitalised

ROUND_S = 2
TELEPORT_ROOMS = 100
RESISTANCE_PER_LEVEL = 0.1


@dataclass(frozen=True)
class Casting:
    """A spell that is known to be possible, and has not yet been paid for."""

    actor: Player
    spell: Spell
    level: int
    targets: list[Creature]
    destinations: dict[Player, Room]
    revealed: str

    @property
    def named_target(self) -> Creature | None:
        is_single = len(self.targets) == 1 and self.spell.aim in ("friend", "foe", "unwary_foe")
        return self.targets[0] if is_single and self.targets != [self.actor] else None


class Magic:
    def __init__(self, api: Api, affects: Affects) -> None:
        self._api, self._affects = api, affects
        self._busy_until: dict[Player, float] = {}
        api.on(Left)(lambda left: self._busy_until.pop(left.player, None))

    def take_time(self, actor: Player, spell: Spell) -> None:
        if _takes_a_round(actor, spell):
            self._busy_until[actor] = self._api.now + ROUND_S

    def prepare(
        self, actor: Player, spell: Spell, level: int, targets: list[Creature], words: str
    ) -> Casting:
        """Raises Refusal if it could not work."""
        if _takes_a_round(actor, spell) and self._api.now < self._busy_until.get(actor, 0):
            raise Refusal("You need a moment first. That can be done only once in a round.")
        divine = DIVINATIONS.get(spell.special)
        revealed = divine(actor, words) if divine else ""
        destinations = {}
        if spell.special in TRAVELS:
            players = [target for target in targets if isinstance(target, Player)]
            destinations = {p: room for p in players if (room := self._destination(p, spell))}
            if not destinations:
                self.take_time(actor, spell)
                raise Refusal("Magic can only take you where you could walk, and finds no way.")
        return Casting(actor, spell, level, targets, destinations, revealed)

    def work(self, casting: Casting) -> None:
        actor = casting.actor
        self.take_time(actor, casting.spell)
        if casting.revealed:
            actor.show(casting.revealed)
        # The caster comes last, for once they have left they can reach nobody.
        for target in sorted(casting.targets, key=lambda target: target == actor):
            if target.in_game and target.room == actor.room and self._lands(casting, target):
                self._affect(casting, target)

    def _destination(self, player: Player, spell: Spell) -> Room | None:
        if spell.special == "recall":
            start = self._api.start_room
            return start if start in player.rooms_in_reach() else None
        near = islice(player.rooms_in_reach(), 1, TELEPORT_ROOMS)
        rooms = [room for room in near if "private" not in room.flags]
        return self._api.random.choice(rooms) if rooms else None

    def _lands(self, casting: Casting, target: Creature) -> bool:
        """Harm starts a fight, but for a sleep that works. What does no damage can be resisted."""
        actor, spell = casting.actor, casting.spell
        if not spell.is_harmful:
            return True
        attacker = None if target == actor else actor
        resistance = RESISTANCE_PER_LEVEL * (target.level - casting.level) if attacker else 0
        lands = bool(spell.damage) or self._api.random.random() >= resistance
        if lands and spell.special == "sleep":
            lands = target.position == "sleeping" or target.sleep(spell.lasts_s, attacker)
            if lands:
                return True
        if not lands:
            actor.show(f"{capitalised(spell.name)} has no hold on {_whom(actor, target)}.")
        return target.hurt(0, attacker) and lands

    def _affect(self, casting: Casting, target: Creature) -> None:
        actor, spell = casting.actor, casting.spell
        if spell.shows:
            act(spell.shows, actor, target)
        for name in spell.cures:
            self._affects.remove(target, name)
        if spell.heals:
            target.heal(self._amount(spell.heals, casting))
        if spell.is_affect:
            self._affects.add(target, spell)
        if spell.damage:
            target.hurt(self._amount(spell.damage, casting), None if target == actor else actor)
        if isinstance(target, Player) and target in casting.destinations:
            target.teleport(casting.destinations[target])

    def _amount(self, dice: Dice, casting: Casting) -> int:
        return max(1, dice.roll(self._api.random) + int(casting.spell.per_level * casting.level))


def _takes_a_round(actor: Player, spell: Spell) -> bool:
    """Travel is among them because finding a way through a large world is slow."""
    return bool(actor.foe) or spell.is_harmful or spell.special in TRAVELS


def _whom(actor: Player, target: Creature) -> str:
    return "you" if target == actor else target.name
