"""Tells the user which parameters got only general values, and how to give them better ones."""

import json
from collections.abc import Iterable, Iterator

from agent_seer.arguments.values import Values
from agent_seer.model.notice import Notice

_SOLVED = "only the solver could fill it"


def needing_values(values: Values) -> Iterator[Notice]:
    """In no particular order."""
    parameters = values.slots.parameters
    for slot in filter(parameters.__contains__, values.solved | values.guessed):
        tool, path = parameters[slot]
        is_free_text = slot.node.type in ("string", "object") and not slot.node.choices
        if slot in values.solved:
            reason = _SOLVED
        elif is_free_text:
            reason = "nothing says what its values look like, so it got general words"
        else:
            continue
        mend = f"tools: {{{_key(tool)}: {{parameters: {{{_key(path)}: {{values: [...]}}}}}}}}"
        yield Notice("needs values", f"{tool}.{path}", reason, mend)


def one_for_each(notices: Iterable[Notice]) -> list[Notice]:
    """Of notices taken at several times: for a parameter that has both reasons, the solver's."""
    ranked = sorted(notices, key=lambda notice: (notice.reason == _SOLVED, notice))
    return list({notice.subject: notice for notice in ranked}.values())


def _key(name: str) -> str:
    return name if name.replace(".", "_").isidentifier() else json.dumps(name, ensure_ascii=False)
