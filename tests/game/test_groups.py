import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mud.game.mechanics import combat, groups, roaming
from mud.game.state.entities import Role
from mud.game.state.story import MAX_HEARSAY, JournalEntry
from tools.harness.memory_game import MemoryGame


@pytest.fixture
def cy(town, ann, bob):
    """The third of a group that Ann leads."""
    cy = town.join("Cy")
    for client in (bob, cy):
        client.types("follow ann")
    ann.types("group all")
    for client in (ann, bob, cy):
        client.clear()
    return cy


def rooms(*clients):
    return [client.player.room.vnum for client in clients]


def names(client):
    return [member.name for member in client.player.group]


def test_only_one_who_follows_can_be_grouped(ann, bob):
    assert "must 'follow' you first" in ann.types("group bob")
    assert "You start to follow Ann." in bob.types("follow ann")
    assert "Bob joins your group." in ann.types("group bob")
    assert "Ann: level 1, 24 of 24 hit points, leader\n  Bob: level 1" in bob.types("group")
    bob.types("follow self")
    assert (names(ann), names(bob), ann.player.followers) == ([], [], ())


def test_followers_walk_with_the_leader_and_so_do_theirs(town, ann, bob, cy):
    dee = town.join("Dee")
    dee.types("follow cy")
    ann.types("north")
    assert rooms(ann, bob, cy, dee) == [2] * 4
    assert "Ann leaves north.\nYou follow Ann north.\nThe Inn" in bob.screen
    assert "circles" in ann.types("follow dee")
    assert "Only Ann" in cy.types("group dee")


def test_a_line_of_followers_has_a_limit(town, ann):
    last = "Ann"
    for name in (f"Walker{letter}" for letter in "abcdefghijkl"):
        shown, last = town.join(name).types(f"follow {last}"), name
    assert f"No more than {groups.MAX_TOGETHER}" in shown


def test_a_hidden_exit_is_taken_only_by_those_who_know_it(ann, bob, cy):
    ann.types("north")
    for client in (ann, cy):
        client.player.story.flags.add("knows_cellar")
    bob.clear()
    assert "Bob is left behind." in ann.types("down")
    assert rooms(ann, bob, cy) == [4, 2, 4]
    assert "You cannot follow Ann." in bob.screen
    assert "down" not in bob.screen
    assert "Cellar" not in bob.types("group")


def test_a_personal_door_lets_through_only_those_who_opened_it(ann, bob, cy):
    cy.types("open hatch")
    ann.types("open hatch", "west")
    assert rooms(ann, bob, cy) == [7, 1, 7]
    assert "west" not in bob.screen


def test_those_who_rest_or_have_lost_their_link_stay_behind(ann, bob, cy):
    bob.types("rest")
    cy.player.link = None
    ann.types("north")
    assert rooms(ann, bob, cy) == [2, 1, 1]
    assert "You cannot follow Ann. You are resting." in bob.screen


@pytest.mark.parametrize("role", [Role.PLAYER, Role.ADMIN])
def test_nobody_follows_into_a_death_trap_and_a_death_keeps_the_group(ann, bob, cy, role):
    ann.player.role = role
    ann.types("south", "down")
    assert rooms(bob, cy) == [5, 5]
    assert names(bob) == ["Ann", "Bob", "Cy"]


def test_nobody_follows_one_who_flees(town, ann, bob, cy):
    town.mob(3).hp = 1000
    ann.types("south", "kill rat")
    while "panic" not in ann.types("flee"):
        town.wait(2)
    assert rooms(bob, cy) == [5, 5]


def test_when_the_leader_quits_the_next_leads(ann, bob, cy):
    ann.types("quit")
    assert "Bob now leads the group." in cy.screen
    bob.types("north")
    assert (rooms(bob, cy), names(cy)) == ([2, 2], ["Bob", "Cy"])
    bob.types("quit")
    assert (names(cy), cy.player.following) == ([], None)


def test_a_leader_can_expel_and_disband(ann, bob, cy):
    ann.types("ungroup bob", "ignore bob", "north")
    assert (rooms(bob, cy), names(ann)) == ([1, 2], ["Ann", "Cy"])
    assert "does not want your company" in bob.types("north", "follow ann")
    ann.types("ungroup", "south")
    assert (rooms(cy), names(cy)) == ([2], [])


def test_a_group_goes_after_the_mob_that_its_leader_follows(town, ann, bob, cy):
    rat = town.mob(3)
    ann.types("south", "follow rat")
    roaming.step(rat, roaming.open_ways(rat)[0])
    assert rooms(ann, bob, cy) == [1, 1, 1]
    combat.wound(rat, 100, ann.player)
    assert (ann.player.following, names(ann)) == (None, ["Ann", "Bob", "Cy"])


def test_gtell_reaches_the_group_alone_and_respects_ignore_and_mute(town, ann, bob, cy):
    dee = town.join("Dee")
    bob.types("north")
    cy.types("ignore ann")
    town.game.gauges["mana"] = lambda player: (3, 9)
    ann.types("gtell wait; {for} me", "report")
    assert "Ann tells the group, 'wait; {for} me'" in bob.screen
    assert "I have 24 of 24 hit points, 3 of 9 mana." in bob.screen
    assert "tells" not in cy.screen + dee.screen
    assert town.spoken == []
    ann.player.muted = True
    assert ann.types("gtell hello", "report").count("muted") == 2


