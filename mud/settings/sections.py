"""Every section of the settings. Each package declares its own."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import BaseModel, ValidationInfo, field_validator

from mud.content.loader import shipped_world
from mud.game.settings import GameSettings
from mud.llm.settings import AiSettings, BudgetSettings
from mud.net.settings import LimitSettings, ServerSettings
from mud.npc.settings import NpcSettings
from mud.store.settings import LogSettings
from mud.web.settings import WebSettings


class PathSettings(BaseModel, extra="forbid", frozen=True):
    data: Path = user_data_path("parley")
    """The folder that holds mud.db."""
    worlds: tuple[Path, ...] = ()
    """World folders, each a layer over those before it. With none, the shipped world is used."""
    build: Path | None = None
    """The folder that `dig`, `describe` and `teach` write to, as the last layer. With none, they
    are off."""

    @field_validator("build")
    @classmethod
    def _is_the_last_layer(cls, build: Path | None, info: ValidationInfo) -> Path | None:
        worlds = [folder.expanduser().resolve() for folder in info.data.get("worlds", ())]
        if build:
            own = build.expanduser().resolve()
            others = worlds[:-1] if worlds[-1:] == [own] else worlds or [shipped_world().resolve()]
            if any(own.is_relative_to(other) or other.is_relative_to(own) for other in others):
                raise ValueError(
                    "it must be the last world folder, or a folder apart from them all"
                )
        return build

    @property
    def layers(self) -> list[Path]:
        layers = [folder.expanduser() for folder in self.worlds] or [shipped_world()]
        if self.build and self.build.expanduser().resolve() != layers[-1].resolve():
            layers.append(self.build.expanduser())
        return layers

    @property
    def build_layer(self) -> Path | None:
        return self.layers[-1] if self.build else None


class ConsoleSettings(BaseModel, extra="forbid", frozen=True):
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
