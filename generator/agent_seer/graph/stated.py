"""Links that the specification or the user's rules state outright."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from agent_seer.config.names import matching
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.graph.links import Candidate, Tier
from agent_seer.jsondata import Json, dotted, name_at, starred
from agent_seer.model.graph import Link
from agent_seer.model.profile import Profile

_Ways = Mapping[str, Sequence[Profile]]


def declared_links(ways: _Ways) -> Iterator[Candidate]:
    """OpenAPI's `links`, where both ends exist."""
    for producers in ways.values():
        for declared in producers[0].declared_links:
            name = dotted(declared["param"])
            for consumer, field in _takers(ways.get(declared["to"], []), name):
                why = "declared in the specification"
                yield from _join(producers, declared["field"], consumer, field, why, Tier.DECLARED)


def ruled_links(ways: _Ways, rules: Rules) -> Iterator[Candidate]:
    for index, rule in enumerate(rules.section("links")):
        keys = ("links", index)
        takers = _rule_takers(ways, rule, rules, keys)
        why = rule.get("why", "a rule")
        found = [
            candidate
            for name in _matching(ways, rule["from"], rules, (*keys, "from"))
            for consumer, field in takers
            for candidate in _join(ways[name], rule.get("field"), consumer, field, why, Tier.RULED)
        ]
        if not found:
            wanted = rule.get("field") or f"field for {rule['param']!r}"
            raise SeerError(
                f"no result of {rule['from']!r} has a {wanted}",
                place=rules.place(*keys),
                mend="Give `field` as a pointer such as /items/*/id. If the tool declares no "
                "result, paste one as its `response`.",
            )
        yield from found


def forbidden(ways: _Ways, rules: Rules) -> list[Mapping[str, str]]:
    """The `forbid_links` rules, with their names checked and their gaps filled."""
    filled = [{"from": "*", "to": "*", **rule} for rule in rules.section("forbid_links")]
    for index, rule in enumerate(filled):
        _matching(ways, rule["from"], rules, ("forbid_links", index, "from"))
        _rule_takers(ways, rule, rules, ("forbid_links", index))
    return list(filled)


def forbids(rule: Mapping[str, str], link: Link) -> bool:
    return (
        fnmatchcase(link.producer, rule["from"])
        and fnmatchcase(link.consumer, rule["to"])
        and fnmatchcase(link.param_name, rule.get("param", "*"))
    )


def check_tools_named(ways: _Ways, rules: Rules) -> None:
    for pattern, rule in rules.section("tools").items():
        for key in ("preconditions", "rivals", "stand_ins"):
            for index, name in enumerate(rule.get(key, ())):
                check_tool(ways, name, rules, ("tools", pattern, key, index))


def check_tool(ways: Collection[str], name: str, rules: Rules, keys: tuple[Json, ...]) -> None:
    if name not in ways:
        raise SeerError(
            f"there is no tool {name!r}", place=rules.place(*keys), mend=suggest(name, ways)
        )


def _matching(ways: _Ways, pattern: str, rules: Rules, keys: tuple[Json, ...]) -> list[str]:
    names = matching(pattern, ways)
    if not names:
        check_tool(ways, pattern, rules, keys)
    return names


def _rule_takers(
    ways: _Ways, rule: Mapping[str, str], rules: Rules, keys: tuple[Json, ...]
) -> list[tuple[Profile, str]]:
    names = _matching(ways, rule["to"], rules, (*keys, "to"))
    consumers = [way for name in names for way in ways[name]]
    takers = list(_takers(consumers, rule.get("param", "*")))
    if not takers and "param" in rule:
        known = {dotted(at) for way in consumers for at in _scalars(way)}
        raise SeerError(
            f"{rule['to']!r} has no parameter {rule['param']!r} that takes a string or a number",
            place=rules.place(*keys, "param"),
            mend=suggest(rule["param"], known),
        )
    return takers


def _takers(consumers: Sequence[Profile], pattern: str) -> Iterator[tuple[Profile, str]]:
    for way in consumers:
        yield from ((way, at) for at in _scalars(way) if fnmatchcase(dotted(at), pattern))


def _scalars(way: Profile) -> list[str]:
    types = {"string", "integer", "number", None}
    return [at for at, shapes in way.parameters.items() if not types.isdisjoint(shapes)]


def _join(
    producers: Sequence[Profile],
    pointer: str | None,
    consumer: Profile,
    field: str,
    why: str,
    tier: Tier,
) -> Iterator[Candidate]:
    for producer in producers:
        result = producer.result
        at = starred(pointer) if pointer else _likely_field(producer, consumer, field)
        if producer.name != consumer.name and result and at and result.at(at):
            link = Link(
                producer.name, at, consumer.name, field, why, False, producer.mode, consumer.mode
            )
            yield Candidate(link, producer, consumer, tier, (False, tier))


def _likely_field(producer: Profile, consumer: Profile, field: str) -> str | None:
    """The field that names the same thing, or has the same name, or else the result's own key."""
    identity, provides = consumer.behaviour.identifiers.get(field), producer.behaviour.provides
    same = (it for it in provides if it.identity == identity)
    namesakes = (it for it in provides if name_at(it.at) == name_at(field))
    return next((it.at for it in (*same, *namesakes, *(it for it in provides if it.own))), None)
