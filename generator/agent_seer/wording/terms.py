"""The words for one parameter: its label, its role, its unit."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache

from agent_seer.arguments.concepts import PAGING
from agent_seer.arguments.slot import Slot
from agent_seer.config.rules import Rules
from agent_seer.wording.abbreviations import written_out
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates

_LONGEST_LABEL = 24
_INITIALS = re.compile("[A-Z]{2,5}")
_BOUNDS = {"from": "gte", "to": "lte"}


@dataclass(frozen=True, eq=False)
class Term:
    """How a parameter is spoken of."""

    label: str
    #: Its name's English words.
    words: str
    #: The key of its phrase in phrases.yaml, if its name and value show one.
    role: str
    #: For an identifier, what it names; and whether the name says no more than that.
    noun: str
    entity: str
    is_reference: bool
    #: What a tool's phrase may call it, best first.
    mentions: tuple[str, ...]
    #: Its label without the words for how a record is identified: "parent task".
    thing: str = ""
    #: Its name gives the record a part to play, as `billing_contact_id` does.
    is_qualified: bool = False
    #: What its numbers count: "seconds".
    unit: str = ""
    #: In a list, it would say how to give the records and not which.
    is_setting: bool = False
    #: The `composites` that it could be a part of: each with the parts' stem, and its place.
    composites: tuple[tuple[str, str, int], ...] = ()
    #: The label of the object that it is a field of, where its own label holds that.
    holder: str = ""
    #: For a filter, the key in `operators` that its name ends with: "not" for `tags_not`.
    operator: str = ""
    #: Its label states another argument, and so has to be said.
    is_keyed: bool = False


class Terms:
    def __init__(
        self,
        rules: Rules,
        grammar: Grammar,
        templates: Templates,
        locating: Container[str],
    ) -> None:
        self._grammar = grammar
        self._templates = templates
        self._locating = locating
        self._roles = [*rules.section("roles").items()][::-1]
        self._role_names = [re.compile(rule.get("names", ".*")) for _, rule in self._roles]
        self._composites = [
            (label, index, part, rule.get("dates", False))
            for label, rule in grammar.table("composites").items()
            for index, part in enumerate(rule["parts"])
        ]
        self._part_names = [re.compile(part) for _, _, part, _ in self._composites]
        self._operators = [*map(re.compile, grammar.operators.values())]
        self.of = cache(self._of)
        self._role_by = cache(self._first_role)
        self._parts_of = cache(self._composite_parts)

    def _of(self, slot: Slot, entity: str) -> Term:
        grammar = self._grammar
        singular = grammar.words.singular
        # Of a long dotted path, the last part says the most.
        said = slot.name.rpartition(".")[2] if len(slot.name) > _LONGEST_LABEL else slot.name
        words = grammar.expanded(slot.reading or grammar.name_holders.sub("", said)) or [slot.name]
        if not self._role(slot, " ".join(words)):
            words = written_out(words, slot.description, grammar)
        words = _with_bound(slot, self._with_owner(slot, words, entity))
        whole = " ".join(words)
        operator, words = self._operator(slot, words)
        own = entity.split()
        trimmed = " ".join([word for word in words if singular(word) not in own] or words)
        stem = [singular(word) for word in words if singular(word) not in grammar.attributes]
        if slot.role == "file" and slot.name in self._locating and not slot.identity:
            stem = named = ["file"]
        else:
            named = self._named_by(slot, words, stem, own)
        if named and self._is_sort_of_id(words, stem):
            stem = []
        # `issue_number` only names a record; `parent_id` says what it is to the call.
        qualifiers = {*stem} - {*named} if slot.identity else {*stem[:-1]}
        # An `app_id` that says where is "app 7", though its entity be "application".
        is_alias = slot.name in self._locating and words != stem
        is_alias = is_alias and not {*stem[-1:]} <= {*named, *grammar.table("vague_nouns")}
        is_named = is_alias or {*stem[-1:]} <= {*named}
        # In `/subscriptions/{sub_id}` the word is only the entity's, cut short.
        is_cut = len(stem) == 1 and stem[0] in grammar.relations and entity.startswith(stem[0])
        if is_alias and is_cut and named:
            qualifiers, stem = set(), named
        is_reference = bool(named) and is_named and not grammar.relations & qualifiers
        unit, unitless = self._unit(slot, words)
        role = self._role(slot, trimmed)
        # The tool's own noun is a part of these: `base_branch`, `forecast_days`.
        if (in_full := self._role(slot, " ".join(words))) in ("from", "ahead"):
            role = in_full
        label = self._label(slot, unitless, own if slot.looks_back else [], role)
        if is_reference:
            nouns = self._record_nouns(stem, named)
        else:
            nouns = self._value_nouns(
                slot, [words, [*stem, *named], stem * bool(named), [trimmed]], entity
            )
        if slot.role == "selector" or not grammar.relations & {*stem}:
            nouns += grammar.table("also_called").get(slot.concept.name, [])
        nouns += [label] * (not grammar.verbs)
        # The `branch` of a tool that creates a branch is the new record's name.
        is_own = not named and words in (stem, [*stem, "name"]) and stem == own[-len(stem) :]
        is_own = is_own and grammar.words.is_countable(" ".join(stem))
        is_text = slot.node.type == "string" and not slot.node.choices
        is_address = slot.concept.synthetic and not slot.role
        if is_own and is_text and not is_address and slot.role in ("name", "tags", ""):
            role = "name"
        if words == ["name"] and grammar.verbs and label != "name":
            role, nouns = "", [label, label.split()[-1]]
        name = " ".join(words)
        noun = self._noun(named if is_reference and not is_alias else stem or words, label)
        if (
            _INITIALS.fullmatch(slot.name)
            and not grammar.knows(name)
            and slot.name in slot.description
        ):
            label = noun = slot.name
        return Term(
            label=label,
            words=name,
            thing=self._without_attributes(label) if named else label,
            is_qualified=is_reference
            and not is_alias
            and bool(slot.identity and qualifiers - {*own}),
            unit=unit,
            is_setting=grammar.finds("settings", name),
            composites=self._parts_of(whole, bool(slot.moment_form)),
            role=role,
            operator=operator,
            noun=noun,
            entity=" ".join(named),
            is_reference=is_reference,
            mentions=tuple(dict.fromkeys(nouns)),
        )

    def _without_attributes(self, label: str) -> str:
        """The "parent task" of "parent task ID"."""
        grammar, words = self._grammar, label.split()
        while words[1:] and grammar.words.singular(words[-1].lower()) in grammar.attributes:
            if words[-2] in grammar.table("conjunctions"):
                break
            words.pop()
        return " ".join(words)

    def _noun(self, words: list[str], label: str) -> str:
        """Where a language's glossary lacks a word, the description may have given it."""
        grammar = self._grammar
        noun = grammar.translated(" ".join(words))
        described = grammar.pattern("id_words").sub("", label)
        is_better = described != label and not re.search("[A-Za-z]", described)
        return described if described and is_better and re.search("[a-z]", noun) else noun

    def _composite_parts(self, name: str, is_date: bool) -> tuple[tuple[str, str, int], ...]:
        parts = []
        for place, pattern in enumerate(self._part_names):
            label, index, _, dates = self._composites[place]
            if dates == is_date and (found := pattern.fullmatch(name)):
                parts.append((label, (found.groupdict().get("stem") or "").strip(), index))
        return tuple(parts)

    def _operator(self, slot: Slot, words: list[str]) -> tuple[str, list[str]]:
        """How a filter compares, and the name's other words. Dates have roles of their own."""
        if slot.looks_back and not slot.moment_form and slot.node.type != "boolean":
            name = " ".join(words)
            for place, pattern in enumerate(self._operators):
                if found := pattern.fullmatch(name):
                    operator = [*self._grammar.operators][place]
                    return operator, " ".join(filter(None, found.groups())).split()
        return "", words

    def _with_owner(self, slot: Slot, words: list[str], entity: str) -> list[str]:
        """A bare `code` that is described as the "Project code" is a `project_code`."""
        grammar = self._grammar
        if len(words) > 1 or words[0] not in grammar.attributes or slot.identity:
            return words
        found = grammar.pattern("described_owner").match(slot.description)
        owner = " ".join(filter(None, found.groups())).lower().split()[-1:] if found else []
        is_home = owner and owner[0] in grammar.table("homes") and owner[0] not in entity
        return [*owner, *words] if is_home else words

    def _is_sort_of_id(self, words: list[str], stem: list[str]) -> bool:
        return words != stem and bool(
            self._grammar.pattern("sorts_of_id").fullmatch(" ".join(stem))
        )

    def _named_by(self, slot: Slot, words: list[str], stem: list[str], own: list[str]) -> list[str]:
        """The entity's words. An id shows them by itself, even where no other tool has it."""
        if self._is_sort_of_id(words, stem) and not (slot.identity and slot.name in self._locating):
            return []
        if slot.identity:
            named = slot.identity.entity.split()
            # A `task_list_id` names no task.
            return stem if named[-1] in stem[:-1] and slot.name in self._locating else named
        is_text = slot.node.type == "string" and not (slot.node.choices or slot.is_held)
        is_home = stem[-1:] != own[-1:] and {*stem[-1:]} & {*self._grammar.table("homes")}
        if is_text and is_home and words[-1] != "path":
            return stem
        is_id = slot.is_opaque and words[-1] in ("id", "ids") and not slot.is_held
        return stem if is_id and not self._grammar.relations.issuperset(stem) else []

    def _record_nouns(self, stem: list[str], named: list[str]) -> list[str]:
        """Each ending of the parameter's noun and of its entity, longest first."""
        grammar = self._grammar
        endings = (" ".join(it[start:]) for it in (stem, named) for start in range(len(it)))
        nouns = [grammar.translated(it) for it in sorted(endings, key=len, reverse=True)]
        short = (it for it, long in grammar.abbreviations.items() if long in nouns)
        return [*nouns, *grammar.table("also_called").get(" ".join(named), []), *short]

    def _value_nouns(self, slot: Slot, forms: list[list[str]], entity: str) -> list[str]:
        """The forms of its name that a phrase could use. A bare "name" or "id" is too common."""
        grammar = self._grammar
        is_plain = not (slot.is_opaque or slot.role)
        return [
            grammar.translated(grammar.words.singular(noun))
            for noun in map(" ".join, forms)
            if noun and (is_plain or noun == entity or noun not in grammar.attributes)
        ]

    def _role(self, slot: Slot, name: str) -> str:
        holds = "moment" if slot.moment_form else slot.role
        if holds in PAGING and not all(
            str(it).isdecimal() for it in slot.node.choices or slot.examples
        ):
            holds = ""  # A page size may be A4.
        directions = self._grammar.in_specs("directions")
        if slot.node.choices and all(directions.fullmatch(str(it)) for it in slot.node.choices):
            return "direction"
        if holds == "direction" and len(slot.node.choices) > 2:
            return "sort"
        return self._role_by(holds, name)

    def _first_role(self, holds: str, name: str) -> str:
        for place, pattern in enumerate(self._role_names):
            role, rule = self._roles[place]
            held = rule.get("holds")
            if (held is None or holds in held) and pattern.fullmatch(name):
                return str(role)
        return ""

    def _unit(self, slot: Slot, words: list[str]) -> tuple[str, list[str]]:
        """A number's unit, by its name or description; and the name's other words."""
        grammar = self._grammar
        units = grammar.table("units")
        if slot.node.type not in ("integer", "number") or slot.moment_form or slot.is_opaque:
            return "", words
        if slot.concept.name in grammar.table("scaled_sums"):
            return "", [word for word in words if word not in (*units, "in")] or ["amount"]
        named = grammar.pattern("named_units").fullmatch(" ".join(words))
        if named and named["unit"] in units:
            return units[named["unit"]], named["words"].split()
        stated = grammar.pattern("stated_units").finditer(slot.description[:120])
        known = (slot.concept.name, *(it["unit"].lower() for it in stated))
        unit = next((units[key] for key in known if key in units), "")
        return ("" if unit in words else unit), words

    def _label(self, slot: Slot, words: list[str], own: list[str], role: str) -> str:
        """The name's words, or the description's where the name is foreign, terse or wrong."""
        grammar = self._grammar
        name, is_foreign = " ".join(words), not grammar.verbs
        is_wrong = name == "name" and not grammar.pattern("names_a_name").search(slot.description)
        if name in ("from", "to") and slot.concept.has_a_form and slot.concept.synthetic:
            name = grammar.table("ends_of_a_message").get(name, name)
        is_wrong |= name in ("from", "to") and slot.node.type in ("integer", "number")
        if is_foreign or is_wrong or grammar.pattern("terse_names").fullmatch(name):
            opening = grammar.pattern("label_ends").split(slot.description.strip())[0]
            opening = grammar.pattern("label_openings").sub("", opening).strip()
            native = grammar.words.language_of(opening) == grammar.language
            native = native and (is_foreign or opening.isascii())
            if opening and native and len(opening) <= _LONGEST_LABEL // (2 if is_foreign else 1):
                if is_foreign:
                    return grammar.rewritten(opening, "label_rewrites")
                return grammar.translated(opening.lower())
        owner = grammar.pattern("name_of").match(slot.description) if name == "name" else None
        if (
            owner
            and own
            and not slot.identity
            and grammar.words.singular(owner["noun"].lower()) not in own
        ):
            name = f"{owner['noun'].lower()} name"
        label = grammar.translated(grammar.rewritten(name, "label_rewrites"))
        is_noun = slot.node.type != "boolean" and not role.startswith(("adding", "by "))
        is_odd = is_noun and grammar.is_all("odd_labels", label)
        if not is_odd:
            return label
        is_number = slot.node.type in ("integer", "number")
        return self._templates.word(
            "odd label", label=label, is_number=is_number, is_moment=bool(slot.moment_form)
        )


def _with_bound(slot: Slot, words: list[str]) -> list[str]:
    """A filter's `price_from` is its least price."""
    is_number = slot.node.type in ("integer", "number") and not (slot.moment_form or slot.is_opaque)
    if is_number and slot.looks_back and words[1:] and words[-1] in _BOUNDS:
        return [*words[:-1], _BOUNDS[words[-1]]]
    return words
