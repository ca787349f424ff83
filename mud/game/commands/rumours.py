"""What a player has heard said, and from whom."""

from mud.content.markup import paint
from mud.game.display.pager import page
from mud.game.display.rumours import HeardView, heard_view
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player


@command("rumours", "rumors")
def rumours(actor: Player, args: Args) -> None:
    """List the rumours that you have heard, and from whom, until they die out.

    Ask a character "Any news?" to hear one, and "Who said so?" to trace it.

    Usage: rumours, rumours <word to look for>
    """
    if not (heard := heard_view(actor)):
        raise Refusal("You have heard no rumours. Ask someone if there is any news.")
    told: dict[str, list[str]] = {}
    for each in heard:
        told.setdefault(each.text, []).append(_provenance(each))
    entries = ["\n".join([text, *sources]) for text, sources in told.items()]
    if not (wanted := [entry for entry in entries if args.rest.lower() in entry.lower()]):
        raise Refusal("No rumour that you have heard mentions that.")
    page(actor, [paint("Rumours that you have heard", "title"), *"\n".join(wanted).split("\n")])


def _provenance(heard: HeardView) -> str:
    how = f"had it from {heard.source}" if heard.source else "was there"
    return f"  from {heard.teller}, who {how}"
