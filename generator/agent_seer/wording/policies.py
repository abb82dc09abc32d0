"""The policies in words, as the agent is shown them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from agent_seer.config.rules import Rules, in_language
from agent_seer.jsondata import Json, JsonObject, canonical, listed
from agent_seer.model.policy import BOUNDS, Criterion, Policy
from agent_seer.model.profile import Profile
from agent_seer.wording.templates import Templates

#: More tools than these are named by the policy's own globs.
_MOST_NAMED = 16


def policy_text(
    tools: Mapping[str, Profile], rules: Rules, templates: Templates, language: str
) -> str:
    """The same in every scenario, so that it doesn't tell which of them is being tested."""
    bound: dict[str, list[tuple[str, Policy]]] = defaultdict(list)
    for tool in tools.values():
        for policy in tool.policies:
            bound[policy.name].append((tool.name, policy))
    shown = []
    for name, rule in rules.section("policies").items():
        if rule.get("shown", True) and bound[name]:
            names, policy = [it for it, _ in bound[name]], bound[name][0][1]
            tests = [(it, False) for it in policy.when] + [(it, True) for it in policy.state]
            shown.append(
                {
                    "kind": policy.kind,
                    "tools": names if len(names) <= _MOST_NAMED else listed(rule[policy.kind]),
                    "first": policy.first,
                    "conditions": [
                        it for own, is_state in tests for it in _conditions(own, is_state)
                    ],
                    "phrase": in_language(rule.get("phrase"), language),
                }
            )
    return templates.frame(("policies",), "", policies=shown) if shown else ""


def _conditions(criterion: Criterion, is_state: bool) -> Iterator[JsonObject]:
    for keyword, value in criterion.schema.items():
        test, values = _test(keyword, value)
        texts = [canonical(it) for it in values]
        yield {"name": criterion.name, "is_state": is_state, "test": test, "texts": texts}


def _test(keyword: str, value: Json) -> tuple[str, list[Json]]:
    if keyword in ("const", "enum"):
        return "is", value if keyword == "enum" else [value]
    if keyword == "not" and isinstance(value, dict) and [*value] in (["const"], ["enum"]):
        return "is not", _test(*next(iter(value.items())))[1]
    return (keyword, [value]) if keyword in BOUNDS else ("fits", [{keyword: value}])
