"""Finding the notice board that a player means. Its posts are on disk, outside the game."""

from typing import Literal

from mud.game.display import sight
from mud.game.events import BoardRequest
from mud.game.state.entities import Player
from mud.game.state.items import Item


def board_here(player: Player) -> Item | None:
    """Of several, the one that they last named."""
    found = [item for item in sight.items_here(player) if item.type == "board"]
    named = player.pronouns.meaning("it") or ()
    return next((board for board in found if board in named), next(iter(found), None))


def request(player: Player, verb: Literal["read", "remove"], which: str) -> bool:
    """Pass on `read 3` or `remove 3`. False if that is no number, or there is no board here."""
    if not (which.isdecimal() and (board := board_here(player))):
        return False
    player.game.events.publish(BoardRequest(player, board, verb, which))
    return True
