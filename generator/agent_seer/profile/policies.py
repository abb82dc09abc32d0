"""The user's policies, each resolved into the tools that it binds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NoReturn, get_args

import networkx as nx

from agent_seer.config.names import matching
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import JsonObject, dotted, listed, parts
from agent_seer.model.policy import Criterion, Policy, PolicyKind
from agent_seer.model.profile import Profile
from agent_seer.profile.fields import Fields
from agent_seer.profile.prose import schema_fault


def with_policies(tools: Mapping[str, Profile], rules: Rules, fields: Fields) -> dict[str, Profile]:
    bound = defaultdict[str, tuple[Policy, ...]](tuple)
    order: nx.DiGraph[str] = nx.DiGraph()
    for name, rule in rules.section("policies").items():
        reader = _Reader(name, rule, tools, rules, fields)
        for tool, policy in reader.bound():
            bound[tool] += (policy,)
            order.add_edges_from((it, tool) for it in policy.first)
        if not nx.is_directed_acyclic_graph(order):
            circle = " before ".join(first for first, _ in nx.find_cycle(order))
            reader.refuse(f"the policies go round in a circle: {circle}, and so on", "call")

    def bound_by(tool: Profile) -> Profile:
        return replace(tool, policies=bound[tool.name], modes=tuple(map(bound_by, tool.modes)))

    return {name: bound_by(it) if name in bound else it for name, it in tools.items()}


class _Reader:
    def __init__(
        self,
        name: str,
        rule: JsonObject,
        tools: Mapping[str, Profile],
        rules: Rules,
        fields: Fields,
    ) -> None:
        self._name, self._rule, self._tools = name, rule, tools
        self._rules, self._fields = rules, fields

    def refuse(self, problem: str, *keys: str, mend: str = "") -> NoReturn:
        raise SeerError(problem, place=self._rules.place("policies", self._name, *keys), mend=mend)

    def bound(self) -> Iterator[tuple[str, Policy]]:
        """A glob passes over the tools that lack what the policy tests, and those to call first."""
        kind, first = self._kind(), tuple(self._named("call"))
        tools = [self._tools[it] for it in self._named(kind) if it not in first]
        lacks = {it.name: lack for it in tools if (lack := self._lack(it))}
        for name, (problem, key, mend) in lacks.items():
            if name in listed(self._rule[kind]) or len(lacks) == len(tools):
                self.refuse(problem, key, mend=mend)
        if not tools:
            self.refuse("the policy binds no tool but those to call first", kind)
        return ((it.name, self._policy(kind, it, first)) for it in tools if it.name not in lacks)

    def _kind(self) -> PolicyKind:
        kinds: list[PolicyKind] = [it for it in get_args(PolicyKind) if it in self._rule]
        if len(kinds) != 1:
            self.refuse(f"policies.{self._name} needs one of 'confirm', 'forbid' and 'before'")
        if (kinds == ["before"]) != ("call" in self._rule):
            self.refuse(
                "'before' and 'call' go together", mend="Write {before: TOOLS, call: TOOL}."
            )
        for key in ("when", "state"):
            for name, schema in self._rule.get(key, {}).items():
                if fault := schema_fault(schema):
                    mend = "Write it as {const: shipped}, {enum: [a, b]} or {minimum: 100}."
                    self.refuse(f"the schema for {name} {fault}", key, name, mend=mend)
        return kinds[0]

    def _named(self, key: str) -> list[str]:
        found = []
        for pattern in listed(self._rule.get(key, [])):
            if not (names := matching(pattern, self._tools)):
                self.refuse(
                    f"there is no tool {pattern!r}", key, mend=suggest(pattern, self._tools)
                )
            found += names
        return [*dict.fromkeys(found)]

    def _lack(self, tool: Profile) -> tuple[str, str, str] | None:
        known = {*map(dotted, tool.parameters)}
        for name in (it for it in self._rule.get("when", {}) if it not in known):
            return f"{tool.name} has no parameter {name!r}", "when", suggest(name, known)
        if "state" in self._rule and not _acted_on(tool):
            mend = "Say which parameter does with an `identifies` rule."
            return f"{tool.name} names no record that could have a state", "state", mend
        return None

    def _policy(self, kind: PolicyKind, tool: Profile, first: tuple[str, ...]) -> Policy:
        places = {dotted(at): at for at in sorted(tool.parameters, key=len, reverse=True)}
        when = [Criterion(n, places[n], it) for n, it in self._rule.get("when", {}).items()]
        for it in when if tool.name in listed(self._rule[kind]) else ():
            if slip := it.slip([*filter(None, [tool.inputs.at(it.at)])]):
                self.refuse(f"{tool.name}.{slip}", "when", it.name)
        record = _acted_on(tool) if "state" in self._rule else ""
        entity = tool.behaviour.identifiers[record].entity if record else ""
        state = self._rule.get("state", {}).items()
        fields = (Criterion(n, self._fields.name(n, entity), it) for n, it in state)
        return Policy(self._name, kind, tuple(when), tuple(fields), record, first)


def _acted_on(tool: Profile) -> str:
    """Its own record; or the one that it makes something for, as a refund is for an order."""
    behaviour = tool.behaviour
    needed = (it for it in behaviour.identifiers if tool.needs(parts(it)[0]))
    others = [it for it in needed if it not in behaviour.scope and "*" not in it]
    key = behaviour.key or ""
    return key if key in behaviour.identifiers else "".join(others[:1])
