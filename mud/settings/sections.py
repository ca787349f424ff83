"""Every section of the settings. Each package declares its own."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import BaseModel

from mud.content.loader import shipped_world
from mud.game.settings import GameSettings
from mud.llm.settings import AiSettings, BudgetSettings
from mud.net.settings import LimitSettings, ServerSettings
from mud.npc.settings import NpcSettings
from mud.store.settings import LogSettings
from mud.web.settings import WebSettings


class PathSettings(BaseModel, extra="forbid", frozen=True, use_attribute_docstrings=True):
    data: Path = user_data_path("parley")
    """The folder that holds mud.db."""
    worlds: tuple[Path, ...] = ()
    """World folders, each a layer over those before it. With none, the shipped world is used."""

    @property
    def layers(self) -> list[Path]:
        return [folder.expanduser() for folder in self.worlds] or [shipped_world()]


class ConsoleSettings(BaseModel, extra="forbid", frozen=True, use_attribute_docstrings=True):
    format: Literal["text", "json"] = "text"
    """How the server's own log is written to standard output: `text`, or `json` for each line."""
    level: Literal["debug", "info", "warning", "error"] = "info"
    """The least serious kind of event that is written: `debug`, `info`, `warning` or `error`."""


class Settings(NpcSettings, frozen=True):
    server: ServerSettings = ServerSettings()
    web: WebSettings = WebSettings()
    paths: PathSettings = PathSettings()
    game: GameSettings = GameSettings()
    ai: AiSettings = AiSettings()
    budget: BudgetSettings = BudgetSettings()
    log: LogSettings = LogSettings()
    limits: LimitSettings = LimitSettings()
    console: ConsoleSettings = ConsoleSettings()
