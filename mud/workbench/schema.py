"""The JSON Schema of a world file: the definitions, widened by the loader's shorthands."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from mud.content.fields import Definition
from mud.content.language import Language
from mud.content.layers import SECTIONS
from mud.content.rooms import Direction, ExitDef
from mud.content.rules import TRIGGERS, Rule, effect_model
from mud.content.small_talk import Remark
from mud.content.world import WorldFile

DRAFT = "http://json-schema.org/draft-07/schema#"
"""The one that editors support best."""
_WHOLE_NUMBER = r"^\s*[+-]?[0-9]+\s*$"
_PATCH = "Changes only these keys of the entry in an earlier layer. `null` removes a key."
_TRUTHS = ("true", "false", "yes", "no", "on", "off")


def schema_text(language: Language) -> str:
    schema = _AsLoaded(effect_model(language)).generate(WorldFile.__pydantic_core_schema__)
    heading = {"$schema": DRAFT, "title": "Parley world file", "type": "object"}
    return json.dumps(heading | schema | heading, indent=2) + "\n"


class _AsLoaded(GenerateJsonSchema):
    """The loader reads every scalar as text, whatever an editor's parser makes of it."""

    def __init__(self, effect: type[Definition]) -> None:
        super().__init__()
        self._effect = effect
        self._has_effect = False

    def any_schema(self, schema: core_schema.AnySchema) -> JsonSchemaValue:
        """Only an effect has no shape of its own: the language gives it one."""
        shape: Any = self._effect.__pydantic_core_schema__
        if not self._has_effect:
            self._has_effect = True  # An `after` holds effects in its turn.
            self.generate_inner(shape)
        return self.get_cache_defs_ref_schema(
            shape.get("schema", shape).get("ref") or shape["ref"]
        )[1]

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        quoted = {"type": ["integer", "string"], "pattern": _WHOLE_NUMBER}
        return super().int_schema(schema) | quoted

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        quoted = {"type": ["number", "string"], "pattern": r"^[0-9.]+$"}
        return super().float_schema(schema) | quoted

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, _any_case(*_TRUTHS), {"enum": [0, 1]}]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"anyOf": [{"enum": schema["expected"]}, _any_case(*schema["expected"])]}

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        if schema.get("cls") is Direction:
            return {"anyOf": [{"enum": [way.value for way in Direction]}, _any_direction()]}
        return super().generate_inner(schema)

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        item = schema["items_schema"][0]
        items = self.generate_inner(item)
        if "variadic_item_index" not in schema:
            return {"type": "array", "items": items, "minItems": 2, "maxItems": 2}
        listed = {"type": "array", "items": items}
        self.update_with_validations(listed, schema, self.ValidationsMapping.array)
        return {"anyOf": [listed, items]} if item["type"] in ("str", "int") else listed

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        keys: Any = schema["keys_schema"]
        values = self.generate_inner(schema["values_schema"])
        table = {"type": "object", "additionalProperties": values}
        if keys.get("cls") is Direction:
            ways = dict.fromkeys((way.value for way in Direction), values)
            return table | {"properties": ways, "propertyNames": _any_direction()}
        if keys["type"] == "literal":
            return table | {"propertyNames": {"enum": keys["expected"]}}
        if keys["type"] == "int":
            return table | {"propertyNames": {"pattern": _WHOLE_NUMBER}}
        return table

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A key with nothing after it counts as left out."""
        value = self.get_flattened_anyof([self.generate_inner(schema["schema"]), {"type": "null"}])
        default = schema.get("default")
        return value if default in (None, (), "") else value | {"default": default}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, entry = schema["cls"], super().model_schema(schema)
        if model in SECTIONS.values():
            return _or_a_patch(entry)
        if model is ExitDef:
            return entry | {"type": ["object", "integer", "string"], "pattern": _WHOLE_NUMBER}
        if model is Remark:
            return entry | {"type": ["object", "string"]}
        if model is self._effect:
            bare = (
                str(f.alias) for f in model.model_fields.values() if f.annotation == bool | None
            )
            as_word = {"type": ["object", "string"], "pattern": f"^(?:{'|'.join(bare)})$"}
            return entry | as_word | {"minProperties": 1, "maxProperties": 1}
        if model is Rule:
            return entry | {"oneOf": [{"required": [trigger]} for trigger in TRIGGERS]}
        return entry if "required" in entry else entry | {"type": ["object", "null"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _any_direction() -> JsonSchemaValue:
    ways = [way.value for way in Direction]
    joined = [way[:5] + joint + way[5:] for way in ways if way[5:] for joint in "- "]
    return _any_case(*ways, *joined, *(way.short for way in Direction))


def _or_a_patch(entry: JsonSchemaValue) -> JsonSchemaValue:
    """A patch may leave out or remove a key at any depth, so only its own keys are checked."""
    keys = entry["properties"] | {"patch": {"type": "boolean", "description": _PATCH}}
    named = {key: {"description": part.get("description", "")} for key, part in keys.items()}
    return entry | {
        "properties": named,
        "required": entry["required"][:1],
        "if": {"properties": {"patch": {"const": True}}, "required": ["patch"]},
        "else": {"properties": keys, "required": entry["required"]},
    }


def _any_case(*words: str) -> JsonSchemaValue:
    """JSON Schema's patterns have no flag to ignore case."""
    spelt = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return {"type": "string", "pattern": f"^(?:{'|'.join(spelt)})$"}
