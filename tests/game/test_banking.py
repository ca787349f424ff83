import pytest

from tools.harness.memory_game import MemoryGame

BANK = """
rooms:
  - {vnum: 1, name: The Bank, description: Marble., exits: {north: 2}, objects: [10, 11]}
  - {vnum: 2, name: The Lane, description: Mud.}
objects:
  - {vnum: 10, name: a counter, keywords: [counter], type: bank}
  - {vnum: 11, name: a card, keywords: [card], type: bank, flags: []}
"""


@pytest.fixture
def town():
    return MemoryGame(BANK)


def test_coins_go_in_and_out_and_are_saved(town, ann):
    assert ann.types("deposit all") == (
        "You deposit 100 gold coins. You have 100 gold coins in the bank."
    )
    ann.types("withdraw 30 gold coins", "dep two")
    town.restart()
    ann = town.join("Ann")

    assert ann.types("balance") == "You have 72 gold coins in the bank." and ann.player.gold == 28


def test_it_takes_a_bank_in_the_room_or_in_hand(ann):
    assert "in the bank" in ann.types("get card", "north", "deposit 5")
    ann.player.game.destroy_item(ann.player.items[0])
    assert ann.types("withdraw 5") == "You see no bank here."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("deposit", "How many coins?"),
        ("deposit 1.5", "How many coins?"),
        ("deposit 5 buns", "How many coins?"),
        ("deposit -5", "at least one coin"),
        ("withdraw -5", "at least one coin"),
        ("deposit 101", "only 100 gold coins in your purse"),
        ("withdraw all", "no coins in the bank"),
    ],
)
def test_a_wrong_sum_moves_nothing(ann, line, answer):
    assert answer in ann.types(line)
    assert (ann.player.gold, ann.player.banked) == (100, 0)


def test_an_account_has_a_limit(ann):
    ann.player.banked = 999_999_999

    assert "at most" in ann.types("deposit 2") and "You deposit" in ann.types("deposit 1")
