"""The small expression language of `when`.

Only the forms below are turned into clauses, and their types are checked on the way. It is the
clauses that are evaluated, so a condition that loads cannot fail in play.
"""

import ast
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from pydantic_core import CoreSchema, core_schema
from simpleeval import SimpleEval

from mud.content.clauses import (
    OPERATORS,
    Atom,
    Clause,
    Comparison,
    Junction,
    Name,
    Query,
    atoms,
)
from mud.content.problems import advice, nearest, quoted

MAX_LENGTH = 1000
MAX_DEPTH = 20
TIMES_OF_DAY = ("morning", "afternoon", "evening", "night")
CHOICES = {"privacy": ("low", "medium", "high"), "time_of_day": TIMES_OF_DAY}
BUILT_IN = ("gold", "alone", *CHOICES)
USAGE = {"mode": 'mode("wary")', "told": 'told("fact")', "flag": 'flag("name")', "has": "has(110)"}
RESERVED = (*BUILT_IN, *USAGE, "true", "false", "and", "or", "not", "in")

_SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_SLIPS = (
    ("[\u201c\u201d\u2018\u2019]", "use straight quotes"),
    (r"=>|=<", "write `>=` or `<=`"),
    (r"(?<![<>=!])=(?!=)", "write `==` to compare"),
    (r"&|\||!(?!=)|\b(AND|OR|NOT|And|Or|Not)\b", "write `and`, `or` and `not`, in lower case"),
)


Names = Callable[[str], int | str | bool]
Functions = Mapping[str, Callable[..., bool]]


class _Evaluators(threading.local):
    """Building an evaluator costs more than using it, so each thread keeps one."""

    def __init__(self) -> None:
        self.mine = SimpleEval()


_EVALUATORS = _Evaluators()


@dataclass(frozen=True)
class Condition:
    source: str
    clause: Clause = field(compare=False, repr=False)

    @classmethod
    def parse(cls, source: str) -> "Condition":
        """Raises ValueError. Whether its meters, modes and facts exist is left to the loader."""
        if len(source) > MAX_LENGTH:
            raise ValueError(f"a condition may have {MAX_LENGTH} characters at most")
        text = " ".join(source.split())
        try:
            tree = ast.parse(text, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            cause = _slip(text) or getattr(error, "msg", "it is nested too deeply")
            raise ValueError(f"cannot read the condition {quoted(text)}: {cause}") from None
        if _depth(tree) > MAX_DEPTH:
            raise ValueError(f"a condition may be nested {MAX_DEPTH} deep at most")
        return cls(source, _clause(tree))

    def holds(self, names: Names, functions: Functions) -> bool:
        evaluator = _EVALUATORS.mine
        evaluator.names, evaluator.functions = lambda node: names(node.id), functions
        return bool(evaluator.eval(self.source, previously_parsed=self._tree))

    @cached_property
    def _tree(self) -> ast.expr:
        return ast.parse(str(self.clause), mode="eval").body

    @property
    def atoms(self) -> Iterator[Atom]:
        return atoms(self.clause)

    @property
    def needs_alone(self) -> bool:
        return Query("alone") in self.atoms

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())


def _slip(text: str) -> str:
    return next((fix for pattern, fix in _SLIPS if re.search(pattern, text)), "")


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level:
        depth += 1
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return depth


def _shown(node: ast.expr) -> str:
    return quoted(ast.unparse(node))


def _truth(node: ast.expr) -> bool | None:
    match node:
        case ast.Constant(value=bool(value)):
            return value
        case ast.Name(id="true" | "false" | "TRUE" | "FALSE" as word):
            return word.lower() == "true"
    return None


