"""What a model is shown when it rewords a message."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from agent_seer.jsondata import Json, JsonObject, choose, dotted, parts, values_at
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool
from agent_seer.upkeep.text import literal
from agent_seer.validation.excerpts import Excerpt, withheld, without

#: Chat messages, the last of which holds the text to reword.
Prompt: TypeAlias = Sequence[JsonObject]

_LONGEST_DESCRIPTION = 600


def prompt_for(
    scenario: Scenario,
    turn: int,
    kept: Sequence[Excerpt],
    tools: Mapping[str, Tool],
    known: Mapping[str, Json],
) -> Prompt:
    """It holds no result, no `env` and no later message, so the model can't leak them."""
    styles = [text for _, text in sorted(known.get("styles", {}).items())]
    lists = {
        "tools": list(_tools(scenario, turn, tools, known.get("unset", ""))),
        "earlier": [f"- {it}" for it in scenario.messages[:turn]],
        "keep": [f"- {it.found_in(scenario.messages[turn])}" for it in kept],
    }
    blocks = [
        known["prompt"],
        *([choose(styles, f"style {scenario.id}")] if styles and not turn else ()),
    ]
    blocks += ("\n".join([known[key], *it]) for key, it in lists.items() if it and known.get(key))
    lead = f"{known['lead']}\n" if known.get("lead") else ""
    prompt = [{"role": "system", "content": "\n\n".join(blocks)}]
    for text, rewrite in known.get("examples", {}).items():
        prompt.append({"role": "user", "content": lead + text})
        prompt.append({"role": "assistant", "content": rewrite})
    return [*prompt, {"role": "user", "content": lead + scenario.messages[turn]}]


def _tools(scenario: Scenario, turn: int, tools: Mapping[str, Tool], unset: str) -> Iterator[str]:
    """A description's example may be the very value that is withheld, so those are masked."""
    hidden, said = withheld(scenario, turn), "\n".join(scenario.messages[: turn + 1])
    last = turn + bool(scenario.asks)  # The call that waits for a missing value is asked for now.

    def shown(description: str) -> str:
        return " ".join(without(description, hidden, "…").split())[:_LONGEST_DESCRIPTION]

    calls = [it for it in scenario.calls if isinstance(it, ForbiddenCall) or it.turn <= last]
    for name in dict.fromkeys(it.tool for it in calls):
        tool = tools[name]
        given = [pair for it in calls if it.tool == name for pair in _given(it, said)]
        yield f"- {name}: {shown(tool.description or tool.title)}"
        for at, text in dict.fromkeys(given):
            node = tool.inputs.at(at)
            if text:
                yield f"  - {dotted(at)} = {text}: {shown(node.description if node else '')}"
        used = {key for at, _ in given for key in parts(at)[:1]}
        if unset and (others := [it for it in tool.inputs.properties if it not in used]):
            yield f"  {unset} {shown(', '.join(others))}"


def _given(call: Call | ForbiddenCall, said: str) -> Iterator[tuple[str, str]]:
    """Each argument that the agent can have by now, with its value if the user gave it."""
    for at, source in call.sources.items():
        if source.origin != "user":
            yield at, ""
        elif Excerpt(source.text).found_in(said):
            yield at, ", ".join(map(literal, values_at(call.arguments, at)))
