import json
import re
import sys
import textwrap
from pathlib import Path

import pytest

from mud.plugin_host.faults import PluginError
from mud.plugin_host.loading import load_plugins
from tools.harness.local_game import HARBOUR

MANUAL = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text()
LUCK, RULES = re.findall(r"```(?:python|yaml)\n(.*?)```", MANUAL, re.DOTALL)
SHRINE = f"""
world: {{name: The Shrine, start: 1}}
rooms: [{{vnum: 1, name: The Shrine, description: Candles burn., mobs: [1]}}]
mobs: [{{vnum: 1, name: Oda, keywords: [oda]}}]
characters:
  - mob: 1
    personality: Calm.
{textwrap.indent(RULES, "    ")}
"""


@pytest.fixture
def shrine(tmp_path):
    """The manual's example: a plugin, and a world that needs it."""
    (tmp_path / "luck.py").write_text(LUCK)
    (tmp_path / "shrine").mkdir()
    (tmp_path / "shrine" / "world.yaml").write_text(SHRINE)
    return tmp_path / "shrine"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder that modules can be imported from, with a package `my_game` in it."""
    (tmp_path / "site" / "my_game").mkdir(parents=True)
    (tmp_path / "site" / "my_game" / "luck.py").write_text(LUCK)
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield tmp_path / "site"
    for name in [name for name in sys.modules if name.startswith("my_game")]:
        del sys.modules[name]


def test_the_manuals_example_plays_and_each_transcript_starts_afresh(mud, shrine):
    for name in "ab":
        (shrine / f"{name}.play").write_text(
            "> wish\nout of luck\n> bow oda\nLuck go\n? luck == 1\n> bow oda\n> wish\nglints"
        )
    result = mud("playtest", shrine, "--plugin", "luck.py")
    assert "2 passed" in result.output and result.exit_code == 0


@pytest.mark.parametrize("command", ["check", "graph", "topics 1", "talk 1 --ai mock"])
def test_a_command_loads_a_world_only_with_the_plugin_that_it_needs(mud, shrine, command):
    without = mud(*command.split(), "--world", shrine)
    assert without.exit_code == 1 and "give --plugin" in without.output
    assert mud(*command.split(), "--world", shrine, "--plugin", "luck.py").exit_code == 0


def test_check_and_schema_know_a_plugins_words(mud, shrine):
    report = json.loads(mud("check", "--json", "--world", shrine, "--plugin", "luck.py").stdout)
    assert "add_luck" in str(report["undecided"])
    assert "Gives the player luck." in mud("schema", "--plugin", "luck.py").stdout

    (shrine / "world.yaml").write_text(SHRINE.replace("add_luck: 1", "add_luck: lots"))
    assert "world.yaml:15" in mud("check", "--world", shrine, "--plugin", "luck.py").output


def test_a_setting_names_a_file_or_a_module(mud, shrine, site):
    for name in ("luck.py", "my_game.luck"):
        Path("mud.toml").write_text(f'[server]\nplugins = ["{name}"]')
        assert mud("check", "--world", shrine).exit_code == 0


@pytest.mark.parametrize("target", ["my_game.luck", "my_game.luck:register"])
def test_an_installed_plugin_loads_once_even_if_it_is_also_named(site, target):
    (info := site / "my_game-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: my_game\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[parley.plugins]\nluck = {target}\n")

    for named in ([], ["my_game.luck"]):
        assert [plugin.name for plugin in load_plugins(named).loaded] == ["my_game.luck"]


@pytest.mark.parametrize(
    ("file", "text"),
    [("mud.toml", '[server]\nplugins = ["x.py"]'), (".env", "MUD_SERVER__PLUGINS='[\"x.py\"]'")],
)
def test_a_world_folder_runs_no_code_by_itself(mud, shrine, monkeypatch, file, text):
    monkeypatch.chdir(shrine)
    Path("x.py").write_text(f"open('ran', 'w').close()\n{LUCK}")
    Path(file).write_text(text)

    assert "never runs code" in mud("check", "--world", ".").output
    assert not Path("ran").exists()
    assert mud("check", "--world", ".", "--plugin", "x.py").exit_code == 0
    assert Path("ran").exists()


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("x = (", 3, "never closed"),
        ("pass\nimport nowhere", 4, "No module named 'nowhere'"),
        ("import json\njson.loads('')", 4, "JSONDecodeError"),
        ("raise SystemExit(0)", 3, "SystemExit"),
        ("api.saved_world()", 3, "no game yet"),
        ("@api.command\ndef dig(actor, args): ...", 3, "one lower-case word"),
        ("api.command('dig', role='wizard')", 3, "not one of player, builder, admin"),
        ("@api.command('dig')\ndef dig(actor): ...", 3, "a function of (actor, args)"),
        ("@api.command('dig')\nasync def dig(actor, args): ...", 3, "no async"),
        ("api.on('moved')", 3, "an event's class"),
        ("api.every(float('nan'))", 3, "not a number of seconds"),
        ("api.modifier('luck')", 3, "not one of hit_bonus"),
        ("@api.effect\n@api.effect\ndef tip(player, n: int): ...", 3, "`tip` is already defined"),
        ("@api.effect\ndef bless(player, value): ...", 3, "annotated"),
        ("@api.effect\ndef bless(player, value: Api): ...", 3, "a list[...]"),
        ("@api.condition\ndef mood(player) -> str: ...", 3, "a Literal of words"),
    ],
)
def test_a_plugin_that_cannot_be_loaded_is_named_with_line_and_cause(plugin, body, line, cause):
    file = plugin(body)
    with pytest.raises(PluginError) as caught:
        load_plugins([file])
    assert str(caught.value).startswith(f"{file}:{line}: ") and cause in str(caught.value)


def test_a_module_that_fails_is_named_by_its_file(site):
    (site / "my_game" / "broken.py").write_text("\n1 / 0")
    with pytest.raises(PluginError, match=r"broken\.py:2: .*ZeroDivisionError"):
        load_plugins(["my_game.broken"])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("lost.py", "No such file"), ("lost", "with .py"), ("empty.py", "register(api)")],
)
def test_what_is_no_plugin_is_refused(mud, name, cause):
    Path("empty.py").touch()
    result = mud("check", "--plugin", name)
    assert result.exit_code == 1 and name in result.output and cause in result.output


def test_two_plugins_cannot_share_a_name(plugin, tmp_path):
    (other := tmp_path / "other" / "extra.py").parent.mkdir()
    other.touch()
    with pytest.raises(PluginError, match="both called extra"):
        load_plugins([plugin("pass"), str(other)])


def test_check_reports_a_command_that_another_plugin_has(mud, plugin):
    first = plugin("api.command('dig')(lambda actor, args: None)", "spade")
    second = plugin("api.command('delve', 'dig')(lambda actor, args: None)", "pick")
    result = mud("check", "--world", HARBOUR, "--plugin", first, "--plugin", second)
    assert result.exit_code == 1 and f"{second}:3" in result.output
    assert "`dig` is already a command of the plugin spade" in result.output


def test_a_meter_hides_a_condition_of_its_name(mud, shrine):
    """As when a later version adds a condition that is true or false, and called `alone`."""
    (shrine / "world.yaml").write_text(
        SHRINE.replace("luck < 3", "alone < 6 and luck < 3")
        .replace("add_luck: 1", "meter: {alone: +1}")
        .replace("    personality:", "    meters: {alone: {start: 5}}\n    personality:")
    )
    (shrine / "a.play").write_text("> bow oda\nLuck go\n? alone == 6\n> bow oda\n! Luck go")

    checked = mud("check", "--world", shrine, "--plugin", "luck.py")
    assert checked.exit_code == 0 and "0 errors, 0 warnings" in checked.output
    assert "1 passed" in mud("playtest", shrine, "--plugin", "luck.py").output


def test_a_file_with_a_byte_order_mark_and_windows_line_ends_loads(tmp_path):
    (tmp_path / "random.py").write_text(LUCK, encoding="utf-8-sig", newline="\r\n")
    assert "add_luck" in load_plugins([str(tmp_path / "random.py")]).language.effects
    assert hasattr(sys.modules["random"], "Random")


def test_a_fault_in_play_fails_a_playtest(mud, plugin):
    file = plugin("api.on(Moved)(lambda moved: 1 / 0)")
    Path("walk.play").write_text("> north\nThe Drowned Bell")
    result = mud("playtest", "walk.play", "--world", HARBOUR, "--plugin", file)
    assert result.exit_code == 1 and f"{file}:3) raised ZeroDivisionError" in result.output
