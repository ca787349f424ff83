import pytest

from mud.content.loader import load_world
from mud.plugin_host.faults import PluginError
from mud.plugin_host.loading import load_plugins
from tools.harness.local_game import HARBOUR

TABLE = """
from dataclasses import make_dataclass
api.table({!r}, make_dataclass("Herb", {}))
"""


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("herbs", '[("cost", int)]', "a field `name: str`"),
        ("herbs", '[("name", str), ("seen", set)]', "`seen` must be"),
        ("objects", '[("name", str)]', "already a table `objects`"),
    ],
)
def test_a_table_that_cannot_be_read_stops_the_start(plugin, name, fields, cause):
    with pytest.raises(PluginError, match=f"extra.py:4: .*{cause}"):
        load_plugins([plugin(TABLE.format(name, fields))])


def test_a_check_that_fails_is_a_warning(plugin):
    plugins = load_plugins([plugin('api.check("objects")(lambda thing, tables: 1 / 0)')])
    loaded = load_world([HARBOUR], plugins.language)
    assert loaded.world and "plugin extra failed: ZeroDivisionError" in str(loaded.warnings)


@pytest.mark.logs_errors
async def test_score_outlives_a_faulty_gauge_and_shows_only_text(plugin, game_with):
    body = r"""
    @api.gauge
    def luck(player):
        return "much", 5

    @api.gauge
    def breath(player):
        return 3, 5

    api.score(lambda player: "You are \x1b[31mlucky.")
    """
    async with game_with(plugin(body)) as local:
        shown = await (await local.join("Ann")).types("score")
    assert "Breath: 3 of 5." in shown and "You are [31mlucky." in shown and "Luck:" not in shown
