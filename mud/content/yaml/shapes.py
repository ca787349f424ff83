"""Fits nodes to the shape of a definition.

Each slip is reported once and then mended or marked, so that the rest of the entry is still checked
and nothing that follows from the slip is reported as well.
"""

from collections.abc import Container
from dataclasses import replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from mud.content.fields import Definition, TableRow
from mud.content.language import Language
from mud.content.nodes import Node, as_number
from mud.content.problems import Findings, advice, nearest, quoted
from mud.content.rooms import Direction, ExitDef
from mud.content.rules import Effect, effect_model
from mud.content.rumours import NewRumour
from mud.content.small_talk import Remark
from mud.content.world import WorldFile, WorldInfo
from mud.content.yaml.composer import add_key


def noun(model: type[Definition]) -> str:
    """What a builder calls this kind of entry, with its article."""
    special: dict[type[Definition], str] = {
        WorldFile: "a world file",
        WorldInfo: "`world`",
        NewRumour: "a rumour",
    }
    word = model.__name__.removesuffix("Def").lower()
    return special.get(model) or f"{'an' if word[0] in 'aeiou' else 'a'} {word}"


def _unwrapped(annotation: Any) -> Any:
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(part for part in get_args(annotation) if part is not NoneType)
    return annotation


@cache
def fields_of(model: type[Definition]) -> dict[str, Any]:
    return {f.alias or key: _unwrapped(f.annotation) for key, f in model.model_fields.items()}


@cache
def required_in(model: type[Definition]) -> list[str]:
    return [f.alias or key for key, f in model.model_fields.items() if f.is_required()]


