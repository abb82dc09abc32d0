"""The paths of the user's workflows, once their tools and parameters are known to exist."""

from collections.abc import Iterator, Mapping, Sequence

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.graph.stated import check_tool
from agent_seer.jsondata import JsonObject, starred
from agent_seer.model.graph import Path
from agent_seer.model.profile import Profile

_NEEDED = ("check", "field", "met", "unmet", "then")
_OF_A_CONDITION = (*_NEEDED, "when", "arguments", "takes")


def workflow_paths(tools: Mapping[str, Profile], rules: Rules) -> Iterator[Path]:
    """A condition has two: one where it is met, and one where it isn't."""
    for name, workflow in sorted(rules.section("workflows").items()):
        _check_form(name, workflow, tools, rules)
        steps, earlier = steps_of(workflow), list[Profile]()
        for index, step in enumerate(steps):
            own = ("steps", index) if "steps" in workflow else (("check", "then")[index],)
            check_tool(tools, step["call"], rules, keys := ("workflows", name, *own))
            tool = tools[step["call"]].of(step.get("arguments", {}))
            if fault := next(_faults(step, tool, earlier), None):
                raise SeerError(fault[0], place=rules.place(*keys), mend=fault[1])
            earlier.append(tool)
        names = tuple(it["call"] for it in steps)
        if "steps" in workflow:
            yield Path(name, "workflow", names)
        else:
            yield Path(f"{name}.met", "branch", names)
            yield Path(f"{name}.unmet", "branch", names[:1])


def steps_of(workflow: JsonObject) -> list[JsonObject]:
    if "steps" in workflow:
        return list(workflow["steps"])
    own: JsonObject = {key: workflow[key] for key in ("arguments", "takes") if key in workflow}
    return [{"call": workflow["check"]}, {"call": workflow["then"], **own}]


def _check_form(
    name: str, workflow: JsonObject, tools: Mapping[str, Profile], rules: Rules
) -> None:
    stray = [
        it for it in (_OF_A_CONDITION if "steps" in workflow else ("phrase",)) if it in workflow
    ]
    lacking = [it for it in _NEEDED if it not in workflow and "steps" not in workflow]
    problem = ""
    if lacking:
        problem = f"workflows.{name} needs {' and '.join(map(repr, lacking))}, or else 'steps'"
    elif stray:
        how = "without" if "steps" in workflow else "with"
        problem = f"workflows.{name} has {stray[0]!r}, which goes only {how} 'steps'"
    elif "steps" in workflow and name in tools:
        problem = f"the workflow {name!r} has the name of a tool"
    if problem:
        raise SeerError(problem, place=rules.place("workflows", name))


def _faults(
    step: JsonObject, tool: Profile, earlier: Sequence[Profile]
) -> Iterator[tuple[str, str]]:
    known = tool.inputs.properties
    for name in (
        it for it in (*step.get("arguments", {}), *step.get("takes", {})) if it not in known
    ):
        yield f"{tool.name} has no parameter {name!r}", suggest(name, known)
    for name, value in step.get("arguments", {}).items():
        for breach in known[name].errors(value):
            yield f"{tool.name}.{name} would be refused: {breach.message[:200]}", ""
    for source in step.get("takes", {}).values():
        if source.startswith("/") and not any(_shows(it, source) for it in earlier):
            fields = [field.at for it in earlier for field in it.behaviour.provides]
            yield f"no earlier step's result has {source}", _field_mend(source, fields)
        names = [name for it in earlier for name in it.inputs.properties]
        if not source.startswith("/") and source not in names:
            yield f"no earlier step has a parameter {source!r}", suggest(source, names)
    for at in (it for it in step.get("shows", {}) if not _shows(tool, it)):
        yield f"the result of {tool.name} has no {at}", _field_mend(at, [])


def _shows(tool: Profile, at: str) -> bool:
    return bool(tool.result and tool.result.at(starred(at)))


def _field_mend(at: str, fields: Sequence[str]) -> str:
    return f"{suggest(at, fields)} A `response` rule says what a tool returns.".strip()
