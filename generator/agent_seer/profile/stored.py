"""What tools.json keeps of a profile."""

from dataclasses import replace

from agent_seer.config.rules import Rules
from agent_seer.jsondata import JsonObject, dotted
from agent_seer.model.profile import Fact, Parameter, Profile
from agent_seer.model.tool import Tool
from agent_seer.profile.responses import missing_error, shown_as

#: Of places further in, there are too many to list.
_DEEPEST = 2


def described(tool: Tool, profile: Profile, rules: Rules) -> Tool:
    """The tool with its behaviour, which grading needs, and its facts, which are for people."""
    modes = zip(tool.modes, profile.modes, strict=True)
    facts: JsonObject = {
        f"phrase{f' of {it.mode}' if it.mode else ''}": _line(it.phrase) for it in profile.ways
    }
    for at, shapes in profile.parameters.items():
        if at.replace("/*", "").count("/") <= _DEEPEST:
            facts.setdefault("parameters", {})[dotted(at)] = _facts(next(iter(shapes.values())))
    return replace(
        tool,
        behaviour=profile.behaviour,
        modes=tuple(replace(mode, behaviour=it.behaviour) for mode, it in modes),
        facts=facts,
        policies=profile.policies,
        shown_as=shown_as(tool, profile, rules),
        missing=missing_error(tool, rules),
        is_faked=profile.fake is not None,
        fake=profile.fake,
    )


def _facts(parameter: Parameter) -> dict[str, str]:
    facts = {"values": parameter.origin, "label": parameter.label, "role": parameter.role}
    return {name: _line(fact) for name, fact in facts.items() if fact.value}


def _line(fact: Fact[object]) -> str:
    return f"{fact.value} ({fact.basis}: {fact.rule})"
