"""Reading, explaining and clearing conversations."""

from mud.admin.accounts import Staff
from mud.admin.moderation import Moderation
from mud.admin.story.mending import character_vnum
from mud.background import BackgroundCommands
from mud.content.markup import paint
from mud.game.messages import Text
from mud.game.parser import naming
from mud.game.parser.english import vnum_in
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Mob, Player, Role
from mud.npc.commands.memory import character_named
from mud.npc.pair import Pair

LISTED = 200
LOG_SHOWN = 20


class ConversationCommands:
    def __init__(self, moderation: Moderation, background: BackgroundCommands) -> None:
        self._moderation = moderation
        self._background = background

    @command("ai_conversations", role=Role.ADMIN)
    def conversations(self, actor: Player, args: Args) -> None:
        """List the conversations that are held in memory, the most recent first."""
        live, now = self._moderation.conversations(), actor.game.clock.now()
        if not live:
            raise Refusal("There are no active conversations.")
        rows = [paint(f"{'Vnum':>6}  {'Character':<22}{'Player':<21}Exchanges   Idle", "title")]
        for mob, player, talk in live[:LISTED]:
            figures = f"{talk.exchanges:>9} {now - talk.last_active:>5.0f}s"
            flagged = f"  {talk.flagged} flagged" if talk.flagged else ""
            rows.append(f"{talk.pair.mob:>6}  {mob:<22.21}{player:<21}{figures}{flagged}")
        rows.append(f"{len(live)} in all.")
        actor.send(Text("\n".join(rows), wrap=False))

    @command("ai_history", role=Role.ADMIN)
    def history(self, actor: Player, args: Args) -> None:
        """Read the history that a character is given of one player, or the end of their log.

        Usage: ai_history <vnum> <player> [log]
        """
        match args.rest.split():
            case [vnum, name]:
                self._background.start(actor, self._history(self._character(vnum), name))
            case [vnum, name, "log"]:
                self._background.start(actor, self._log(_vnum(vnum), name))
            case _:
                raise Refusal("Usage: ai_history <vnum> <player> [log]")

    @command("ai_clear", role=Role.ADMIN, exact=True)
    def clear(self, actor: Player, args: Args) -> None:
        """Drop history and cached replies. Long memory and the log stay: see ai_forget.

        Usage: ai_clear all, ai_clear <vnum> [player]
        """
        match args.rest.split():
            case [word] if word.lower() == "all":
                actor.show(self._clear())
            case [vnum]:
                actor.show(self._clear(self._character(vnum)))
            case [vnum, name] if player := actor.game.find_player(name):
                actor.show(self._clear(self._character(vnum), player.id))
            case [vnum, name]:
                self._background.start(actor, self._clear_absent(self._character(vnum), name))
            case _:
                raise Refusal("Usage: ai_clear all, or ai_clear <vnum> [player]")

    @command("ai_forget", role=Role.ADMIN, exact=True)
    def forget(self, actor: Player, args: Args) -> None:
        """Erase a player's words: history, memories, log and rumours. Their progress stays.

        Usage: ai_forget <player> [vnum]
        """
        match args.rest.split():
            case [name]:
                self._background.start(actor, self._forget(actor, name, None))
            case [name, vnum]:
                self._background.start(actor, self._forget(actor, name, _vnum(vnum)))
            case _:
                raise Refusal("Usage: ai_forget <player> [vnum]")

    @command("ai_mute", role=Role.ADMIN, exact=True, recent=True)
    def mute(self, actor: Player, args: Args) -> None:
        """Put one character on the builder's lines, with no model, until ai_unmute.

        Usage: ai_mute <vnum or name>; ai_mute alone lists them
        """
        muted, named = actor.game.saved.scripted, self._moderation.mob_name
        if args.rest:
            muted.add(character_vnum(actor.game.world, args.rest))
            actor.game.changed()
        names = ", ".join(f"{named(vnum)} ({vnum})" for vnum in sorted(muted))
        actor.show(f"On scripted lines: {names or 'nobody'}.")

    @command("ai_unmute", role=Role.ADMIN, exact=True, recent=True)
    def unmute(self, actor: Player, args: Args) -> None:
        """Let a model speak for a character again.

        Usage: ai_unmute <vnum or name>
        """
        # By its number, one whom the world no longer has can be taken off the list.
        word = args.rest
        vnum = _vnum(word) if word.isdecimal() else character_vnum(actor.game.world, word)
        if vnum not in actor.game.saved.scripted:
            raise Refusal("That character is not muted. ai_mute lists those who are.")
        actor.game.saved.scripted.remove(vnum)
        actor.game.changed()
        actor.show(f"A model speaks for {self._moderation.mob_name(vnum)} again.")

    @command("ai_why", role=Role.BUILDER)
    def why(self, actor: Player, args: Args) -> None:
        """Explain your last exchange with a character: topics, facts, rules, prompt and Checker.

        If you have had none, it explains anyone's last. Only an admin sees another player's
        prompt or private exchange, or can name a player.

        Usage: ai_why <character or vnum>, ai_why <player>, ai_why rules
        The last lists the rules that you have set off lately, wherever they are written.
        """
        if not args.rest:
            raise Refusal("Usage: ai_why <character or vnum>")
        if args.rest.lower() == "rules" and "rules" not in actor.game.world.character_names:
            actor.show("\n".join(actor.rule_log.lines()) or "You have set off no rule lately.")
            return
        is_admin = actor.role is Role.ADMIN
        mob, player = self._subject(actor, args.rest)
        traces = [
            (pair.player == actor.id, trace.timestamp, trace)
            for pair, trace in self._moderation.records.traces.items()
            if pair.is_of(mob, player)
            and (pair.player == actor.id or is_admin or not trace.private)
        ]
        for copy in actor.game.instances.mobs.get(-1 if mob is None else mob, ()):
            if copy.has_plans:
                actor.show(_plans(copy))
        if not traces:
            raise Refusal("There is no recent exchange to explain.")
        own, _, trace = max(traces, key=lambda entry: entry[:2])
        actor.show(trace.explain(with_prompt=own or is_admin))

    def _subject(self, actor: Player, name: str) -> tuple[int | None, int | None]:
        if name.isdecimal():
            return self._character(name), None
        if actor.role is Role.ADMIN and (player := actor.game.find_player(name)):
            return None, player.id
        world = actor.game.world
        anywhere = [world.mobs[vnum] for vnum in world.characters]
        if mob := character_named(actor, name) or naming.find(name, anywhere):
            return mob.vnum, None
        raise Refusal("There is no character by that name. You can also give a vnum.")

    def _character(self, word: str) -> int:
        if (vnum := _vnum(word)) not in self._moderation.game.world.characters:
            raise Refusal(f"No character has the vnum {vnum}.")
        return vnum

    def _clear(self, mob: int | None = None, player: int | None = None) -> str:
        cleared = self._moderation.clear(mob, player)
        return (
            f"Cleared {cleared.conversations} conversation(s), {cleared.responses} cached reply(s)."
        )

    async def _clear_absent(self, mob: int, name: str) -> str:
        return self._clear(mob, (await self._moderation.account(name)).id)

    async def _forget(self, actor: Player, name: str, mob: int | None) -> str:
        account = await self._moderation.account(name)
        await self._moderation.forget(Staff(actor.name, actor.role), account, mob)
        who = "Every character" if mob is None else f"Mob {mob}"
        return f"{who} has forgotten what {account.name} said, and the log of it is erased."

    async def _history(self, mob: int, name: str) -> str:
        account, mob_name = await self._moderation.account(name), self._moderation.mob_name(mob)
        talk = self._moderation.records.history.find(Pair(mob, account.id))
        flagged = [f"{talk.flagged} flagged, and left out."] if talk and talk.flagged else []
        if not (talk and talk.turns):
            return " ".join([f"No history between {mob_name} and {account.name}.", *flagged])
        lines = [paint(f"History between {mob_name} and {account.name}", "title"), *flagged]
        for turn in talk.turns:
            lines += [f"{account.name}: {said}" for said in turn.said.split("\n")]
            lines.append(f"{mob_name}: {turn.reply}")
        return "\n".join(lines)

    async def _log(self, mob: int, name: str) -> str:
        account, mob_name = await self._moderation.account(name), self._moderation.mob_name(mob)
        log, lines = self._moderation.store.log, []
        for exchange in await log.latest(mob, account.id, LOG_SHOWN):
            lines += [f"{account.name}: {said}" for said in exchange.lines]
            lines.append(f"{mob_name} ({exchange.source}): {exchange.reply}")
            if exchange.flagged:
                lines.append(paint(f"  Flagged: {', '.join(exchange.violations)}", "danger"))
        off = "" if log.settings.enabled else " The log is off."
        return "\n".join(lines) or f"Nothing is logged between {mob_name} and {account.name}.{off}"


def _plans(mob: Mob) -> str:
    parts = [f"in room {mob.room.vnum}", mob.doing]
    if mob.errand:
        parts.append(f"with {mob.companion.name}" if mob.companion else "on a rule's errand")
    if mob.room.vnum != mob.place:
        parts.append(f"due in room {mob.place}")
    return f"{'Place:':<11}{', '.join(filter(None, parts))}"


def _vnum(word: str) -> int:
    if (vnum := vnum_in(word)) < 0:
        raise Refusal(f"'{word}' is not a vnum. ai_conversations lists them.")
    return vnum
