"""Pieces of a YAML file that any text may stand in."""

import json
import re

from agent_seer.jsondata import Json

# What YAML takes for the end of a line, or refuses, and what would reorder a line on screen.
_UNSAFE_IN_YAML = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


def yaml_literal(value: Json) -> str:
    """A value on one line of a YAML file."""
    return _escaped(json.dumps(value, ensure_ascii=False))


def yaml_key(name: str) -> str:
    """In quotes, unless YAML would read it as this text without them."""
    is_word = name.lower() in ("true", "false", "null", "yes", "no", "on", "off", "y", "n")
    return name if name.replace(".", "_").isidentifier() and not is_word else yaml_literal(name)


def comment(text: str) -> str:
    """A YAML comment that the text can't break out of."""
    return "# " + _escaped(text.replace("\n", "\\n")).rstrip()


def _escaped(text: str) -> str:
    return _UNSAFE_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
