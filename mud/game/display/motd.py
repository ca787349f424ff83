"""The message of the day."""

from mud.content.markup import paint
from mud.game.state.game_state import GameState


def message_of_the_day(game: GameState) -> str:
    """An admin's, or else that of the settings; empty if there is neither."""
    text = (game.saved.motd or game.settings.motd).strip()
    return text and f"{paint('Message of the day', 'title')}\n{text}"
