"""The small expression language of `when`."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import CoreSchema, core_schema
from simpleeval import SimpleEval

MAX_LENGTH = 1000
TIMES_OF_DAY = ("morning", "afternoon", "evening", "night")

Names = Callable[[str], int | str | bool]
Functions = Mapping[str, Callable[..., bool]]


@dataclass(frozen=True)
class Condition:
    source: str
    tree: ast.expr = field(compare=False, repr=False)

    @classmethod
    def parse(cls, source: str) -> "Condition":
        if len(source) > MAX_LENGTH:
            raise ValueError(f"a condition may have {MAX_LENGTH} characters at most")
        try:
            return cls(source, ast.parse(" ".join(source.split()), mode="eval").body)
        except SyntaxError as error:
            raise ValueError(f"cannot read the condition `{source}`: {error.msg}") from None

    def holds(self, names: Names, functions: Functions) -> bool:
        evaluator = SimpleEval(names=lambda node: names(node.id), functions=dict(functions))
        return bool(evaluator.eval(self.source, previously_parsed=self.tree))

    @property
    def needs_alone(self) -> bool:
        return any(isinstance(n, ast.Name) and n.id == "alone" for n in ast.walk(self.tree))

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())
