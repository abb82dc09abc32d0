"""Gathers the facts about one tool, or one mode of it, into a profile."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from agent_seer.config.rules import in_language
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, child, is_within, name_at, parent, starred
from agent_seer.model.behaviour import VALUE, Behaviour, Identity
from agent_seer.model.profile import (
    Concept,
    Fact,
    Label,
    Origin,
    Parameter,
    Phrase,
    Profile,
    Template,
)
from agent_seer.model.tool import Tool
from agent_seer.profile.askable import askable, ruled_asks
from agent_seer.profile.conditions import fits, suffices
from agent_seer.profile.duties import Duties
from agent_seer.profile.example_calls import example_calls
from agent_seer.profile.fields import Fields
from agent_seer.profile.headings import Heading
from agent_seer.profile.holes import Holes
from agent_seer.profile.lexicon import Lexicon, code_names
from agent_seer.profile.lookups import sought_by, with_lookups
from agent_seer.profile.own_phrases import OwnPhrases, fixed_words, names_in
from agent_seer.profile.parameters import Parameters
from agent_seer.profile.phrases import Phraser
from agent_seer.profile.records import Records
from agent_seer.profile.relations import places, relations
from agent_seer.profile.responses import fake_of
from agent_seer.profile.results import label_of, state_of
from agent_seer.profile.states import States
from agent_seer.profile.usage import Usage
from agent_seer.schema import Node
from agent_seer.schema.walk import everywhere
from agent_seer.words import split_name

_Parameters = dict[str, dict[str | None, Parameter]]
_TOO_DEEP: Fact[Origin] = Fact("kind", "guessed", "it lies too deep in the arguments to be read")


class Drafter:
    def __init__(self, found: Mapping[Usage, Records], lexicon: Lexicon, language: str) -> None:
        self._lexicon, self._language = lexicon, language
        behaviours = {usage: it.behaviour for usage, it in found.items()}
        self._parameters = Parameters(lexicon, behaviours)
        self.fields = Fields(self._parameters)
        self._duties = Duties(behaviours, self.fields)
        self._states = States(behaviours, self.fields)
        self._sought_by = sought_by(found, self._parameters)
        tools = (usage.tool for usage in found if not usage.mode)
        self._inputs = {it.name: Node(everywhere(it.parameters, _without_prose)) for it in tools}
        effects = ((usage.tool.name, it.effect) for usage, it in found.items())
        self._writes = {name for name, it in effects if it.value != "read" and not it.is_guess}

    def draft(
        self, usage: Usage, heading: Heading, found: Records
    ) -> tuple[Profile, list[Fact[Phrase]]]:
        """All that needs no other tool's profile, and the phrases to choose from."""
        tool, lexicon, mode = usage.tool, self._lexicon, usage.mode
        language = self._language_of(tool)
        parameters = self._read_parameters(usage, found.behaviour, language)
        first = _first_shapes(parameters)
        told = {it.kind.name for at, it in first.items() if at[1:] in usage.required}
        is_record = found.behaviour.key in found.behaviour.identifiers
        held = self._sought_by.get(found.behaviour.entity, ()) if is_record else ()
        found = with_lookups(usage, heading, found, told, held, self._parameters)
        objects = list(places(usage, heading, found.behaviour, parameters, lexicon))
        kept_to = tuple(it for place in objects for it in relations(place))
        traits = frozenset(self._traits(usage, heading, found.behaviour))
        presumes, leaves = self._states.of(usage, heading, found.behaviour)
        behaviour = replace(
            found.behaviour,
            relations=kept_to,
            duties=self._duties.of(usage, heading, found.behaviour, first),
            presumes=presumes,
            leaves=leaves,
            is_narrow="narrow" in traits and found.behaviour.effect == "read",
        )
        for place in objects:
            for field, parameter in place.optional.values():
                _amend(parameters, field.at, fits=fits(place, field, parameter))
        wrappers = {"", *(at for at, it in first.items() if it.role.value == "wrapper")}
        outer = {at: it for at, it in first.items() if parent(at.removesuffix("/*")) in wrappers}
        shaped = {it.at.removesuffix("/*") for it in usage.fields if it.node.type == "object"}
        holes = Holes(behaviour, {at: it for at, it in outer.items() if at not in shaped}, lexicon)
        grammar = self._parameters.grammar(language)
        phrases = list(Phraser(usage, heading, behaviour, holes, grammar).candidates())
        rule = lexicon.rules.tool(tool.name, usage.mode_name)
        result = tool.outputs if behaviour.text_at else tool.result_shape(behaviour)
        labels = dict(self._labels(usage, behaviour, result, language)) if result else {}
        prepared = partial(OwnPhrases(grammar).of_call, parameters=first, holes=holes)
        keys, own = lexicon.rules.keys(tool.name, usage.mode_name, "phrase"), None
        if written := in_language(rule.get("phrase"), language):
            own = prepared(Template(written, keys, tuple(rule.get("implies", ()))))
        _settle_labels(parameters, own)
        asks = ruled_asks(usage, result, grammar)
        if asks is None and result and not behaviour.text_at:
            asks = askable(behaviour, result, labels, phrases[0].value, self.fields, grammar)
        looked_up = {
            at: Fact(Identity(it.kind.name, VALUE), "inferred", it.origin.rule)
            for at, it in outer.items()
            if it.kind.found
        }
        profile = Profile(
            tool.name,
            language,
            self._inputs[tool.name],
            behaviour,
            grammar.translated(tuple((behaviour.entity or "").split())),
            found.effect,
            phrases[0],
            own,
            parameters,
            Parameter(language, Concept(), _TOO_DEEP),
            suffices(objects, self._writes),
            result=result,
            outputs=tool.outputs,
            provided={it.field.at: it.fact for it in found.given},
            labels=labels,
            askable=asks or (),
            has_asks="asks" in rule,
            answers=_answers(behaviour, first, rule),
            fake=fake_of(tool, lexicon.rules),
            takes=looked_up | found.named,
            sources={
                it.at: tuple(code_names(it.description))
                for it in usage.fields
                if it.at in found.named
            },
            declared_links=tool.declared_links,
            state=state_of(result, lexicon) if result else None,
            traits=traits,
            preconditions=tuple(rule.get("preconditions", ())),
            ruled=frozenset((it.at, it.keyword) for it in tool.inferred if it.by_rule),
            left_out=tool.left_out,
            examples=tuple(example_calls(tool, lexicon.rules, language, prepared)),
            max_rows=rule.get("max_rows"),
            faults={k: it for k, it in rule.get("errors", {}).items() if k != "missing"},
            sort=" ".join(heading.noun),
            switch=tool.switch,
            mode=mode.value if mode else None,
            allowed=mode.allowed if mode else (),
            required=mode.required if mode else (),
        )
        return profile, phrases

    def _read_parameters(self, usage: Usage, behaviour: Behaviour, language: str) -> _Parameters:
        parameters: _Parameters = {}
        for field in usage.fields:
            if field.node.type not in parameters.setdefault(field.at, {}):
                read = self._parameters.read(usage, behaviour, field, language)
                parameters[field.at][field.node.type] = read
        # A request can't tell two parameters apart by one label.
        first = _first_shapes(parameters)
        labels = {at: it.label for at, it in first.items() if not at.endswith("/*")}
        phrased = {at: any(it.phrase for it in parameters[at].values()) for at in labels}
        uses = Counter((parent(at), it.value) for at, it in labels.items())
        for at, label in labels.items():
            if uses[parent(at), label.value] > 1 and label.basis != "stated" and not phrased[at]:
                _amend(
                    parameters, at, label=Fact(label.value, "guessed", "another has the same label")
                )
        return parameters

    def _language_of(self, tool: Tool) -> str:
        """That of the user's phrase for it, or else of its description."""
        if self._language != "auto":
            return self._language
        phrase = self._lexicon.rules.tool(tool.name).get("phrase")
        words = fixed_words(phrase) if isinstance(phrase, str) else ""
        opening = self._lexicon.first_sentence(tool.description or tool.title)
        return self._lexicon.inflection.language_of(words or opening)

    def _labels(
        self, usage: Usage, behaviour: Behaviour, result: Node, language: str
    ) -> Iterator[tuple[str, Label]]:
        grammar, rules = self._parameters.grammar(language), self._lexicon.rules

        def label(at: str) -> Label:
            words = split_name(name_at(at))
            return Label(at, grammar.said(words), words[-1] * (words[-1] in ("name", "title")))

        for key in reversed([it.at for it in behaviour.provides if it.own]):
            if name := label_of(result, parent(key), key, self._lexicon):
                yield parent(key), label(child("", name))
        if at := rules.tool(usage.tool.name, usage.mode_name).get("known_by"):
            at = starred(at)
            item = at[: at.find("*") + 1]
            if not (item and result.at(at) and name_at(at[len(item) :])):
                place = rules.place(*rules.keys(usage.tool.name, usage.mode_name, "known_by"))
                mend = "Point into its `response` or its output schema, as /items/*/title."
                raise SeerError(f"no listed record has {at}", place=place, mend=mend)
            yield item, label(at[len(item) :])

    def _traits(self, usage: Usage, heading: Heading, behaviour: Behaviour) -> Iterator[str]:
        lexicon, related = self._lexicon, self._lexicon.rules.section("related")
        nouns = lexicon.nouns(" ".join(heading.words))
        traits = {
            "ends": heading.verb in lexicon["ending"],
            "revives": heading.verb in lexicon["reviving"],
            "deprecated": usage.tool.annotations.get("deprecated")
            or lexicon.says("deprecated", usage.description[:200]),
            "narrow": " ".join(nouns).removeprefix("all ") != " ".join(heading.noun[-1:]),
            "tells the time": lexicon.says("tells_the_time", " ".join(lexicon.name_of(usage.tool))),
            "finds a person": behaviour.effect == "read"
            and behaviour.entity in lexicon.rules.section("grading")["people"],
            "occasion": not {*nouns}.isdisjoint(related["occasions"]),
            "follow-up": not {*nouns[-1:]}.isdisjoint(related["follow_ups"]),
        }
        return (name for name, holds in traits.items() if holds)


