"""Keeps the game's rumours and the stored ones alike, whoever has changed them."""

from typing import cast

from mud.game.state.game_state import GameState
from mud.game.state.rumours import Kind, Rumour, Subject
from mud.store.rumours import RumourRow, StoredRumour
from mud.store.store import Store


async def restore_rumours(game: GameState, store: Store) -> None:
    stored = await store.rumours.load()
    game.rumours.restore(map(_revived, stored), await store.rumours.last_id())
    game.rumours.define(game.world.rumours)


def save_rumours(game: GameState, store: Store) -> None:
    changes = game.rumours.take_changes()
    for rumour in changes.ended:
        store.rumours.remove(rumour.id)
    for rumour, mob in changes.knowers:
        store.rumours.put(_row(rumour), mob, rumour.knowers.get(mob))


def _row(rumour: Rumour) -> RumourRow:
    player = rumour.about.id if rumour.about else None
    return RumourRow(
        rumour.id, rumour.kind, rumour.name, rumour.text, player, rumour.started, rumour.ends
    )


def _revived(stored: StoredRumour) -> Rumour:
    row = stored.row
    about = None if row.player_id is None else Subject(row.player_id, str(stored.player_name))
    kind = cast(Kind, row.kind)
    return Rumour(row.id, kind, row.name, row.text, about, row.started, row.ends, stored.chains)