class Fitter:
    def __init__(self, language: Language, findings: Findings) -> None:
        self._effect = effect_model(language)
        self._findings = findings

    def fit(self, node: Node, shape: Any, label: str, earlier: Node | None = None) -> Node:
        """A copy of `node` in the shape's own spelling. Aliases share nodes, so none is changed.

        Given the `earlier` value, a mapping is a patch of it.
        """
        shape = self._effect if shape is Effect else shape
        origin = get_origin(shape)
        if node.faulty or shape is TableRow:
            return node
        if origin in (tuple, list):
            return self._list(node, _unwrapped(get_args(shape)[0]), label)
        if origin is dict:
            keys, values = map(_unwrapped, get_args(shape))
            return self._table(node, keys, values, label, earlier)
        if origin is None and issubclass(shape, Definition):
            return self._definition(node, shape, label, earlier if node.mapping else None)
        if not isinstance(node.value, str):
            fix = "; if this is text with a colon or brackets, put it in quotes" * (shape is str)
            found = f"the key {quoted(next(iter(node.mapping)))}" if node.mapping else "a list"
            return self._fault(node, f"{quoted(label)} takes one value, not {found}{fix}")
        return self._choice(node, get_args(shape), label) if origin is Literal else node

    def _fault(self, node: Node, message: str) -> Node:
        self._findings.error(node.head, message)
        return replace(node, value=None, faulty=True)

    def _choice(self, node: Node, choices: tuple[str, ...], label: str) -> Node:
        if node.text.lower() in choices:
            return replace(node, value=node.text.lower())
        cause = f"{quoted(label)} cannot be {quoted(node.text)}"
        return self._fault(node, cause + advice(node.text, choices))

    def _list(self, node: Node, shape: Any, label: str) -> Node:
        if isinstance(node.value, dict) and shape is not str:
            self._findings.error(
                node.place, f"{quoted(label)} is a list: start each item with `- `"
            )
            if not node.mapping.keys() & self._keys(shape):
                return replace(node, value=None, faulty=True)
        items = node.value if isinstance(node.value, list) else [node]
        kept = [item for item in items if not _is_absent(item, shape)]
        fitted = [self.fit(item, shape, label) for item in kept]
        return replace(node, value=fitted)

    def _keys(self, shape: Any) -> set[str]:
        model = self._effect if shape is Effect else shape
        return {*fields_of(model)} if hasattr(model, "model_fields") else set()

    def _table(self, node: Node, keys: Any, shape: Any, label: str, earlier: Node | None) -> Node:
        if not isinstance(node.value, dict):
            return self._fault(node, f"{quoted(label)} takes `name: value` lines{_instead(node)}")
        table: dict[str, Node] = {}
        kept = dict(earlier.mapping) if earlier else {}
        lost_key = bool(earlier and earlier.lost_key)
        for written, value in node.value.items():
            key = self._table_key(written, value, keys, label)
            lost_key |= key is None
            if earlier and key is not None and _is_absent(value, shape):
                if not kept.pop(key, None):
                    cause = f"{quoted(label)} has no {quoted(written)} to remove"
                    self._findings.warn(value.head, cause + advice(key, kept))
                continue
            if value.is_empty and value.value in ("", "~") and shape in (str, ExitDef):
                fix = "; if a comma split some text, put that text in quotes" * node.bare
                value = self._fault(value, f"{quoted(written)} has no value{fix}")
            fitted = self.fit(value, shape, written, kept.get(key or ""))
            if key is not None:
                add_key(table, key, fitted, self._findings)
        # A word finds the first detail that lists it, and that should be the patch's.
        first = table if label == "details" else {}
        return replace(node, value=first | kept | table, lost_key=lost_key)

    def _table_key(self, key: str, value: Node, keys: Any, label: str) -> str | None:
        if keys is Direction:
            try:
                return Direction(key).value
            except ValueError:
                cause = f"{quoted(key)} is not a direction{advice(key, list(Direction))}"
        elif keys is int:
            if (number := as_number(key)) is not None:
                return str(number)
            cause = f"the keys of {quoted(label)} are whole numbers, and {quoted(key)} is not"
        elif get_origin(keys) is Literal and key not in get_args(keys):
            cause = f"unknown key {quoted(key)} in {quoted(label)}{advice(key, get_args(keys))}"
        else:
            return key.lower() if label == "details" else key
        self._findings.error(value.head, cause)
        return None

    def _definition(
        self, node: Node, model: type[Definition], label: str, earlier: Node | None
    ) -> Node:
        if node.is_empty:
            node = replace(node, value={})
        elif model is ExitDef and isinstance(node.value, str):
            node = replace(node, value={"to": node})
        elif model is Remark and isinstance(node.value, str):
            node = replace(node, value={"say": node})
        elif model is self._effect and fields_of(model).get(node.text) is bool:
            node = replace(node, value={node.text: replace(node, value="true")})
        if not isinstance(node.value, dict):
            keys = " and ".join(map(quoted, (required_in(model) or list(fields_of(model)))[:2]))
            return self._fault(node, f"{noun(model)} has keys such as {keys}{_instead(node)}")
        known = self._known_keys(node, model, earlier.mapping if earlier else {})
        fitted = self._values(known, model, earlier)
        for key in required_in(model):
            if key not in fitted:
                fitted[key] = self._fault(node, f"{_title(model, node, label)} needs `{key}`")
        lost_key = not node.mapping.keys() <= known.keys() or bool(earlier and earlier.lost_key)
        return replace(node, value=fitted, lost_key=lost_key)

    def _values(
        self, known: dict[str, Node], model: type[Definition], earlier: Node | None
    ) -> dict[str, Node]:
        fitted = dict(earlier.mapping) if earlier else {}
        for key, value in known.items():
            shape = fields_of(model)[key]
            if not _is_absent(value, shape):
                before = fitted.get(key, Node({}, value.place)) if earlier else None
                fitted[key] = self.fit(value, shape, key, before)
            elif model is ExitDef and key == "to" and value.value:
                fitted[key] = replace(value, value=None)
            elif key in required_in(model) or model is self._effect:
                fitted[key] = self._fault(
                    value, f"`{key}` has no value, and {noun(model)} needs one"
                )
            elif earlier:
                # A bare `exits:` is more likely unfinished than meant to remove every exit.
                if value.value or get_origin(shape) is not dict:
                    fitted.pop(key, None)
            elif key == "when":
                self._findings.warn(value.head, "`when` is empty, so it always holds")
        return fitted

    def _known_keys(
        self, node: Node, model: type[Definition], inherited: Container[str]
    ) -> dict[str, Node]:
        """Report each unknown key, and go on as if it were the key that was likely meant."""
        fields = fields_of(model)
        known = {key: value for key, value in node.mapping.items() if key in fields}
        split_reported = False
        for key, value in node.mapping.items():
            if key in fields:
                continue
            likely = nearest(key, fields) or _completed(key, fields)
            missing = [
                name for name in required_in(model) if name not in known and name not in inherited
            ]
            cause = f"unknown key {quoted(key)} in {noun(model)}"
            if node.bare and value.value == "" and value.bare and ":" not in key:
                if not split_reported:
                    self._findings.error(
                        value.head,
                        f"{quoted(key)} reads as a key, because a comma ends a value inside "
                        "`{ }`; put the whole text in quotes",
                    )
                split_reported = True
            elif ":" in key:
                self._findings.error(value.head, f"{cause}; put a space after the colon")
                known.setdefault(key.partition(":")[0], replace(value, value=None, faulty=True))
            elif likely:
                self._findings.error(value.head, f"{cause}; did you mean `{likely}`?")
                known.setdefault(likely, value)
            elif missing:
                known[missing[0]] = self._fault(value, f"{cause}, which needs `{missing[0]}`")
            else:
                fix = "; for a plugin's effect, give --plugin" * (model is self._effect)
                self._findings.error(value.head, f"{cause}; its keys are {', '.join(fields)}{fix}")
        return {key: value for key, value in known.items() if key in fields}


def _is_absent(node: Node, shape: Any) -> bool:
    """Where text is meant, `Null` is more likely a name than a gap."""
    return node.is_empty and not (shape is str and node.value == "Null")


def _completed(key: str, fields: dict[str, Any]) -> str | None:
    return next((name for name in fields if len(key) > 2 and key.lower() in name), None)


def _instead(node: Node) -> str:
    return f", not {quoted(node.value) if isinstance(node.value, str) else 'a list'}"


def _title(model: type[Definition], node: Node, label: str) -> str:
    kind = noun(model).split()[-1]
    for key in ("vnum", "mob", "name"):
        if key in node.mapping and node.mapping[key].text:
            return f"{kind} {quoted(node.mapping[key].text)}"
    return noun(model) if label == f"{kind}s" else f"{kind} {quoted(label)}"
