"""Listing the rumours that are going round, and removing them."""

from mud.admin.moderation import Moderation
from mud.content.markup import capitalised, paint
from mud.game.display.pager import page
from mud.game.display.rumours import claim, name_of, spread_view
from mud.game.parser.english import number
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Role
from mud.game.state.rumours import Rumour

LISTED = 200
REMOVAL = "Usage: rumour_remove <number>, rumour_remove <player>, rumour_remove all"


class RumourCommands:
    def __init__(self, moderation: Moderation) -> None:
        self._moderation = moderation

    @command("rumour_list", role=Role.ADMIN)
    def list_(self, actor: Player, args: Args) -> None:
        """List the rumours that are going round, the latest first, or show how one has spread.

        Usage: rumour_list, rumour_list <word to look for>, rumour_list <number>
        """
        if args.rest.isdecimal():
            page(actor, _spread(actor, _numbered(actor, args.rest)))
            return
        word = args.rest.lower()
        found = [
            each for each in actor.game.rumours if word in f"{each.name} {claim(each)}".lower()
        ]
        if not found:
            raise Refusal("No such rumour is going round." if word else "There are no rumours.")
        lines = [_line(actor, rumour) for rumour in found[: -LISTED - 1 : -1]]
        page(actor, [paint(f"Rumours: {len(found)} in all", "title"), *lines])

    @command("rumour_remove", role=Role.ADMIN, exact=True)
    def remove(self, actor: Player, args: Args) -> None:
        """Have every character forget a rumour, or all about one player, or all that there are.

        Those that the world's files define stay.

        Usage: rumour_remove <number>, rumour_remove <player>, rumour_remove all
        """
        if not (word := args.rest.lower()):
            raise Refusal(REMOVAL)
        if word.isdecimal():
            chosen = [_numbered(actor, word)]
            if chosen[0].kind == "standing":
                raise Refusal("That one is in the world's files. Remove it there, and reload.")
        else:
            chosen = [each for each in actor.game.rumours if _is_meant(each, word)]
        if not chosen:
            raise Refusal(f"There is no such rumour. {REMOVAL}")
        self._moderation.erase_rumours(chosen)
        actor.show(f"Removed {len(chosen)} rumour(s).")


def _is_meant(rumour: Rumour, word: str) -> bool:
    if word == "all":
        return rumour.kind != "standing"
    return rumour.about is not None and rumour.about.name.lower() == word


def _numbered(actor: Player, word: str) -> Rumour:
    wanted = number(word)
    if found := next((each for each in actor.game.rumours if each.id == wanted), None):
        return found
    raise Refusal("No rumour has that number. rumour_list shows them.")


def _line(actor: Player, rumour: Rumour) -> str:
    notes = [rumour.name or rumour.kind, f"known to {len(rumour.knowers)}"]
    if rumour.ends is not None:
        notes.append(f"{(rumour.ends - actor.game.clock.now()) / 60:.0f} min left")
    return f"{rumour.id}. {capitalised(claim(rumour))} ({', '.join(notes)})"


def _spread(actor: Player, rumour: Rumour) -> list[str]:
    world, lines = actor.game.world, [_line(actor, rumour)]
    for knower in spread_view(rumour, world)[:LISTED]:
        chain = ", from ".join(name_of(world, mob) for mob in reversed(knower.chain))
        how = f"from {chain}" if chain else "a witness"
        lines.append(f"  {capitalised(knower.name)} ({knower.vnum}): {how}")
    return lines
