"""Who among the staff may act on whom."""

from mud.game.parser.table import Refusal
from mud.game.state.entities import Role


def check_rank(own: Role, theirs: Role, name: str) -> None:
    if theirs >= own:
        raise Refusal(f"You cannot do that to {name}, whose role is not below yours.")