def _clause(node: ast.expr) -> Clause:
    if (truth := _truth(node)) is not None:
        return Junction(needs_all=truth)
    match node:
        case ast.BoolOp():
            return Junction(isinstance(node.op, ast.And), tuple(map(_clause, node.values)))
        case ast.UnaryOp(op=ast.Not()):
            return _clause(node.operand).negated()
        case ast.Compare():
            pairs = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
            return Junction(True, tuple(_compared(a, sign, b) for (a, b), sign in pairs))
        case ast.Call(func=ast.Name(id=function), keywords=[]):
            return _call(function, node.args)
        case ast.Name(id="alone"):
            return Query("alone")
        case ast.Name(id=name) if name in CHOICES:
            raise ValueError(f'`{name}` must be compared, as in `{name} == "{CHOICES[name][-1]}"`')
        case ast.Name(id=name):
            return Comparison(Name(name), "!=", 0)
    fix = _slip(ast.unparse(node)) or "use `and`, `or`, `not`, comparisons, " + ", ".join(USAGE)
    raise ValueError(f"{_shown(node)} cannot stand as a condition: {fix}")


def _call(function: str, arguments: list[ast.expr]) -> Query:
    if function not in USAGE:
        raise ValueError(f"unknown function {quoted(function)}{advice(function, USAGE)}")
    values = tuple(node.value if isinstance(node, ast.Constant) else None for node in arguments)
    forms: list[list[type]] = [[int]] if function == "has" else [[str]]
    if function == "told":
        forms.append([str, int])
    if [type(value) for value in values] not in forms:
        written = quoted(f"{function}({', '.join(map(ast.unparse, arguments))})")
        takes = "an object's vnum" if function == "has" else "a name in quotes"
        raise ValueError(f"{written} is wrong: `{function}` takes {takes}, as in {USAGE[function]}")
    return Query(function, values)


def _compared(left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Clause:
    if isinstance(sign, ast.In | ast.NotIn):
        if not isinstance(right, ast.Tuple | ast.List):
            raise ValueError(f'`in` needs a list such as ["evening", "night"], not {_shown(right)}')
        among = Junction(False, tuple(_compared(left, ast.Eq(), item) for item in right.elts))
        return among if isinstance(sign, ast.In) else among.negated()
    operator = _SIGNS.get(type(sign))
    if operator is None:
        raise ValueError("write `==` or `!=` in place of `is`")
    if operator in ("==", "!=") and (truth := _truth(right)) is not None:
        return _clause(left) if truth == (operator == "==") else _clause(left).negated()
    return _comparison(_operand(left), operator, _operand(right))


def _operand(node: ast.expr) -> Name | int | str:
    if _truth(node) is None:
        match node:
            case ast.Name(id=name) if name != "alone":
                return Name(name)
            case ast.Constant(value=int(value) | str(value)):
                return value
            case ast.UnaryOp(op=ast.USub() | ast.UAdd(), operand=ast.Constant(value=int(number))):
                return -number if isinstance(node.op, ast.USub) else number
    raise ValueError(
        f"{_shown(node)} cannot be compared: only meters, `gold`, whole numbers, "
        "`privacy` and `time_of_day` can"
    )


def _comparison(left: Name | int | str, operator: str, right: Name | int | str) -> Clause:
    if isinstance(left, int) and isinstance(right, int):
        return Junction(needs_all=OPERATORS[operator](left, right))
    if isinstance(right, Name) and (not isinstance(left, Name) or right.id in CHOICES):
        left, operator, right = right, _MIRRORED.get(operator, operator), left
    if not isinstance(left, Name):
        raise ValueError(f"{quoted(left)} and {quoted(right)} cannot be compared; drop the quotes")
    if left.id in CHOICES:
        _check_choice(left.id, operator, right)
    elif isinstance(right, str):
        if likely := nearest(left.id, CHOICES):
            raise ValueError(f"unknown name {quoted(left.id)}; did you mean `{likely}`?")
        raise ValueError(f"{quoted(left.id)} takes a number, not the text {quoted(right)}")
    return Comparison(left, operator, right)


def _check_choice(name: str, operator: str, value: Name | int | str) -> None:
    if isinstance(value, Name):
        raise ValueError(f"put {quoted(value.id)} in quotes to compare it with `{name}`")
    if value not in CHOICES[name]:
        raise ValueError(f"`{name}` is never {quoted(value)}{advice(str(value), CHOICES[name])}")
    if operator not in ("==", "!="):
        raise ValueError(
            f"`{name}` is a word: compare it with `==`, `!=` or `in`, not `{operator}`"
        )
