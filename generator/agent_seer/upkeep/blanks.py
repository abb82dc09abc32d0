"""The blanks of a worksheet: the mends of doubts as one tree, with the spec's words beside each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from agent_seer.coverage.doubts import subject_of
from agent_seer.coverage.mends import gains
from agent_seer.jsondata import dotted
from agent_seer.model.scenario import Doubt
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.profile.prose.docstrings import with_described_parameters
from agent_seer.upkeep.places import declared_places
from agent_seer.upkeep.text import counted

_MOST_RULES = 60
_QUOTED = 400


@dataclass
class Blank:
    """A key. It has dots to fill in, further keys, or items to choose from."""

    dots: str = ""
    notes: list[str] = field(default_factory=list)
    below: dict[str, "Blank"] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)


def blanks(suite: Suite) -> tuple[Blank, int]:
    """The most valuable first; and how many scenarios the doubts that are left over hold back."""
    top, written, left = Blank(), 0, 0
    for gain in gains(suite.scenarios, suite.tools):
        if written >= _MOST_RULES:
            left += gain.scenarios
            continue
        written += len(gain.doubts)
        others = f", with {counted(len(gain.doubts) - 1, 'other')}" * (len(gain.doubts) > 1)
        for doubt in gain.doubts:
            _add(top, doubt, f"+{gain.scenarios:,} sure{others}: {doubt.why}", suite.tools)
    return top, left


def _add(top: Blank, doubt: Doubt, note: str, tools: Mapping[str, Tool]) -> None:
    try:
        root: Any = yaml.compose(doubt.mend, yaml.SafeLoader)
    except yaml.YAMLError:
        return  # YAML has no key of more than 1,024 characters.
    keys, blank = list[str](), top
    while isinstance(root, yaml.MappingNode) and root.value[0][0].value != "...":
        [(key, root)] = root.value
        keys.append(key.value)
        blank = blank.below.setdefault(key.value, Blank())
        blank.notes = blank.notes or list(_words(keys, doubt, tools))
    text = doubt.mend[root.start_mark.index : root.end_mark.index]
    if keys[1:]:
        blank.dots = text if "..." in text else "..."
        blank.notes.append(note)
    else:  # A link is taken or left as it is.
        blank.items += [f"{doubt.about}, {note}", f"- {text[1:-1]}"]


def _words(keys: list[str], doubt: Doubt, tools: Mapping[str, Tool]) -> Iterator[str]:
    """What the spec says of the tool or the parameter that the keys lead to."""
    name, parameter = subject_of(doubt, tools)
    having = (it for it in tools.values() if parameter in it.inputs.properties)
    tool = tools.get(name) or next(having, None)
    if tool is None or keys[0] != "tools":
        return
    if len(keys) == 2 and name in tools:
        names = (it + "?" * (it not in tool.inputs.required) for it in tool.inputs.properties)
        yield f"{name}({', '.join(names)}) {_quoted(tool.description or tool.title)}"
    elif keys[-2:-1] == ["modes"] and (mode := tool.mode_named(keys[-1])) and mode.description:
        yield _quoted(mode.description)
    elif keys[-2:] == ["parameters", parameter]:
        places = declared_places(with_described_parameters(tool).inputs)
        for node in [it[0] for at, it in places.items() if dotted(at) == parameter][:1]:
            sort = f"list of {node.items.type or 'anything'}" if node.type == "array" else node.type
            yield f"{parameter} ({sort or 'any'}) {_quoted(node.description)}"


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return words and f'"{words[:_QUOTED]}{"..." * (len(words) > _QUOTED)}"'
