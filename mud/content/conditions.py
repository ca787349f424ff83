"""The small expression language of `when`.

Only the forms below are turned into clauses, and their types are checked on the way. It is the
clauses that are evaluated, so a condition that loads cannot fail in play.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from inspect import Parameter
from itertools import pairwise
from typing import Any

from pydantic_core import CoreSchema, core_schema

from mud.content.clauses import OPERATORS, Atom, Clause, Comparison, Junction, Query, Term, atoms
from mud.content.language import ConditionKind, Language, table_of
from mud.content.problems import advice, nearest, quoted

MAX_LENGTH = 1000
MAX_DEPTH = 20

_SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_SLIPS = (
    ("[\u201c\u201d\u2018\u2019]", "use straight quotes"),
    (r"=>|=<", "write `>=` or `<=`"),
    (r"(?<![<>=!])=(?!=)", "write `==` to compare"),
    (r"&|\||!(?!=)|\b(AND|OR|NOT|And|Or|Not)\b", "write `and`, `or` and `not`, in lower case"),
)


@dataclass(frozen=True)
class Condition:
    source: str
    clause: Clause = field(compare=False, repr=False)

    @classmethod
    def parse(cls, source: str, language: Language) -> "Condition":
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
        return cls(source, _Parser(language).clause(tree))

    @property
    def atoms(self) -> Iterator[Atom]:
        return atoms(self.clause)

    @property
    def terms(self) -> Iterator[Term]:
        return (term for atom in self.atoms for term in atom.terms)

    @property
    def needs_alone(self) -> bool:
        return Query(Term("alone")) in self.atoms

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> CoreSchema:
        return core_schema.with_info_after_validator_function(
            lambda source, info: cls.parse(source, info.context), core_schema.str_schema()
        )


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


class _Parser:
    def __init__(self, language: Language) -> None:
        self._kinds = language.conditions
        self._meters = language.meters

    def clause(self, node: ast.expr) -> Clause:
        if (truth := _truth(node)) is not None:
            return Junction(needs_all=truth)
        match node:
            case ast.BoolOp():
                return Junction(isinstance(node.op, ast.And), tuple(map(self.clause, node.values)))
            case ast.UnaryOp(op=ast.Not()):
                return self.clause(node.operand).negated()
            case ast.Compare():
                pairs = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
                return Junction(True, tuple(self._compared(a, sign, b) for (a, b), sign in pairs))
        if (term := self._term(node)) is None:
            usual = f"use `and`, `or`, `not`, comparisons, {', '.join(self._functions)}"
            fix = _slip(ast.unparse(node)) or usual
            raise ValueError(f"{_shown(node)} cannot stand as a condition: {fix}")
        if term.choices:
            raise ValueError(f'`{term}` must be compared, as in `{term} == "{term.choices[-1]}"`')
        return Query(term) if _is_truth(term) else Comparison(term, "!=", 0)

    @property
    def _functions(self) -> list[str]:
        return [name for name, kind in self._kinds.items() if kind.parameters]

    def _term(self, node: ast.expr) -> Term | None:
        match node:
            case ast.Name(id=name):
                is_meter = name in self._meters or name not in self._kinds
                return Term(name) if is_meter else _call(self._kinds[name], [])
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                if name in self._kinds:
                    return _call(self._kinds[name], node.args)
                raise ValueError(f"unknown function {quoted(name)}{advice(name, self._functions)}")
        return None

    def _compared(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Clause:
        if isinstance(sign, ast.In | ast.NotIn):
            if not isinstance(right, ast.Tuple | ast.List):
                example = '["evening", "night"]'
                raise ValueError(f"`in` needs a list such as {example}, not {_shown(right)}")
            among = Junction(False, tuple(self._compared(left, ast.Eq(), e) for e in right.elts))
            return among if isinstance(sign, ast.In) else among.negated()
        operator = _SIGNS.get(type(sign))
        if operator is None:
            raise ValueError("write `==` or `!=` in place of `is`")
        if operator in ("==", "!=") and (truth := _truth(right)) is not None:
            clause = self.clause(left)
            return clause if truth == (operator == "==") else clause.negated()
        return self._comparison(self._operand(left), operator, self._operand(right))

    def _operand(self, node: ast.expr) -> Term | int | str:
        if _truth(node) is None:
            if isinstance(value := _constant(node), int | str):
                return value
            if (term := self._term(node)) and not _is_truth(term):
                return term
        others = (f"`{kind.usage}`" for kind in self._kinds.values() if kind.gives is not bool)
        allowed = ", ".join(("meters", "whole numbers", *others))
        raise ValueError(f"{_shown(node)} cannot be compared: only {allowed} can")

    def _comparison(self, left: Term | int | str, operator: str, right: Term | int | str) -> Clause:
        if isinstance(left, int) and isinstance(right, int):
            return Junction(needs_all=OPERATORS[operator](left, right))
        if isinstance(right, Term) and (not isinstance(left, Term) or right.choices):
            left, operator, right = right, _MIRRORED.get(operator, operator), left
        if not isinstance(left, Term):
            cause = f"{quoted(left)} and {quoted(right)} cannot be compared"
            raise ValueError(f"{cause}; drop the quotes")
        if left.choices:
            _check_choice(left, operator, right)
        elif isinstance(right, str):
            if likely := nearest(left.name, (k.name for k in self._kinds.values() if k.choices)):
                raise ValueError(f"unknown name {quoted(left)}; did you mean `{likely}`?")
            raise ValueError(f"{quoted(left)} takes a number, not the text {quoted(right)}")
        return Comparison(left, operator, right)


def _is_truth(term: Term) -> bool:
    return term.kind is not None and term.kind.gives is bool


def _constant(node: ast.expr) -> object:
    match node:
        case ast.UnaryOp(op=ast.USub() | ast.UAdd(), operand=ast.Constant(value=int(number))):
            return -number if isinstance(node.op, ast.USub) else number
    return node.value if isinstance(node, ast.Constant) else None


def _call(kind: ConditionKind, arguments: list[ast.expr]) -> Term:
    values = [*map(_constant, arguments)]
    needed = sum(parameter.default is Parameter.empty for parameter in kind.parameters)
    typed = zip(map(type, values), kind.types, strict=False)
    fits = all(found is wanted or (found, wanted) == (int, float) for found, wanted in typed)
    if fits and needed <= len(values) <= len(kind.parameters):
        if not kind.opaque:
            kind.function(0, *values)  # It raises ValueError for a value that is out of range.
        return Term.of(kind, *values)
    written = quoted(f"{kind.name}({', '.join(map(ast.unparse, arguments))})")
    takes = " and ".join(map(_described, kind.parameters[:needed], kind.types)) or "nothing"
    raise ValueError(f"{written} is wrong: `{kind.name}` takes {takes}, as in {kind.usage}")


def _described(parameter: Parameter, kind: type) -> str:
    if kind is str:
        return "a name in quotes"
    table = table_of(parameter.annotation)
    return f"{'an' if table[0] in 'aeiou' else 'a'} {table[:-1]}'s vnum" if table else "a number"


def _check_choice(term: Term, operator: str, value: Term | int | str) -> None:
    if isinstance(value, Term):
        raise ValueError(f"put {quoted(value)} in quotes to compare it with `{term}`")
    if value not in term.choices:
        raise ValueError(f"`{term}` is never {quoted(value)}{advice(str(value), term.choices)}")
    if operator not in ("==", "!="):
        raise ValueError(
            f"`{term}` is a word: compare it with `==`, `!=` or `in`, not `{operator}`"
        )
