"""The user's own word on a tool's modes: `switch`, and each mode's `takes` and `required`."""

from collections.abc import Sequence
from dataclasses import replace

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.model.tool import Mode
from agent_seer.profile.prose.draft import Draft
from agent_seer.schema import Node


def ruled_switch(found: str, root: Node, tool: str, rules: Rules) -> str:
    ruled = rules.tool(tool).get("switch", found)
    choices = {name: it.choices for name, it in root.properties.items() if name in root.required}
    fitting = [name for name, it in choices.items() if it and all(type(v) is str for v in it)]
    if ruled and ruled not in fitting:
        raise SeerError(
            f"{ruled!r} is no required parameter of {tool} that lists texts to choose from",
            place=rules.place("tools", tool, "switch"),
            mend=f"{suggest(ruled, fitting)} `required` and `schema: {{enum: [...]}}` make it one.",
        )
    return str(ruled or "")


def ruled_modes(modes: Sequence[Mode], draft: Draft, tool: str, rules: Rules) -> tuple[Mode, ...]:
    ruled, values = rules.tool(tool).get("modes", {}), [it.value for it in modes]
    for value in (it for it in ruled if it not in values):
        mend = suggest(value, values) or "Name the parameter that picks one as its `switch`."
        place = rules.place("tools", tool, "modes", value)
        raise SeerError(f"{tool} has no mode {value!r}", place=place, mend=mend)
    always = draft.view(draft.schema).required

    def corrected(mode: Mode) -> Mode:
        rule = ruled.get(mode.value, {})
        required = (*always, *rule.get("required", mode.required))
        allowed = (*required, *rule.get("takes", mode.allowed))
        return replace(
            mode, allowed=tuple(dict.fromkeys(allowed)), required=tuple(dict.fromkeys(required))
        )

    return tuple(corrected(it) if it.value in ruled else it for it in modes)
