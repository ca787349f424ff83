from pathlib import Path

import pytest

from mud.content.editing.files import ABSENT, Change, EditError, LayerFile

DESCRIBE = Change("rooms", 1, ("description",), "New.")
DIG = Change("rooms", 1, ("exits", "up"), "9")
ELSEWHERE = Change("rooms", 5, ("exits", "up"), "9")
TEACH = Change("characters", 1, ("facts", "hay"), {"text": "Hay."})

LAYOUTS = [
    "rooms:\n- vnum: 1  # one\n  description: >-  # two\n    Old # text\n\n  # three\n  name: A\n",
    "# one\nrooms:\n    -   description: |\n            Old.\n        vnum: 1 # two\n# three",
    "rooms: [{vnum: 1, description: X, exits: {down: 2,}}] # one\ncharacters: []  # two\n# three",
    '{"rooms": [{"vnum": 1, "description": "Old.", "exits": {}}]} # one\n# two\n# three\n',
    "---\nrooms:\n  - vnum: 1\n    exits:  # one\n    description:\n# two\n---\nmobs: # three\n",
    "rooms:\n  - &a {vnum: 2, exits: &e {down: 2}} # one\n  - <<: *a # two\n    vnum: 1 # three\n",
    "rooms:\n- {vnum: 2, exits: &e {down: 2}} # one\n- vnum: 1 # two\n  exits: *e # three\n",
    "rooms:\n- vnum: 1 # one\n  description: &d X # two\n\t\n- {vnum: 2, description: *d} # three",
    "# one\n# two\nrooms:\n  - vnum: 1 # three\n    name: |\n      No last newline",
]


def file_of(text, encoding="utf-8"):
    return LayerFile(Path("layer.yaml"), text.encode(encoding))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("change", [DESCRIBE, DIG, ELSEWHERE, TEACH])
def test_any_layout_takes_a_change_and_its_reversal_and_keeps_its_comments(layout, change):
    before = file_of(layout.replace("\n", "\r\n"), "utf-8-sig")

    after = before.changed(change)
    back = after.changed(change._replace(value=before.value_at(change)))

    assert after.value_at(change) == change.value
    for file in (after, back):
        assert file.raw.startswith(b"\xef\xbb\xbf")
        assert file.raw.count(b"\n") == file.raw.count(b"\r\n")
        assert all(f"# {word}".encode() in file.raw for word in ("one", "two", "three"))
        other = Change("rooms", 2, (), None)
        assert file.value_at(other) == before.value_at(other)
    assert back.value_at(change) == before.value_at(change)


def test_only_the_lines_that_must_change_do():
    head, tail = "rooms:\n    - vnum:   1   # mine\n      name: 'A'\n", "\n# end\nmobs: []\n"

    after = file_of(head + tail).changed(DIG)

    assert after.raw.decode() == f"{head}      exits:\n        up: 9\n{tail}"
    assert after.changed(DIG._replace(value=ABSENT)).raw.decode() == head + tail


def test_a_file_whose_lines_end_in_cr_alone_keeps_them():
    after = file_of("rooms:\r- vnum: 1\r  name: A\r").changed(DIG)

    assert after.raw == b"rooms:\r- vnum: 1\r  name: A\r  exits:\r    up: 9\r"


def test_an_entry_that_others_copy_is_not_changed_under_them():
    file = file_of("rooms:\n- &cell {vnum: 1, description: Old.}\n- {<<: *cell, vnum: 2}\n")

    with pytest.raises(EditError, match="by an anchor"):
        file.changed(DESCRIBE)


def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.write_text("# mine\n")
    real.chmod(0o640)
    link.symlink_to(real)

    LayerFile.read(link).changed(DESCRIBE).save()

    assert link.is_symlink()
    assert "New." in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640
    assert len([*tmp_path.iterdir()]) == 2
