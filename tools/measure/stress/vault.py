"""A plugin that moves coins and objects between players' saves and the saved world."""

from mud.api import Api, Args, Player


def register(api: Api) -> None:
    @api.command("stash")
    def stash(actor: Player, args: Args) -> None:
        """Put a coin in the vault."""
        vault = api.saved_world()
        vault["coins"] = vault.get("coins", 0) + 1
        actor.gold -= 1
        actor.show("Stashed.")

    @api.command("swap")
    def swap(actor: Player, args: Args) -> None:
        """Take the object of this vnum out of the vault, or else put yours in."""
        vnum, objects = int(args.rest), api.saved_world().setdefault("objects", [])
        if vnum in objects:
            objects.remove(vnum)
            actor.give(vnum)
        elif actor.take(vnum):
            objects.append(vnum)
        actor.show("Swapped.")
