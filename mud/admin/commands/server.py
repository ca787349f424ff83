"""Running the server from inside the game."""

from datetime import UTC, datetime

from mud.admin.building.zones import check_zones
from mud.admin.moderation import Moderation
from mud.admin.reload import WorldReloader
from mud.admin.shutdown import Shutdown
from mud.background import BackgroundCommands
from mud.game.parser.durations import EXAMPLES, split_duration
from mud.game.parser.english import number
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Role

AUDIT_SHOWN = 30


class ServerCommands:
    def __init__(
        self,
        moderation: Moderation,
        reloader: WorldReloader,
        background: BackgroundCommands,
        shutdown: Shutdown,
    ) -> None:
        self._moderation = moderation
        self._reloader = reloader
        self._background = background
        self._shutdown = shutdown

    @command("reload", role=Role.BUILDER, exact=True)
    def reload(self, actor: Player, args: Args) -> None:
        """Load the world's files again. If they have errors, the old world stays."""
        self._background.start(actor, self._reloader.reload())

    @command("audit", role=Role.ADMIN, exact=True)
    def audit(self, actor: Player, args: Args) -> None:
        """Show the latest of what builders and admins did and read."""
        self._background.start(actor, self._audit())

    @command("zreset", role=Role.BUILDER, recent=True)
    def zreset(self, actor: Player, args: Args) -> None:
        """Reset a zone now: missing mobs and objects come back, and doors are as they began.

        Usage: zreset, zreset <zone's vnum>
        """
        vnum = number(args.rest) if args.rest else actor.room.definition.zone
        zone = self._moderation.game.zones.get(vnum)
        if not zone or (args.rest and vnum is None):
            raise Refusal("No zone has that vnum. 'vnum zone <name>' finds one.")
        check_zones(actor.game, actor.id, actor.role, [vnum])
        zone.reset_now()
        actor.show(
            "The rooms that name no zone are reset." if vnum is None else f"Zone {vnum} is reset."
        )

    @command("shutdown", role=Role.ADMIN, exact=True)
    def shutdown(self, actor: Player, args: Args) -> None:
        """Save everyone and stop the server: now, or after a delay with warnings.

        Usage: shutdown, shutdown <delay> [reason], shutdown cancel
        Example: shutdown 5m new rooms
        """
        seconds, rest = split_duration(args.rest)
        if seconds:
            self._shutdown.after(seconds, rest)
        elif rest.lower() == "cancel":
            self._shutdown.cancel()
        elif rest.lower() in ("", "now"):
            self._shutdown.now()
        else:
            raise Refusal(f"Usage: shutdown [now | cancel | a delay, {EXAMPLES}]")

    async def _audit(self) -> str:
        return "\n".join(
            f"{datetime.fromtimestamp(when, UTC):%Y-%m-%d %H:%M} UTC  {actor}: {action}"
            for when, actor, action in reversed(
                await self._moderation.store.audit.latest(AUDIT_SHOWN)
            )
        )