def _answers(
    behaviour: Behaviour, parameters: Mapping[str, Parameter], rule: Mapping[str, Json]
) -> Fact[bool]:
    """An agent can't check a made-up distance between two places, but it can a made-up sum."""
    is_of_the_world = any(it.identity or it.kind.found for it in parameters.values())
    if behaviour.action != "compute" or is_of_the_world or {"fake", "response"} & rule.keys():
        return Fact(True, "stated", "")
    return Fact(True, "guessed", "it works its result out, and the simulated one is made up")


def _settle_labels(parameters: _Parameters, own: Template | None) -> None:
    """What a phrase says needs no label."""
    first = _first_shapes(parameters)
    phrases = {at: it.phrase for at, it in first.items() if it.phrase} | ({"": own} if own else {})
    named = {
        at: names_in(it.source).union(*(n.split(".") for n in it.implies))
        for at, it in phrases.items()
    }
    for at, label in ((at, it.label) for at, it in first.items() if it.label.is_guess):
        if any(is_within(at, outer) and name_at(at) in names for outer, names in named.items()):
            _amend(parameters, at, label=Fact(label.value, "inferred", "a phrase says it"))


def _first_shapes(parameters: _Parameters) -> dict[str, Parameter]:
    return {at: next(iter(shapes.values())) for at, shapes in parameters.items()}


def _amend(parameters: _Parameters, at: str, **facts: Json) -> None:
    parameters[at] = {key: replace(it, **facts) for key, it in parameters[at].items()}


def _without_prose(schema: JsonObject) -> JsonObject:
    return {keyword: it for keyword, it in schema.items() if keyword != "description"}
