"""Choosing a class, and practising with a guildmaster."""

from mud.api import Api, Args, Entered, Mob, Player, Refusal
from mud.plugins.classes.training import CHANCE_AT_RANK, NO_CLASS, Training
from mud.plugins.classes.wording import capitalised, split_name


def add_commands(api: Api, training: Training) -> None:
    guild = _Guild(api, training)
    api.on(Entered)(guild.invite)
    api.score(guild.summary)
    api.command("class")(guild.choose)
    api.command("spells", "skills", position="sleeping")(guild.show_spells)
    api.command("practice", "practise")(guild.practise)


class _Guild:
    def __init__(self, api: Api, training: Training) -> None:
        self._api, self._training = api, training
        self._world_has_master = False

    def invite(self, entered: Entered) -> None:
        if not self._training.class_of(entered.player):
            entered.player.show(NO_CLASS)

    def summary(self, player: Player) -> str:
        if not (own := self._training.class_of(player)):
            return NO_CLASS
        return f"Class: {own.name}. Practices left: {self._training.practices_left(player)}."

    def choose(self, actor: Player, args: Args) -> None:
        """List the classes, or choose one. You can change your mind until you first practise.

        Usage: class, class <name>
        """
        training = self._training
        own = training.class_of(actor)
        if not args.rest:
            lines = [f"  {each.name:<10} {each.about}" for each in training.classes.values()]
            last = f"Yours is {own.name}." if own else "Type 'class' and a name to choose one."
            actor.show("\n".join(["The classes are:", *lines, last]))
            return
        if own and training.practices_used(actor):
            raise Refusal(f"You have practised, so your class stays {own.name}.")
        if not (name := split_name(args.rest, training.classes)[0]):
            raise Refusal(f"Choose from {', '.join(training.classes)}.")
        training.choose(actor, training.classes[name])
        actor.show(f"Your class is now {name}. Type 'practice' to see what you can learn.")

    def show_spells(self, actor: Player, args: Args) -> None:
        """List your class's spells and skills, and how well you know each.

        Usage: spells
        """
        if not self._training.class_of(actor):
            raise Refusal(NO_CLASS)
        syllabus = self._training.syllabus(actor)
        lines = [self._line(actor, name) for name in syllabus if syllabus[name] <= actor.level]
        if later := [
            f"{name} ({level})" for name, level in syllabus.items() if level > actor.level
        ]:
            lines.append(f"At later levels: {', '.join(later)}.")
        left = self._training.practices_left(actor)
        where = "With a guildmaster, type" if self._needs_master() else "Type"
        lines.append(f"Practices left: {left}." + f" {where} 'practice' and a name." * bool(left))
        actor.show("\n".join(lines))

    def practise(self, actor: Player, args: Args) -> None:
        """Learn a spell or a skill from a guildmaster, or get better at it. Levels earn practices.

        Usage: practice, practice <spell or skill>
        """
        training = self._training
        if not (args.rest and training.class_of(actor)):
            self.show_spells(actor, args)
            return
        syllabus = training.syllabus(actor)
        if not (name := split_name(args.rest, syllabus)[0]):
            raise Refusal("Your class does not learn that. Type 'spells' to see what it does.")
        if syllabus[name] > actor.level:
            raise Refusal(f"You can learn {name} at level {syllabus[name]}.")
        if training.rank(actor, name) == len(CHANCE_AT_RANK) - 1:
            raise Refusal(f"You have already mastered {name}.")
        if not training.practices_left(actor):
            raise Refusal("You have no practices left. Each new level brings more.")
        master = next(filter(_is_master, actor.room.mobs), None)
        if not master and self._needs_master():
            raise Refusal("You can only practise with a guildmaster.")
        training.practise(actor, name)
        lesson = f"{capitalised(master.name)} drills you in" if master else "You practise"
        actor.show(
            f"{lesson} {name}. It now works {CHANCE_AT_RANK[training.rank(actor, name)]}% of the "
            f"time. Practices left: {training.practices_left(actor)}."
        )

    def _needs_master(self) -> bool:
        """In a world that has none, players teach themselves."""
        self._world_has_master = self._world_has_master or any(map(_is_master, self._api.mobs))
        return self._world_has_master

    def _line(self, actor: Player, name: str) -> str:
        spell, chance = (
            self._training.spells[name],
            CHANCE_AT_RANK[self._training.rank(actor, name)],
        )
        cost = f"{spell.mana} mana" if spell.mana else "skill" if spell.skill else ""
        return f"  {name:<17} {f'{chance}%' if chance else 'new':>4} {cost:>8}  {spell.about}"


def _is_master(mob: Mob) -> bool:
    """Midgaard's have only the plural as a keyword."""
    return "guildmaster" in mob.keywords or "guildmasters" in mob.keywords
