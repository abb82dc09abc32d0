"""Tells the user which parameters got only general values, and how to give them better ones."""

import json
from collections.abc import Iterator

from agent_seer.arguments.values import Values
from agent_seer.model.notice import Notice


def needing_values(values: Values) -> Iterator[Notice]:
    for slot, (tool, path) in values.slots.parameters.items():
        is_free_text = slot.node.type == "string" and not slot.node.choices
        if slot in values.solved:
            reason = "only the solver could fill it"
        elif slot in values.guessed and is_free_text:
            reason = "nothing says what its values look like, so it got general words"
        else:
            continue
        mend = f"tools: {{{_key(tool)}: {{parameters: {{{_key(path)}: {{values: [...]}}}}}}}}"
        yield Notice("needs values", f"{tool}.{path}", reason, mend)


def _key(name: str) -> str:
    return name if name.replace(".", "_").isidentifier() else json.dumps(name, ensure_ascii=False)
