"""The mends of several doubts as one rule file, in which no key may stand twice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import yaml

from agent_seer.coverage.doubts import doubt_text
from agent_seer.model.scenario import Doubt
from agent_seer.upkeep.text import comment, counted, yaml_literal


@dataclass
class _Line:
    #: What follows its key.
    value: str = ""
    #: The doubts that it settles.
    notes: list[str] = field(default_factory=list)
    below: dict[str, "_Line"] = field(default_factory=dict)


def commented_rules(doubts: Iterable[tuple[Doubt, int]]) -> Iterator[str]:
    """Lines that are valid YAML once their first `# ` is gone. Each doubt comes with its count."""
    top = _Line()
    for doubt, count in doubts:
        notes = [f"{doubt_text(doubt)} ({counted(count, 'scenario')})"]
        for keys, value in _settings(doubt.mend):
            line = top
            for key in keys:
                line = line.below.setdefault(key, _Line())
            line.value = line.value or value
            line.notes += notes
            notes = []
    return _written(top, "")


def _settings(mend: str) -> list[tuple[tuple[str, ...], str]]:
    """Each value and the keys that lead to it. It is cut from the text, so a blank stays one."""

    def text(node: yaml.Node) -> str:
        return mend[node.start_mark.index : node.end_mark.index]

    def walk(node: yaml.Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
        if _holds_settings(node):
            for key, value in node.value:
                name = str(key.value)  # Two mends may quote it differently.
                name = name if name.isidentifier() else yaml_literal(name)
                yield from walk(value, (*keys, f"{name}:"))
        elif isinstance(node, yaml.SequenceNode) and any(map(_holds_settings, node.value)):
            yield from (((*keys, f"- {text(item)}"), "") for item in node.value)
        else:
            yield keys, text(node)

    try:
        root = yaml.compose(mend, yaml.SafeLoader)
    except yaml.YAMLError:
        root = None
    return list(walk(root, ())) if root and _holds_settings(root) else [((f"# {mend}",), "")]


def _holds_settings(node: yaml.Node) -> bool:
    """`{...}` is a blank, though YAML reads it as a key without a value."""
    if not isinstance(node, yaml.MappingNode):
        return False
    return any(value.start_mark.index < value.end_mark.index for _, value in node.value)


def _written(parent: _Line, indent: str) -> Iterator[str]:
    for key, line in parent.below.items():
        yield from (comment(f"{indent}# {note}") for note in line.notes)
        yield comment(f"{indent}{key} {'' if line.below else line.value}")
        yield from _written(line, f"{indent}  ")
