import pytest

from mud.game.mechanics import combat, death
from mud.game.parser.table import Tier
from mud.game.state.entities import Role

INN, CHOWDER = 101, 112
SAGE = """
rooms: [{{vnum: 200, name: The Hut, description: Bare., mobs: [200]}}]
mobs: [{{vnum: 200, name: Oda, keywords: [oda]}}]
characters:
  - mob: 200
    personality: Calm.
    rules: [{{name: only, event: social, social: bow, when: '{}', effects: [{}, say: Done.]}}]
"""


def wait(local, seconds):
    for _ in range(seconds):
        local.clock.advance(1)
        local.game.tick()


def commands(*names):
    return "\n".join(f"api.command('{n}')(lambda actor, _: actor.show('{n}!'))" for n in names)


async def all_of_help(client):
    pages = [await client.types("help")]
    while "Press Enter for more" in pages[-1]:
        pages.append(await client.types("more"))
    return "\n".join(pages)


async def test_a_command_has_help_a_role_and_a_position(game_with, plugin):
    file = plugin('''
        @api.command("zap", "smite", role="builder", position="standing", free_text=True)
        def zap(actor, args):
            """Startle someone."""
            who, how = args.split("Zap whom, and how?")
            actor.show(f"You zap {actor.find(who).name} {how}.\\x1b\\x0e")
            actor.room.show("Crack!", but=actor)
        ''')
    async with game_with(file) as local:
        ann, bob = await local.join("Ann", "builder"), await local.join("Bob")

        assert await ann.types("za bob so; n") == "You zap Bob so; n."
        assert bob.screen.endswith("Crack!")
        assert await ann.types("smite") == "Zap whom, and how?"
        assert "nobody here" in await ann.types("zap cat hard")
        assert "Startle someone." in await ann.types("help zap")
        assert "Extra: zap" in await all_of_help(ann)
        assert "Huh?" in await bob.types("zap ann hard")
        await ann.types("sit")
        assert "sitting down" in await ann.types("zap bob hard")


async def test_commands_take_no_old_abbreviation_and_may_replace_a_gesture(game_with, plugin):
    def meanings(table):
        starts = {c.name[:n] for c in table.commands for n in range(1, len(c.name) + 1)}
        found = {(word, role): table.find(word, role) for word in starts for role in Role}
        return {key: c.name for key, c in found.items() if c and c.tier is not Tier.RECENT}

    async with game_with() as local:
        before = meanings(local.game.commands)
    file = plugin(
        commands(*(f"{letter}aa" for letter in "abcdefghijklmnoprstuvw"), "whistle", "bow")
    )
    async with game_with(file) as local:
        assert before.items() <= meanings(local.game.commands).items()
        assert await (await local.join("Ann")).types("whistle") == "whistle!"


async def test_a_recent_command_takes_no_abbreviation_from_a_plugins(game_with, plugin):
    async with game_with(plugin(commands("bash"))) as local:
        meant = [local.game.commands.find(word, Role.PLAYER).name for word in ("ba", "bal")]
    assert meant == ["bash", "balance"]


async def test_a_plugin_keeps_a_word_that_the_game_also_has(game_with, plugin, caplog):
    async with game_with(plugin(commands("look", "inv", "shutdown", "bow"))) as local:
        ann = await local.join("Ann")
        for typed in ("look", "l", "loo", "inv", "shutdown", "bow"):
            assert await ann.types(typed) == f"{'look' if typed[0] == 'l' else typed}!"
        assert "carrying" in await ann.types("inventory")
        assert (await all_of_help(ann)).count(" look") == 1
    assert (
        "`inv` from the built-in command `inventory`" in caplog.text and "`bow`" not in caplog.text
    )


async def test_a_plugin_keeps_an_effect_and_a_condition_that_the_game_also_has(
    game_with, plugin, caplog
):
    file = plugin("""
        @api.condition
        def privacy(player, within: int) -> int:
            return within
        @api.effect
        def clear_flag(player, times: int):
            player.show("Mine." * times)
        """)
    async with game_with(file, layers=[SAGE.format("privacy(3) == 3", "clear_flag: 2")]) as local:
        assert "Mine.Mine." in await (await local.join("Ann", room=200)).types("bow oda")
    assert "replaces `privacy`" in caplog.text and "replaces `clear_flag`" in caplog.text


async def test_events_come_with_handles(game_with, plugin, capsys):
    file = plugin("""
        for kind in (Started, Entered, Left, Moved, Spoken, Action, Died):
            api.on(kind)(print)
        """)
    async with game_with(file) as local:
        ann = await local.join("Ann")
        for line in ("get locket", "north", "whisper maren psst", "show locket maren"):
            await ann.types(line)
        death.slay(ann.player.room.mobs[0], ann.player)

    assert {
        "Started()",
        "Entered(player=<Player Ann>)",
        "Moved(player=<Player Ann>, origin=<Room The Quay>, destination=<Room The Drowned Bell>)",
        "Spoken(speaker=<Player Ann>, text='psst', manner='whisper', target=<Mob Maren>)",
        "Action(event='show', actor=<Player Ann>, target=<Mob Maren>, item=<Item a tin locket>, "
        "social=None)",
        "Died(victim=<Mob Maren>, killer=<Player Ann>, room=<Room The Drowned Bell>)",
        "Left(player=<Player Ann>)",
    } <= set(capsys.readouterr().out.splitlines())


