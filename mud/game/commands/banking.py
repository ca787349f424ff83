"""The bank. An account is part of a player's save, so its coins and their purse change together."""

import re

from mud.game.display import sight
from mud.game.mechanics.payment import coins
from mud.game.parser.english import number
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position

MAX_BALANCE = 1_000_000_000
_SUM = re.compile(r"(\S+)( +gold)?( +coins?)?")


@command("balance", position=Position.RESTING, recent=True)
def balance(actor: Player, args: Args) -> None:
    """At a bank, see how much you have in it. Every bank has the same account.

    Usage: balance
    """
    _find_bank(actor)
    actor.show(f"You have {coins(actor.banked)} in the bank.")


@command("deposit", position=Position.STANDING, recent=True)
def deposit(actor: Player, args: Args) -> None:
    """At a bank, pay in coins. They stay yours if you die.

    Usage: deposit <amount>, deposit all
    """
    _find_bank(actor)
    amount = _amount(args, "deposit", actor.gold, "in your purse")
    if actor.banked + amount > MAX_BALANCE:
        raise Refusal(f"The bank holds {coins(MAX_BALANCE)} for you at most.")
    _transfer(actor, "deposit", amount)


@command("withdraw", position=Position.STANDING, recent=True)
def withdraw(actor: Player, args: Args) -> None:
    """At a bank, take out coins.

    Usage: withdraw <amount>, withdraw all
    """
    _find_bank(actor)
    _transfer(actor, "withdraw", -_amount(args, "withdraw", actor.banked, "in the bank"))


def _find_bank(actor: Player) -> None:
    if all(item.type != "bank" for item in (*actor.items, *sight.items_here(actor))):
        raise Refusal("You see no bank here.")


def _amount(args: Args, verb: str, most: int, where: str) -> int:
    word = found[1] if (found := _SUM.fullmatch(args.rest.lower())) else ""
    amount = (most or 1) if word == "all" else number(word)
    if amount is None:
        raise Refusal(f"How many coins? Try: {verb} 50, or {verb} all")
    if amount <= 0:
        raise Refusal("It must be at least one coin.")
    if amount > most:
        raise Refusal(f"You have {f'only {coins(most)}' if most else 'no coins'} {where}.")
    return amount


def _transfer(actor: Player, verb: str, to_bank: int) -> None:
    actor.gold -= to_bank
    actor.banked += to_bank
    actor.changed()
    actor.show(f"You {verb} {coins(abs(to_bank))}. You have {coins(actor.banked)} in the bank.")
