"""The facts about each place in a tool's arguments, and about the fields of results."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from agent_seer.config.rules import in_language
from agent_seer.jsondata import Json, child, digest, dotted, listed
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.profile import Concept, Fact, Parameter, Template
from agent_seer.model.tool import CREDENTIAL, Tool
from agent_seer.profile.concepts import Clues
from agent_seer.profile.labels import Grammar
from agent_seer.profile.lexicon import Lexicon, plain
from agent_seer.profile.meanings import Meanings, prose_of
from agent_seer.profile.origins import Evidence, is_moment, origin_of
from agent_seer.profile.own_phrases import OwnPhrases
from agent_seer.profile.parameter_rules import ParameterRules, words_of_choices
from agent_seer.profile.usage import Field, Usage
from agent_seer.schema import Node
from agent_seer.words import split_name

_Rule = Mapping[str, Json]
_HEADER = re.compile(r"[xX]-.*|[A-Z][a-z]+(?:-[A-Z][A-Za-z]+)+")
_HOLDS = {"string": "text", "integer": "number", "boolean": "flag", "array": "list"}


class Parameters:
    def __init__(self, lexicon: Lexicon, behaviours: Mapping[Usage, Behaviour] = {}) -> None:
        self.lexicon, self._meanings = lexicon, Meanings(lexicon, behaviours)
        self._rules = ParameterRules(lexicon.rules, behaviours)
        self.concepts = self._meanings.concepts
        self.grammar = cache(lambda language: Grammar(language, lexicon))
        self._fields = cache(self._field)
        #: The ids that results give as UUIDs, so that a result can repeat one that it is given.
        self._uuids = {
            it.identity
            for usage, behaviour in behaviours.items()
            for it in behaviour.provides
            if it.own and usage.tool.outputs and (node := usage.tool.outputs.at(it.at))
            if node.keywords.get("format") == "uuid"
        }

    def read(self, usage: Usage, behaviour: Behaviour, field: Field, language: str) -> Parameter:
        tool, node, lexicon = usage.tool, field.node, self.lexicon
        rule = self._rules.of(usage, behaviour, field)
        prose = prose_of(tool, field, lexicon.rules)
        found = self._kind(tool, behaviour, field, prose, rule)
        kind = found.value if found else Concept()
        if "bare" in rule or "form" in rule:
            kind = replace(kind, bare=rule.get("bare", True))
        is_ambient = kind.env or CREDENTIAL in node.keywords or _HEADER.fullmatch(field.name)
        is_held = rule.get("env", bool(is_ambient) and not node.choices)
        evidence = Evidence(
            field,
            rule,
            found,
            self._meanings.examples(
                field,
                prose,
                "" if rule.get("ignore_prose") else tool.name,
                behaviour.identifiers.get(field.at),
            ),
            self._meanings.unread(tool, field, kind, prose),
            is_held,
            is_making=behaviour.action in ("create", "add", "act"),
            is_writing=behaviour.effect != "read",
            is_key=kind.role == "id" or lexicon.keyed(field.name)[1] not in ("", "name", "path"),
        )
        is_doubted = "doubt" in rule and node.choices and rule.keys().isdisjoint(("values", "fits"))
        fits = Fact(True, "stated", "a rule") if rule.get("fits") else Parameter.fits
        parameter = Parameter(
            language,
            kind,
            *origin_of(evidence),
            is_past=behaviour.effect == "read"
            and not lexicon.says("ahead", lexicon.first_sentence(tool.description)),
            is_filter=behaviour.effect == "read",
            identity=behaviour.identifiers.get(field.at),
            unlisted=self._unlisted(node),
            after="" if kind.aligned and "max" not in field.name.lower() else self._start_of(field),
            is_held=is_held,
            fits=Fact(True, "guessed", rule["doubt"]) if is_doubted else fits,
            match=rule.get("match", ""),
            is_ordered="array" in kind.types
            or bool(lexicon.says("ordered", f"{field.name} {prose}")),
            explains_null="null" in prose.lower(),
            likeness=digest([field.name, field.description or behaviour.entity or tool.name]),
        )
        return self._worded(parameter, usage, behaviour, field, rule)

    def _kind(
        self, tool: Tool, behaviour: Behaviour, field: Field, prose: str, rule: _Rule
    ) -> Fact[Concept] | None:
        if "kind" in rule:
            return Fact(self.concepts[rule["kind"]], "stated", "a rule")
        if CREDENTIAL in field.node.keywords and field.node.type in ("string", None):
            return Fact(self.concepts["secret"], "stated", "a security scheme")
        lexicon = self.lexicon
        owner = behaviour.entity or "" if lexicon.wraps(field.holder) else field.holder
        about = (tool.name, *tool.inputs.properties, lexicon.first_sentence(tool.description))
        domains = self._meanings.domains(" ".join(about))
        clues = Clues.of(
            field.name,
            field.node,
            description=prose,
            owner=owner,
            around=tool.name,
            domains=domains,
        )
        identity = behaviour.identifiers.get(field.at)
        if identity in self._uuids and field.node.type == "string" and not clues.format:
            clues = clues._replace(format="uuid")
        found = self._meanings.kind(clues, identity)
        is_shaped = not all(map(is_moment, listed(rule.get("form", []))))
        if is_shaped and (not found or found.value.generic or found.value.days):
            return Fact(self.concepts["id"], "inferred", "it has a form")
        if not found or found.basis == "stated" or field.at in behaviour.identifiers:
            return found
        # Any name will do only for what the call names, and a write's query is no search words.
        is_own = lexicon.keyed(field.name)[0] in ((), tuple((behaviour.entity or "").split()))
        is_named = is_own and behaviour.effect != "read"
        is_amiss = (found.value.name == "name" and not is_named) or (
            found.value.role == "query" and behaviour.effect != "read"
        )
        return Fact(replace(found.value, generic=True), *found[1:]) if is_amiss else found

    def _worded(
        self, parameter: Parameter, usage: Usage, behaviour: Behaviour, field: Field, rule: _Rule
    ) -> Parameter:
        grammar, identity = self.grammar(parameter.language), parameter.identity
        label = grammar.label(field, rule.get("label"), identity.entity if identity else "")
        if (
            dotted(field.at).count(".") > 1 + self.lexicon.wraps(field.top)
            and label.basis != "stated"
        ):
            label = Fact(label.value, "guessed", "a request can only spell out so deep a place")
        own = words_of_choices(rule, field.node, parameter.language)
        parameter = replace(
            parameter,
            label=label,
            noun=self._noun(field, identity, grammar, is_ruled="identifies" in rule),
            role=self._role(parameter, behaviour, field, rule),
            choices=Fact(grammar.choices(field.node) | own, "stated" if own else "inferred", ""),
        )
        if not (phrase := in_language(rule.get("phrase"), parameter.language)):
            return parameter
        keys = ("parameters", dotted(field.at), "phrase")
        written = Template(
            phrase,
            self.lexicon.rules.keys(usage.tool.name, usage.mode_name, *keys),
            tuple(f"{keys[1]}.{it}" for it in rule.get("implies", ())),
        )
        said = Fact(label.value, "inferred", "its phrase") if label.is_guess else label
        return replace(
            parameter, label=said, phrase=OwnPhrases(grammar).of_value(written, parameter)
        )

    def _role(
        self, parameter: Parameter, behaviour: Behaviour, field: Field, rule: _Rule
    ) -> Fact[str]:
        node, lexicon, kind = field.node, self.lexicon, parameter.kind
        if "role" in rule:
            return Fact(rule["role"], "stated", "a rule")
        is_whole = (
            lexicon.wraps(field.name)
            or " ".join(lexicon.bare(lexicon.nouns(field.name))) == behaviour.entity
        )
        if node.properties and is_whole and field.at == child("", field.name):
            return Fact("wrapper", "inferred", "an object that only wraps its fields")
        if in_language(rule.get("label"), parameter.language):
            return Fact("", "inferred", "it is said by its label")
        holds = "moment" if parameter.form else "choice" if node.choices else node.type or ""
        named = self.grammar(parameter.language).role(
            field, _HOLDS.get(holds, holds), behaviour.action or ""
        )
        return named or Fact(kind.role, "inferred", f"the concept {kind.name!r}")

    def _noun(
        self, field: Field, identity: Identity | None, grammar: Grammar, *, is_ruled: bool
    ) -> str:
        """Only where the name says no more than which record: not for `parent_id`."""
        if identity is None:
            return ""
        lexicon, words = self.lexicon, split_name("id" if field.name == "body_id" else field.name)
        noun = " ".join(lexicon.keyed(field.name)[0])
        is_plain = "".join(words[:1]) not in lexicon["qualifiers"] and noun in ("", identity.entity)
        return grammar.said(tuple(identity.entity.split())) if is_plain or is_ruled else ""

    def _start_of(self, field: Field) -> str:
        """The property that opens the range which this one closes."""
        if field.owner is None:
            return ""
        words, pairs = split_name(field.name), field.owner.keywords.get("x-ordered", ())
        starts = {
            (*words[:index], start, *words[index + 1 :])
            for start, ends in self.lexicon.rules.section("spans").items()
            for index, word in enumerate(words)
            if word in ends
        }
        alike = [it for it in field.owner.properties if split_name(it) in starts] if starts else []
        if words[:1] == ("total",):  # It is more than any of its parts.
            parts = (it for it in field.owner.properties if it != field.name)
            alike = [it for it in parts if words[1:] == split_name(it)[1:]]
        return str(next((low for low, high in pairs if high == field.name), "".join(alike[:1])))

    def _unlisted(self, node: Node) -> tuple[Json, ...]:
        choices, nouns = node.choices, self.lexicon.nouns
        if choices and all(type(it) is int and not node.title_of(it) for it in choices):
            return (max(choices) + 1,)
        listed = {" ".join(nouns(str(it))) for it in choices}
        families = self.lexicon.rules.section("unlisted").values() if listed else ()
        named = listed | {*map(str, choices)}
        offers = next((it["offer"] for it in families if len(named & {*it["beside"]}) > 1), ())
        offers = [it for it in offers if " ".join(nouns(it)) not in listed]
        return tuple(it.upper() if all(str(c).isupper() for c in choices) else it for it in offers)

    def field(
        self, name: str, node: Node, entity: str, identity: Identity | None, language: str
    ) -> Parameter:
        """A field of a result."""
        return self._fields(name, node, entity, identity, language)

    def _field(
        self, name: str, node: Node, entity: str, identity: Identity | None, language: str
    ) -> Parameter:
        field, prose = Field("", name, node, node.description), plain(node.description)
        kind = self._meanings.kind(Clues.of(name, node, description=prose, owner=entity), identity)
        reading = origin_of(Evidence(field, {}, kind, self._meanings.examples(field, prose), ""))
        concept = kind.value if kind else Concept()
        return Parameter(language, concept, *reading, is_past=True, identity=identity)
