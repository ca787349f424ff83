"""Data as the text of a new world file."""

from io import StringIO
from typing import Any

from ruamel.yaml import YAML


def as_yaml(document: dict[str, Any]) -> str:
    yaml, text = YAML(), StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    # Unwrapped, because the writer can add a space where it folds a quoted line.
    yaml.width = 1_000_000
    yaml.dump(document, text)
    return text.getvalue()