def test_split_divides_among_those_here_and_saves_them_together(town, ann, bob, cy):
    cy.types("north")
    town.game.take_saves()
    assert "15 gold coins each" in ann.types("split 31")
    assert [client.player.gold for client in (ann, bob, cy)] == [85, 115, 100]
    assert set(town.game.take_saves()) == {ann.player.id, bob.player.id}


@pytest.mark.parametrize("amount", ["", "0", "-4", "1", "101", "lots", "2.5", "9" * 50, "4 buns"])
def test_a_bad_split_moves_nothing(ann, bob, cy, amount):
    assert ann.types(f"split {amount}")
    assert (ann.player.gold, bob.player.gold, bob.screen) == (100, 100, "")


def learn(client, *texts, kind="clue"):
    client.player.story.journal += [JournalEntry(kind=kind, source="Maren", text=t) for t in texts]
    client.player.changed()


def test_a_shared_clue_is_noted_once_as_hearsay_and_unlocks_nothing(town, ann, bob, cy):
    learn(ann, "Tobin took the skiff.", "Tobin is in the cellar.")
    cy.types("ignore ann")
    assert "2 entries mention that" in ann.types("share tobin")
    ann.types("share the SKIFF", "share 1")
    bob.types("share")
    town.restart()
    bob = town.join("Bob")
    hearsay = "1. Hearsay from Ann, who had it from Maren: Tobin took the skiff."
    assert bob.types("journal") == f"Your journal\n{hearsay}"
    assert (bob.player.story.flags, bob.player.story.relationships) == (set(), {})
    assert "1. Hearsay from Bob: Tobin took" in town.join("Cy").types("journal")
    assert len(town.join("Ann").player.story.journal) == 2


def test_neither_an_ending_nor_a_flood_can_be_shared(ann, bob, cy):
    learn(ann, "You win.", kind="ending")
    assert ann.types("share", "share 1", "share 0", "share win").count("no such clue") == 4
    learn(ann, *(f"Clue {n}." for n in range(MAX_HEARSAY + 1)))
    ann.types(*(f"share {n + 2}" for n in range(MAX_HEARSAY + 1)))
    assert len(bob.player.story.journal) == MAX_HEARSAY


def test_those_of_a_group_who_fought_share_equally(town, ann, bob, cy):
    town.mob(3).hp = 20
    ann.types("south", "kill rat")
    assert "You attack a rat!" in bob.types("assist")
    town.wait(60)
    assert [client.player.experience for client in (ann, bob, cy)] == [500, 500, 0]


def test_a_stranger_who_strikes_the_last_blow_earns_only_its_worth(town, ann, bob):
    rat = town.mob(3)
    combat.wound(rat, 5, ann.player)
    combat.wound(rat, 100, bob.player)
    assert (ann.player.experience, bob.player.experience) == (833, 167)


def test_wounds_that_have_healed_earn_nothing(town, ann, bob):
    rat = town.mob(3)
    combat.wound(rat, 5, ann.player)
    town.wait(200)
    combat.wound(rat, 100, bob.player)
    assert (ann.player.experience, bob.player.experience) == (0, 1000)


def test_a_rescuer_takes_the_blows_and_has_one_try_in_a_round(town, ann, bob, cy):
    rat = town.mob(3)
    rat.hp = 1000
    assert "Nobody is attacking Ann." in bob.types("rescue ann")
    ann.types("south", "kill rat")
    cy.types("assist ann")
    while "You rescue Ann!" not in bob.types("rescue"):
        assert "still looking" in bob.types("rescue ann")
        town.wait(2)
    health = ann.player.hp
    town.wait(20)
    assert (rat.foe, ann.player.hp) == (bob.player, health)
    assert bob.player.hp < bob.player.max_hp
    assert "only of another player" in cy.types("rescue rat")


LINES = (
    "follow {who}", "follow {who}", "follow {who}", "group {who}", "group all", "group all",
    "ungroup", "ungroup {who}", "split 7", "north", "south", "assist", "rescue {who}", "kill rat",
    "flee", "quit",
)  # fmt: skip


@settings(max_examples=30)
@given(rng=st.randoms(use_true_random=True))
def test_whatever_is_typed_each_group_agrees_with_itself_and_follows_its_leader(town_world, rng):
    town = MemoryGame(town_world)
    clients = {name: town.join(name) for name in ("Ann", "Bob", "Cy", "Dee")}
    for _ in range(120):
        name = rng.choice([*clients])
        clients[name].types(rng.choice(LINES).format(who=rng.choice([*clients, "cat"])))
        if clients[name].closed:
            clients[name] = town.join(name)
        players = [client.player for client in clients.values()]
        assert sum(player.gold for player in players) == 400
        for player in players:
            assert len(player.group) != 1
            assert player in player.party
            assert all(mate.group == player.group and mate.in_game for mate in player.group)
            assert all(mate.following is player.group[0] for mate in player.group[1:])
            assert set(player.followers) == {one for one in players if one.following is player}
