"""What a request keeps to, beyond its schema, so that it is worth making."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from agent_seer.jsondata import Json, canonical, child, dotted, name_at, parent, scalars
from agent_seer.model.behaviour import Behaviour, Relation
from agent_seer.model.profile import Parameter
from agent_seer.model.tool import REQUIRED_BODY
from agent_seer.profile.headings import Heading
from agent_seer.profile.identities import TOKEN
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.meanings import prose_of
from agent_seer.profile.origins import FEW_KEYS
from agent_seer.profile.own_phrases import names_in
from agent_seer.profile.prose import names_bound
from agent_seer.profile.usage import Field, Usage
from agent_seer.words import split_name

PAGING = ("limit", "page", "page size", "offset")
_BODY = "body_"
_OPPOSITES = {"un": "", "dis": "en", "en": "dis"}
_HANDLES = ("name", "slug", "username", "file")


class Place(NamedTuple):
    """The arguments, or one object among them."""

    at: str
    usage: Usage
    heading: Heading
    behaviour: Behaviour
    lexicon: Lexicon
    required: Mapping[str, tuple[Field, Parameter]]
    optional: Mapping[str, tuple[Field, Parameter]]
    #: It lies within the arguments, and doesn't only wrap them.
    is_part: bool

    @property
    def rule(self) -> Mapping[str, Json]:
        return self.lexicon.rules.tool(self.usage.tool.name, self.usage.mode_name)

    def rule_of(self, name: str) -> Mapping[str, Json]:
        return self.lexicon.rules.parameter(self.usage.tool.name, child(self.at, name))

    @property
    def open(self) -> list[str]:
        """The options that have no value unless one is given."""
        return [
            name
            for name, (field, it) in self.optional.items()
            if field.node.keywords.get("default") in (None, "")
            and field.node.type != "boolean"
            and it.kind.role not in PAGING
            and field.at not in self.behaviour.cursors
        ]


def places(
    usage: Usage,
    heading: Heading,
    behaviour: Behaviour,
    parameters: Mapping[str, Mapping[str | None, Parameter]],
    lexicon: Lexicon,
) -> Iterator[Place]:
    objects: dict[str, tuple[dict[str, tuple[Field, Parameter]], ...]] = defaultdict(
        lambda: ({}, {})
    )
    objects[""] = ({}, {})
    for field in usage.fields:
        at = parent(field.at)
        if (
            field.owner
            and not field.is_item
            and (not at or usage.tool.inputs.at(at) is field.owner)
        ):
            is_optional = field.name not in (field.owner.required if at else usage.required)
            pair = (field, parameters[field.at][field.node.type])
            objects[at][is_optional].setdefault(field.name, pair)
    for at, (required, optional) in objects.items():
        is_part = bool(at) and all(it.role.value != "wrapper" for it in parameters[at].values())
        required.pop(usage.tool.switch, None)
        yield Place(at, usage, heading, behaviour, lexicon, required, optional, is_part)


def relations(place: Place) -> Iterator[Relation]:
    body, unused = _body_fields(place), list(_unused(place))
    if {*body} <= {it.names[0] for it in unused}:  # A call can't do without them all.
        usable = [it for it in body if not place.rule_of(it).get("exclude")]
        unused = [it for it in unused if it.names[0] not in usable]
    barred = {it.names[0] for it in unused}
    place = place._replace(optional={n: it for n, it in place.optional.items() if n not in barred})
    inferred = [it for rule in _RULES for it in rule(place) if not _is_overruled(it, place)]
    for relation in (*unused, *_ruled_out(place), *_body(place, body, inferred), *inferred):
        yield relation._replace(at=place.at)


def _body_fields(place: Place) -> list[str]:
    """Those of a required body, while no call is bound to give any."""
    body = () if place.at else place.usage.tool.parameters.get(REQUIRED_BODY, ())
    is_given = not place.required.keys().isdisjoint(body)
    return [] if is_given else [it for it in body if it in place.optional]


def _body(place: Place, fields: list[str], inferred: list[Relation]) -> Iterator[Relation]:
    """A call gives some field of a required body, unless another relation sees to that."""
    names = _plainest_first(place, [it for it in fields if it in place.optional])
    if names and not any(it.is_need and {*it.names} <= {*names} for it in inferred):
        yield Relation("content", tuple(names), "its body is required")


def _plainest_first(place: Place, names: list[str]) -> list[str]:
    open_ = {*place.open}
    return sorted(names, key=lambda it: (bool(place.optional[it][1].guesses), it not in open_))


def _ruled_out(place: Place) -> Iterator[Relation]:
    """The choices that a `values` rule leaves out."""
    for name, (field, _) in (*place.required.items(), *place.optional.items()):
        choices = field.node.choices or ((True, False) if field.node.type == "boolean" else ())
        ruled = place.rule.get("parameters", {}).get(dotted(field.at), {}).get("values", choices)
        if others := [canonical(it) for it in choices if it not in ruled]:
            yield Relation("idle", (name, *others), "a `values` rule leaves it out")


def _is_overruled(relation: Relation, place: Place) -> bool:
    kind, names, *_ = relation
    if kind == "idle":
        phrases = " ".join(map(str, scalars([place.rule.get("phrase", "")])))
        return names[0] in names_in(phrases) or bool(
            {"values", "choices"} & {*place.rule_of(names[0])}
        )
    if relation.is_need:
        return all(place.rule_of(it).get("required") is False for it in names)
    own = {dotted(child(place.at, it)) for it in names}
    is_bound = any(len(own & {*names_bound(it)}) > 1 for it in place.rule.get("constraints", ()))
    return kind != "twin" and (is_bound or all(place.rule_of(it).get("fits") for it in names))


def _unused(place: Place) -> Iterator[Relation]:
    lexicon = place.lexicon
    for name, (field, parameter) in place.optional.items():
        keywords, why = field.node.keywords, ""
        if (rule := place.rule_of(name)).get("exclude"):
            why = "a rule excludes it"
        elif not rule.keys().isdisjoint(("values", "form", "kind", "choices")):
            continue
        elif keywords.get("deprecated") or lexicon.says("deprecated", field.description[:200]):
            why = "it is deprecated"
        elif keywords.get("readOnly"):
            why = "the server sets it"
        elif (
            name.lower() == "id"
            and place.behaviour.action in ("create", "update")
            and (field.at != place.behaviour.key or _is_key_assumed(place.behaviour))
            and not place.at
        ):
            why = "the server gives a record its id"
        elif name.removeprefix(_BODY) in place.required and place.usage.method:
            why = "the same value is required outside the body"
        elif parameter.is_held and parameter.identity != TOKEN and "env" not in rule:
            why = "it serves the connection, and no user speaks of it"
            yield Relation("free", (name,), why)
        yield from [Relation("never", (name,), why)] if why else ()


def _alternatives(place: Place) -> Iterator[Relation]:
    """Two ways to say one thing."""
    lexicon, groups = place.lexicon, defaultdict(list)
    for name, (field, parameter) in place.optional.items():
        words = lexicon.nouns(name.removeprefix(_BODY))
        # `issue_id` and `issue_url` give one issue, and `due_date` and `due_string` one day.
        is_form = words[1:] and words[-1] in (*lexicon.attributes, *lexicon["forms"])
        thing = "the " + " ".join(words[:-1] if is_form else words)
        is_paging = parameter.kind.role in ("page", "offset")
        groups["the place in the list" if is_paging else thing].append(name)
        many = place.optional.get(lexicon.inflection.plural(name))
        if many and many[0].node.type == "array" and field.is_scalar:
            yield Relation("twin", (name, many[0].name), "one is a list of the other")
    for thing, names in groups.items():
        own = [place.optional[it][1] for it in names]
        is_label = place.behaviour.effect != "read" and not any(it.identity for it in own)
        if names[1:] and not (is_label and all(it.kind.name and not it.form for it in own)):
            yield Relation("apart", tuple(names), f"each gives {thing}")
    spans = [n for n, (_, it) in place.optional.items() if it.kind.unit and not it.form]
    for end, (_, parameter) in place.optional.items():
        for span in spans if parameter.form and parameter.after else ():
            yield Relation("apart", (span, end), "each says how long")


def _companions(place: Place) -> Iterator[Relation]:
    """A latitude goes with its longitude, and a repository with its owner."""
    halves = defaultdict(list)
    for name, (_, it) in place.optional.items():
        if it.kind.name in ("latitude", "longitude"):
            halves[split_name(name)[:-1]].append(name)
        elif it.identity and it.identity.entity in ("owner", "repository") and it.noun:
            halves["", ""].append(name)
    for one, other in (it for it in halves.values() if len(it) == 2):
        yield Relation("with", (one, other), "neither means anything alone")
        yield Relation("with", (other, one), "neither means anything alone")


def _idle(place: Place) -> Iterator[Relation]:
    """A flag that would undo the verb, and a choice that chooses nothing."""
    verb = place.heading.verb.removesuffix("e")
    for name, (field, parameter) in (*place.required.items(), *place.optional.items()):
        word = "".join(split_name(name)).removeprefix("is")
        if field.node.type == "boolean" and verb and not parameter.phrase:
            opposite = re.sub("^un|^dis(?=abl)|^en(?=abl)", lambda it: _OPPOSITES[it[0]], verb)
            for stem, value in (
                (verb, "false"),
                (opposite if opposite != verb else f"un{verb}", "true"),
            ):
                if stem[2:] and word.startswith(stem) and len(word) <= len(stem) + 3:
                    yield Relation("idle", (name, value), "it would contradict the tool's verb")
        blank = [it for it in field.node.choices if it == "" or "unspecified" in str(it).lower()]
        if blank and len(blank) < len(field.node.choices):
            yield Relation("idle", (name, *map(canonical, blank)), "it chooses nothing")


def _stated_needs(place: Place) -> Iterator[Relation]:
    for name, (field, parameter) in place.optional.items():
        if parameter.identity == TOKEN:
            yield Relation("content", (name,), "it is what logging in gives")
        elif not place.usage.mode and place.lexicon.says(
            "needed", prose_of(place.usage.tool, field, place.lexicon.rules)
        ):
            yield Relation("content", (name,), "its description says that it is required")


def _target(place: Place) -> Iterator[Relation]:
    """Which record is meant."""
    behaviour, nouns = place.behaviour, place.lexicon.nouns
    key = (behaviour.key or "").removesuffix("/*")
    if (
        behaviour.key in behaviour.identifiers
        and parent(key) == place.at
        and name_at(key) in place.optional
    ):
        own = (
            n
            for n, (_, it) in place.optional.items()
            if it.noun and it.identity and it.identity.entity == behaviour.entity
        )
        keys = tuple(dict.fromkeys((name_at(key), *own)))
        yield Relation("target", keys, "it says which record is meant")
        yield from [Relation("apart", keys, "each names the record")] if keys[1:] else ()
    elif behaviour.action == "get" and not (place.is_part or _is_marked(place)):
        said = nouns(
            f"{place.usage.tool.name} {place.lexicon.first_sentence(place.usage.description)}"
        )
        sought = said[said.index("by") :] if "by" in said else ()
        keys = tuple(it for it in place.open if place.optional[it][1].identity)
        if names := tuple(it for it in place.open if {*nouns(it)[-1:]} <= {*sought}) or keys:
            yield Relation("target", names, "the tool finds a record by it")
            yield from [Relation("apart", names, "each finds the record")] if "or" in sought else ()


def _content(place: Place) -> Iterator[Relation]:
    """What to write, or to look for."""
    action, told = place.behaviour.action, place.required.values()
    details = [name for name, (_, it) in place.optional.items() if not it.is_held]
    details = [
        it for it in details if child("", it) not in (place.behaviour.key, *place.behaviour.scope)
    ]
    details = _plainest_first(place, details)
    is_told = any(not (it.identity or it.is_held) for _, it in told)
    is_changed = any(is_content(it) for _, it in told)
    if is_unmarked(place) and len(place.open) <= FEW_KEYS:
        for name in place.open:
            yield Relation("content", (name,), "nothing is marked as required, so all is given")
    elif action == "update" and details and not (is_changed or place.is_part):
        yield Relation("content", tuple(details), "an update changes something")
    elif action == "create" and not any(it.kind.match == "text" for _, it in told):
        texts = [it for it in place.open if place.optional[it][1].kind.match == "text"]
        texts = texts[:1] or ([] if is_told else details)
        yield from (
            [Relation("content", tuple(texts), "a new record holds something")] if texts else ()
        )
    elif place.heading.verb in ("search", "find", "query") and not (is_told or place.is_part):
        open_ = dict.fromkeys(place.open)
        words = [it for it in open_ if place.optional[it][1].kind.role == "query"]
        if sought := words[:1] or [it for it in details if it in open_]:
            yield Relation("content", tuple(sought), "a search is for something")


def is_content(parameter: Parameter) -> bool:
    """A name or a path may only say which record is meant."""
    return not (
        parameter.identity
        or parameter.is_held
        or parameter.is_opaque
        or parameter.kind.name in _HANDLES
    )


def is_unmarked(place: Place) -> bool:
    """A write that requires nothing has probably not marked what it needs."""
    return place.behaviour.effect != "read" and not (_is_marked(place) or place.usage.mode)


def _is_marked(place: Place) -> bool:
    return any(not it.is_held for _, it in place.required.values())


_RULES: tuple[Callable[[Place], Iterator[Relation]], ...] = (
    _idle,
    _alternatives,
    _companions,
    _stated_needs,
    _target,
    _content,
)


def _is_key_assumed(behaviour: Behaviour) -> bool:
    return behaviour.key not in behaviour.identifiers and behaviour.assumed_returns is not None
