"""Puts the sources together. A flag beats the environment, then `.env`, then the TOML file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from mud.content.problems import advice
from mud.settings.sections import Settings
from mud.settings.sources import (
    SettingsError,
    SettingsSource,
    from_dotenv,
    from_toml,
    from_variables,
)

USUAL_FILES = (Path("mud.toml"), Path("config/mud.toml"))
DOTENV = Path(".env")
FLAGS = {
    "world": ("paths", "worlds"),
    "build": ("paths", "build"),
    "data": ("paths", "data"),
    "host": ("server", "host"),
    "port": ("server", "port"),
    "web_port": ("server", "web_port"),
    "plugin": ("server", "plugins"),
    "ai": ("ai", "backend"),
    "model": ("ai", "writer_model"),
}


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """`flags` are named as in FLAGS; one that is None was not given."""
    toml = config or next(filter(Path.is_file, USUAL_FILES), None)
    files = {toml: from_toml(toml)} if toml else {}
    if DOTENV.is_file():
        files[DOTENV] = from_dotenv(DOTENV)
    sources = [*files.values(), from_variables(os.environ), _from_flags(flags)]
    merged: dict[str, Any] = {}
    for source in sources:
        merged = _overlay(merged, source.values)
    _lower_choices(merged)
    try:
        settings = Settings.model_validate(merged)
    except ValidationError as error:
        problems = dict.fromkeys(_explain(problem, sources) for problem in error.errors())
        raise SettingsError("\n".join(problems)) from None
    asked_for = flags.get("plugin") is not None
    for file in () if asked_for else files.keys() - {config}:
        _refuse_plugins_of_a_world(file, files[file], settings)
    return settings


def _refuse_plugins_of_a_world(file: Path, source: SettingsSource, settings: Settings) -> None:
    """Working inside a stranger's world folder must not be enough to run their code."""
    plugins = list(settings.server.plugins)
    is_its_choice = plugins and source.values.get("server", {}).get("plugins") == plugins
    folders = (folder.resolve() for folder in settings.paths.layers)
    if is_its_choice and any(map(file.absolute().is_relative_to, folders)):
        raise SettingsError(
            f"{file} names plugins, but is inside a world's folder, which never runs code by "
            "itself. If you trust them, name them with --plugin, or a TOML file with --config."
        )


def _from_flags(flags: Mapping[str, object]) -> SettingsSource:
    source = SettingsSource({}, {})
    for flag, value in flags.items():
        if value is not None:
            section, key = FLAGS[flag]
            source.values.setdefault(section, {})[key] = value
            source.places[section, key] = f"--{flag.replace('_', '-')}"
    return source


def _overlay(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _overlay(under.get(key), value) for key, value in over.items()}


def _lower_choices(values: dict[str, Any]) -> None:
    """A word from a fixed list may be written in any letter case."""
    for name, section in Settings():
        if isinstance(given := values.get(name), dict):
            for key, field in type(section).model_fields.items():
                if get_origin(field.annotation) is Literal and isinstance(given.get(key), str):
                    given[key] = given[key].lower()


def _explain(problem: ErrorDetails, sources: list[SettingsSource]) -> str:
    key = tuple(part for part in problem["loc"] if isinstance(part, str))
    places = (s.places.get(key[:n]) for n in range(len(key), 0, -1) for s in reversed(sources))
    place, name = next(filter(None, places), "settings"), ".".join(key)
    if problem["type"] != "extra_forbidden":
        return f"{place}: {name}: {problem['msg'].removeprefix('Value error, ')}"
    return f"{place}: unknown setting `{name}`{_likely(key)}"


def _likely(key: tuple[str, ...]) -> str:
    sections: dict[str, BaseModel] = dict(Settings())
    known = {name: list(type(section).model_fields) for name, section in sections.items()}
    homes = [f"`{name}.{key[-1]}`" for name, keys in known.items() if key[-1] in keys]
    if len(key) > 2:
        return ""
    if homes:
        return f"; did you mean {' or '.join(homes)}?"
    return advice(key[-1], known[key[0]] if len(key) == 2 else known)
