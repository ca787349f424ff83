"""Says what was given in place of a world's folder, and what is needed."""

from pathlib import Path

from mud.content.circle.reader import is_circle

_CIRCLE_KINDS = ("wld", "mob", "obj", "zon", "shp")
_CIRCLE_LAYOUT = (
    "a Circle world is a folder with the .wld files in `wld/`, and the others in `mob/`, `obj/`, "
    "`zon/` and `shp/`"
)
_AREAS = (
    "the area format of ROM, Merc and SMAUG, which Parley cannot read; "
    "it needs a world converted to CircleMUD's files, or to YAML"
)


def is_empty(folder: Path) -> bool:
    """As a layer for building is, before its first edit."""
    return folder.is_dir() and not any(folder.glob("[!.]*"))


def why_no_world(path: Path) -> str:
    if not path.exists():
        return "there is no such folder"
    if not path.is_dir():
        return _about_file(path)
    if is_circle(path / "world"):
        return "the Circle world is one folder further down, in `world`"
    if path.name in _CIRCLE_KINDS and is_circle(path.parent):
        return "this is one part of a Circle world; give the folder above it"
    kinds = {_kind(file) for file in (*path.glob("*"), *path.glob("area/*"))}
    if circle := [f".{kind}" for kind in _CIRCLE_KINDS if kind in kinds]:
        return f"this folder has bare CircleMUD files ({', '.join(circle)}); {_CIRCLE_LAYOUT}"
    if "are" in kinds:
        return f"this folder has .are files, {_AREAS}"
    return "this folder has no world in it: no .yaml or .yml file, and no `wld` folder"


def _about_file(file: Path) -> str:
    if _kind(file) == "are":
        return f"this is an .are file, {_AREAS}"
    if _kind(file) in _CIRCLE_KINDS:
        return f"this is one CircleMUD file; {_CIRCLE_LAYOUT}"
    return "this is a file; give the folder that it is in"


def _kind(file: Path) -> str:
    return file.suffix.lower().removeprefix(".")