async def test_what_a_plugin_does_to_a_player_is_shown_and_saved(game_with, plugin):
    file = plugin(f"""
        @api.command("treat")
        def treat(actor, args):
            actor.gold = 7
            actor.heal(1000)
            for _ in range(2):
                actor.give({CHOWDER})
            actor.move_to({INN})
            here = api.room({INN})
            things = actor.take({CHOWDER}), actor.has({CHOWDER}), actor.take(110)
            alone = here.players == api.players == [actor]
            actor.show(str([*things, actor.has_flag("x"), alone, here.mobs[0].vnum]))
        """)
    async with game_with(file) as local:
        ann = await local.join("Ann")
        ann.player.hp = 1
        assert "[True, True, False, False, True, 100]" in await ann.types("treat")
    async with game_with() as local:
        ann = (await local.join("Ann")).player
        assert (ann.gold, ann.hp, ann.room.vnum) == (7, ann.max_hp, INN)
        assert [item.vnum for item in ann.items] == [CHOWDER]


async def test_timers_fire_once_or_over_and_over(game_with, plugin):
    file = plugin("""
        api.every(10)(lambda: api.room(100).show("Bong."))
        api.on(Entered)(lambda e: api.after(15, lambda: e.player.show(f"Ping at {api.now:.0f}.")))
        """)
    async with game_with(file) as local:
        ann, began = await local.join("Ann"), local.clock()
        wait(local, 35)
        assert ann.screen.splitlines()[-4:] == [
            "Bong.",
            f"Ping at {began + 15:.0f}.",
            *["Bong."] * 2,
        ]


async def test_modifiers_change_combats_numbers(game_with, plugin):
    def numbers(fighter):
        return combat.hit_bonus(fighter), combat.damage(fighter).bonus, combat.armour(fighter)

    file = plugin("""
        for stat, more in {"hit_bonus": 1, "damage_bonus": 20, "armor": 300}.items():
            api.modifier(stat)(lambda who, n, more=more: n + more * isinstance(who, Player))
        """)
    seen = []
    for plugins in ([], [file]):
        async with game_with(*plugins) as local:
            ann = (await local.join("Ann", room=INN)).player
            seen.append(numbers(ann) + numbers(ann.room.mobs[0]))
    assert [after - before for before, after in zip(*seen, strict=True)] == [1, 20, 300, 0, 0, 0]


async def test_a_rule_uses_conditions_of_each_type_and_an_effect(game_with, plugin):
    file = plugin("""
        @api.condition
        def named(player, name: str) -> bool:
            return player.name == name
        @api.condition
        def moon(player) -> Literal["new", "full"]:
            return "full"
        @api.effect
        def shower(player, prizes: list[ObjectVnum]):
            for vnum in prizes:
                player.give(vnum)
        """)
    layer = SAGE.format('named("Ann") and moon == "full"', "shower: [110, 112]")
    async with game_with(file, layers=[layer]) as local:
        ann, bob = await local.join("Ann", room=200), await local.join("Bob", room=200)
        assert "Done." not in await bob.types("bow oda")
        assert "Done." in await ann.types("bow oda")
        assert [item.vnum for item in ann.player.items] == [110, 112]

    with pytest.raises(AssertionError, match="999"):
        async with game_with(file, layers=[SAGE.format("alone", "shower: [999]")]):
            pass


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("api.command('jinx')(lambda actor, _: 1 / 0)", "ZeroDivisionError"),
        ("api.command('jinx')(lambda actor, _: __import__('sys').exit())", "SystemExit"),
        ("api.command('jinx')(lambda actor, _: setattr(actor, 'gold', 0.5))", "ValueError"),
        ("api.command('jinx')(lambda actor, _: actor.show(5))", "TypeError"),
        ("api.command('jinx')(lambda actor, _: actor.story)", "AttributeError"),
        ("api.command('jinx')(lambda actor, _: actor.move_to(9))", "LookupError"),
        ("api.on(Action)(lambda action: action.social and 1 / 0)", "ZeroDivisionError"),
        ("api.every(1)(lambda: 1 / 0)", "ZeroDivisionError"),
        ("api.every(1)(lambda: api.every(1)(print))", "RuntimeError"),
        ("api.every(1)(lambda: [api.after(9, lambda: 0) for _ in range(10_001)])", "RuntimeError"),
        ("api.modifier('armor')(lambda who, value: None)", "TypeError"),
    ],
)
async def test_a_fault_is_told_to_admins_once_and_play_goes_on(game_with, plugin, body, error):
    async with game_with(file := plugin(body)) as local:
        admin, ann = await local.join("Root", "admin"), await local.join("Ann")
        for _ in range(2):
            assert "Alert" not in await ann.types("jinx") + await ann.types("bow")
            assert "Armour: 0." in await ann.types("score")
            wait(local, 1)
        assert admin.screen.count(f"The plugin extra ({file}:3) raised {error}.") == 1


async def test_a_rule_outlives_a_failing_condition_and_effect(game_with, plugin):
    file = plugin("""
        @api.condition
        def luck(player) -> int:
            return "seven"
        @api.effect
        def bless(player, value: int):
            raise Refusal("No.")
        """)
    async with game_with(file, layers=[SAGE.format("luck == 0", "bless: 1")]) as local:
        admin = await local.join("Root", "admin", room=200)
        screen = await admin.types("bow oda")
        assert "Done." in screen and screen.count("[Alert] The plugin extra") == 2
