"""Each usage's behaviour: the records that it names and gives, across a whole set of tools."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from agent_seer.jsondata import is_within, parent
from agent_seer.model.behaviour import Behaviour, Effect
from agent_seer.model.profile import Fact
from agent_seer.profile.assumed import Assumptions
from agent_seer.profile.envelopes import envelope_of, omits_results
from agent_seer.profile.headings import Heading, effect_of
from agent_seer.profile.identities import TOKEN, Entities, Named, identifiers, subject
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.responses import responses, schema_of
from agent_seer.profile.results import Declared, Given, Wanted, cursors
from agent_seer.profile.usage import Field, Usage
from agent_seer.schema import Node


class Records(NamedTuple):
    behaviour: Behaviour
    effect: Fact[Effect]
    named: Named
    given: list[Given]


def records(headings: Mapping[Usage, Heading], lexicon: Lexicon) -> dict[Usage, Records]:
    entities = Entities(headings, lexicon)
    found = {usage: _named(usage, heading, entities) for usage, heading in headings.items()}
    behaviours = {usage: it.behaviour for usage, it in found.items()}
    wanted = _wanted(behaviours, lexicon)
    declared, assumptions = Declared(wanted, entities), Assumptions(behaviours, wanted, entities)
    is_undocumented = omits_results([usage.tool for usage in headings if not usage.mode])
    for usage, behaviour in behaviours.items():
        stated = responses(usage, behaviour, lexicon.rules)
        assumed = schema_of([*stated]) if stated else None
        may_be_unsaid = is_undocumented or (usage.method, behaviour.effect) == ("GET", "read")
        envelope = envelope_of(usage.tool, lexicon, may_be_unsaid=may_be_unsaid)
        text_at = ""
        if envelope and not (
            stated or "fake" in lexicon.rules.tool(usage.tool.name, usage.mode_name)
        ):
            assumed, given = assumptions.result(usage, headings[usage], behaviour, envelope)
            text_at = envelope.text
            result = None if text_at else Node(assumed)
        else:
            result = Node(assumed) if assumed else usage.tool.outputs
            given = declared.given(result, entities.of(headings[usage].noun)) if result else []
        behaviour = replace(
            behaviour,
            assumed_returns=assumed,
            text_at=text_at,
            responses=stated,
            cursors=cursors(usage, result, lexicon),
        )
        is_ruled = "entity" in lexicon.rules.tool(usage.tool.name, usage.mode_name)
        behaviour = _with_result(behaviour, given, is_ruled or behaviour.entity in wanted)
        found[usage] = found[usage]._replace(behaviour=behaviour, given=given)
    return found


def _named(usage: Usage, heading: Heading, entities: Entities) -> Records:
    lexicon = entities.lexicon
    named = identifiers(usage, heading, entities)
    identities = {at: it.value for at, it in named.items()}
    action, entity, key = subject(usage, heading, identities, entities)
    effect = effect_of(
        usage, heading._replace(action=heading.action._replace(value=action)), lexicon
    )
    # A `target_repo` is another place than the one where the work happens.
    scope = tuple(
        at
        for at, it in identities.items()
        if it == TOKEN
        or (
            it.entity in lexicon["scopes"]
            and not parent(at)
            and lexicon.nouns(at)[0] not in lexicon["qualifiers"]
        )
    )
    evidence = f"{effect.rule}: {effect.words}" if effect.words else effect.rule
    entity = "" if action in ("login", "logout") else entity
    behaviour = Behaviour(
        effect.value, action, entity or None, key, identities, scope, evidence=evidence
    )
    return Records(behaviour, effect, named, [])


def _wanted(behaviours: Mapping[Usage, Behaviour], lexicon: Lexicon) -> Wanted:
    order = {attribute: index for index, attribute in enumerate(lexicon.attributes)}
    takers = [
        ((field.at != behaviour.key, order.get(it.attribute, 0)), it, field)
        for usage, behaviour in behaviours.items()
        for field in usage.fields
        if field.is_scalar and (it := behaviour.identifiers.get(field.at))
    ]
    wanted: dict[str, dict[str, Field]] = defaultdict(dict)
    for _, identity, field in sorted(takers, key=lambda taker: taker[0]):
        wanted[identity.entity].setdefault(identity.attribute, field)
    return dict(wanted)


def _with_result(behaviour: Behaviour, given: list[Given], is_known: bool) -> Behaviour:
    """A result's schema is surer than a name: a list of stargazers is a list of users."""
    own = [it.field for it in given if it.field.own]
    places = {parent(it.at): it.entity for it in own}
    main = {it for at, it in places.items() if sum(is_within(at, x) for x in places) == 1}
    entity = behaviour.entity
    if not is_known and len(main) == 1 and behaviour.action in ("list", "create"):
        [entity] = main
    keys = (it.at for it in own if it.entity == entity and it.at not in behaviour.identifiers)
    provides = tuple(it.field for it in given)
    return replace(
        behaviour, entity=entity, key=behaviour.key or next(keys, None), provides=provides
    )
