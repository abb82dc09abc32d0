"""Makes the slots of arguments and of results' fields, from all that the spec says of them."""

import html
import json
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from functools import cache

from agent_seer.arguments.clues import clues_at, holding
from agent_seer.arguments.concepts import Concept
from agent_seer.arguments.domains import Domains
from agent_seer.arguments.lexicon import Clues, Lexicon
from agent_seer.arguments.readings import Readings
from agent_seer.arguments.shapes import is_uuid
from agent_seer.arguments.shown import Shown
from agent_seer.arguments.slot import Slot
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, name_at, parent, parts, starred
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.words import Words, split_name

_OF_ANYTHING = ("title", "description")
#: Roles whose examples suit only the tool that gives them.
_OF_ONE_TOOL = ("fields", "file", "output")
_ANY_JSON = ("json text", "stated json")
#: The concepts of the fields of one operation of a JSON Patch.
_PATCH = {"op": "patch operation", "path": "patch target"}
#: With its semicolon, since the `&reg` of `&region=` is none.
_ENTITY = re.compile(r"&#?\w+;")
_TEXT = Node({"type": "string"})


class Slots:
    """Makes each slot once."""

    def __init__(
        self,
        rules: Rules,
        words: Words,
        language: str = "auto",
        tools: Iterable[Tool] = (),
        lexicon: Lexicon | None = None,
    ) -> None:
        self.rules = rules
        self.words = words
        self.lexicon = lexicon or Lexicon(rules, words)
        self._language = language
        #: The tool and dotted name of each argument's slot.
        self.parameters: dict[Slot, tuple[str, str]] = {}
        self._tools = tuple(tools)
        self._domains = Domains(rules, self.lexicon, self._tools)
        self._shown = Shown(rules, self.lexicon, self._tools)
        self._readings = Readings(rules, words, self._tools)
        self.keys_of = cache(self._keys_of)
        self.main_key = cache(self._main_key)
        self._made: dict[tuple[Json, ...], Slot] = {}

    def language_of(self, tool: Tool) -> str:
        if self._language != "auto":
            return self._language
        return self.words.language_of(tool.description or tool.title)

    def parameter(self, tool: Tool, behaviour: Behaviour, pointer: str, node: Node) -> Slot:
        """The slot of an argument."""
        if slot := self._made.get((node, id(behaviour), pointer)):
            return slot
        key = (node, id(behaviour), starred(pointer))
        if key not in self._made:
            pattern = starred(pointer)
            rule = {
                **self._implied_rule(tool, behaviour),
                **self.rules.parameter(tool.name, pointer),
            }
            self._made[key] = self._parameter(tool, behaviour, pattern, node, rule)
            dotted = ".".join(name for name in parts(pattern) if name != "*")
            self._check_values(tool, pattern, dotted)
            self.parameters[self._made[key]] = (tool.name, dotted)
        self._made[node, id(behaviour), pointer] = self._made[key]
        return self._made[key]

    def is_guess(self, tool: Tool, behaviour: Behaviour, pointer: str, node: Node) -> bool:
        """Would an argument, or the items of a list, get only a guessed value?"""
        if node.branches:
            return all(self.is_guess(tool, behaviour, pointer, it) for it in node.branches)
        slot = self.parameter(tool, behaviour, pointer, node)
        if node.type != "array" or pointer.endswith("/*/*"):
            return slot.is_guess
        is_whole = "values" in slot.rule or "array" in slot.concept.types
        return not is_whole and self.is_guess(tool, behaviour, f"{pointer}/*", node.items)

    def _parameter(
        self, tool: Tool, behaviour: Behaviour, pattern: str, node: Node, rule: Mapping[str, Json]
    ) -> Slot:
        # An array's items are described, and given examples, on the array.
        place = re.sub(r"(/\*)+$", "", pattern)
        name, holder = name_at(pattern), tool.inputs.at(place) or node
        outer = name_at(parent(place))
        around = holding(tool.inputs.at(parent(place)) or node, name) if outer else tool.inputs
        clues = clues_at(
            self.lexicon, self._domains, tool, behaviour.entity or "", place, (node, holder, around)
        )
        description = clues.description
        reading = (
            self._readings.parted(tool, name, description)
            if outer
            else self._readings.of(tool, behaviour.entity or "", name, holder, description)
        )
        clues = clues._replace(name=reading or clues.name)
        identity, language = behaviour.identifiers.get(pattern), self.language_of(tool)
        concept = self._of_argument(tool, behaviour, clues, identity, "" if outer else name)
        if concept.name == name.lower() == "name" and "email" in map(str.lower, around.properties):
            concept = self.lexicon.get("person")
        if name in _PATCH and around.properties.keys() >= {*_PATCH, "value"}:
            concept = self.lexicon.get(_PATCH[name])
        prose = _ENTITY.sub(lambda it: html.unescape(it[0]), _unasked(description, name))
        examples = self._shown.beside((node, holder), prose, concept, language)
        # A description may quote the names of the parameters beside it.
        if not concept.is_guess:  # "A reference (e.g. branch)" names a sort of value.
            examples = tuple(it for it in examples if it not in concept.names)
        examples = _without([f"New {behaviour.entity}".title()], examples)
        if concept.role in ("", "id"):
            examples = _without(around.properties, examples)
        if not (examples or node.choices or node.type in ("array", "boolean")):
            is_telling = len(split_name(name)) > 1
            if is_telling or (not outer and (concept.is_term or concept.role == "query")):
                examples = self._shown.in_tool(tool, name, node)
            if not examples and (is_telling or not outer):
                concept, examples = self._borrowed(tool, node, clues, concept, identity)
            is_general = concept.is_guess or concept.suits_anything
            if not examples and is_general and behaviour.effect == "read":
                examples = self._shown.in_result(tool, clues.name, node)
            examples = _without([it for it in around.properties if split_name(it)[1:]], examples)
        if not examples and concept.name in _ANY_JSON:
            examples = self._as_json(clues, language)
        if examples and not (concept.role == "id" or concept.env) and all(map(is_uuid, examples)):
            concept = self.lexicon.get("id")
        noun = self.lexicon.noun_of(clues)
        may_be_named = concept.role == "id" and node.type == "string"
        entity = identity.entity if identity else noun
        alias = self.lexicon.alias_of(clues, entity) if may_be_named else None
        is_read = behaviour.effect == "read"
        about = tool.description
        is_past = self.lexicon.is_past(clues, about, is_read=is_read) if concept.days else is_read
        if is_read and concept.days and self.lexicon.is_bygone(clues):
            is_past, days = True, concept.days_in_lists or self.lexicon.get("day").days_in_lists
            concept = replace(concept, days_in_lists=days)
        return Slot(
            name,
            node,
            description,
            language,
            concept,
            identity,
            rule,
            examples,
            is_read,
            noun,
            alias,
            is_past,
            self.lexicon.wants_several(name, clues.around),
            is_filter=is_read,
            thing=self._thing(clues, concept, identity),
            reading=reading,
        )

    def _of_argument(
        self, tool: Tool, behaviour: Behaviour, clues: Clues, identity: Identity | None, top: str
    ) -> Concept:
        """`top` is the parameter's name, unless it lies within an object."""
        concept = self._concept(clues, identity)
        if concept.name in _OF_ANYTHING and not top and behaviour.entity:
            # An object that explains nothing, such as `seo`, is a part of the tool's record.
            concept = self._concept(clues._replace(owner=behaviour.entity), identity)
        if concept.role == "upload" and top and f"{{{top}}}" in tool.operation:
            concept = self.lexicon.get("id")  # No file goes into a URL.
        if concept.name == "query" and behaviour.effect == "read":
            concept = self.lexicon.query_for(behaviour.entity or clues.around, clues.domains)
        if concept.role in ("page", "offset") and top in tool.inputs.required:
            concept = self.lexicon.get(f"first {concept.role}")
        return concept

    def _as_json(self, clues: Clues, language: str) -> tuple[Json, ...]:
        """Text that holds JSON gets what an object of its name would."""
        concept = self.lexicon.concept_of(clues._replace(json_type="object"))
        pool = concept.pool(language) if concept else ()
        return tuple(json.dumps(it, ensure_ascii=False) for it in pool)

    def _borrowed(
        self, tool: Tool, node: Node, clues: Clues, concept: Concept, identity: Identity | None
    ) -> tuple[Concept, tuple[Json, ...]]:
        """The concept and the examples of a parameter, given what its namesakes say."""
        lexicon, language = self.lexicon, self.language_of(tool)
        if concept.names_a_record and "name" not in f"{clues.name} {clues.description}".lower():
            others = self._shown.namesakes(tool, clues.name, anywhere=not concept.vague)
            if others and sum(lexicon.says_id(it.description) for it in others) * 2 >= len(others):
                as_id = lexicon.concept_of(clues._replace(name=f"{clues.name} id"))
                return as_id or concept, ()
        if concept.is_guess or (
            concept.is_term and concept.role not in _OF_ONE_TOOL and node.type != "object"
        ):
            is_generic = (
                concept.is_guess or concept.role or concept.of or lexicon.is_label(clues.name)
            )
            for other in self._shown.namesakes(tool, clues.name, anywhere=not is_generic):
                theirs = self._concept(clues._replace(description=other.description), identity)
                if not (concept.name or clues.description):
                    concept = theirs
                elif clues.description and not concept.is_guess and theirs is not concept:
                    continue
                inner = other.items if other.type == "array" else other
                choices = inner.choices if concept.is_guess else ()
                examples = self._shown.read.usable(choices, node) or self._shown.beside(
                    (node, other), other.description, concept, language
                )
                if examples:
                    return concept, examples
        return concept, ()

    def _check_values(self, tool: Tool, pattern: str, dotted: str) -> None:
        """A rule's values that can't be used would otherwise be passed over in silence."""
        values = self.rules.parameter(tool.name, pattern).get("values", ())
        node = tool.inputs.at(pattern.removesuffix("/*")) if values else None
        nodes = [node, node.items] if node and node.type == "array" else [node] if node else []
        if nodes and not any(it.accepts(value) for it in nodes for value in values):
            why = nodes[-1].errors(values[0])[0].message
            raise SeerError(
                f"{tool.name}.{dotted} accepts none of these values: {why}",
                place=self.rules.place("tools", tool.name, "parameters", dotted, "values"),
                mend="Give values that fit its schema; put digits that are text in quotes.",
            )

    def _implied_rule(self, tool: Tool, behaviour: Behaviour) -> dict[str, Json]:
        """An agent that logs in with a stored secret holds the rest of what that takes, too."""
        if behaviour.action != "login":
            return {}
        concepts = (
            self._concept(Clues(name, json_type=node.type), None)
            for name, node in tool.inputs.properties.items()
        )
        return {"env": True} if any(concept.env for concept in concepts) else {}

    def field(
        self, name: str, node: Node, owner: str, identity: Identity | None, language: str
    ) -> Slot:
        """The slot of a field in a result."""
        key = (node, name, owner, identity, language)
        if key not in self._made:
            clues = Clues(
                name,
                owner,
                description=node.description,
                json_type=node.type,
                format=str(node.keywords.get("format", "")),
                domains=self._domains.of_entity(identity.entity if identity else owner),
            )
            concept = self._concept(clues, identity)
            examples = self._shown.beside((node, node), node.description, concept, language)
            self._made[key] = Slot(
                name,
                node,
                node.description,
                language,
                concept,
                identity,
                {},
                examples,
                looks_back=True,
                noun=self.lexicon.noun_of(clues),
                is_past=True,
                thing=self._thing(clues, concept, identity),
            )
        return self._made[key]

    def named(self, slot: Slot, name: str) -> Slot:
        """The slot of a bare `value`, once the field beside it says of what."""
        key = (slot, name)
        if key not in self._made:
            concept = self.lexicon.concept_of(Clues(name, json_type=slot.node.type))
            is_known = concept and not (concept.env or concept.days or concept.named_by)
            self._made[key] = replace(slot, concept=concept) if concept and is_known else slot
        return self._made[key]

    def _keys_of(self, slot: Slot) -> list[Slot]:
        """The keys that a free-form object's description lists, where their values are known."""
        names = self._shown.read.keys_in(slot.description)
        node = slot.node.additional if slot.node.additional.type else Node({})
        keys = (self.field(it, node, slot.noun, None, slot.language) for it in names)
        is_counted = node.type in ("integer", "number")
        return [key for key in keys if (key.concept.name or is_counted) and not key.is_held]

    def _main_key(self, slot: Slot) -> Slot:
        """For a free-form object that nothing explains: what its name says it is, or a name."""
        own = self.field(slot.name, _TEXT, slot.noun, None, slot.language)
        concept = own.concept
        if concept.name and not (slot.concept.name or concept.vague or concept.env):
            word = "date" if concept.days else "name" if concept.role == "name" else ""
            return replace(own, name=word or self.lexicon.stems(concept.lineage[-1])[-1])
        owner = slot.noun if slot.concept.name else " ".join(self.lexicon.stems(slot.name))
        named = self.field("name", _TEXT, owner, None, slot.language)
        return replace(named, name="title") if named.role == "title" else named

    def _thing(self, clues: Clues, concept: Concept, identity: Identity | None) -> str:
        if not concept.is_called_after_things:
            return ""
        return self.lexicon.thing_of(Clues("", identity.entity) if identity else clues, concept)

    def _concept(self, clues: Clues, identity: Identity | None) -> Concept:
        own = self.lexicon.concept_of(clues)
        if not identity:
            return own or self.lexicon.get("")
        named = self.lexicon.concept_of(
            clues._replace(
                name=" ".join(identity),
                owner=identity.entity,
                around=f"{clues.around} {clues.owner} {clues.name}",
            )
        )
        if own and not own.vague and _says_more(own, named, clues, identity):
            return own
        if named and not named.env and not (named.vague and named.role == "number"):
            return named
        return self.lexicon.get("numeric id" if clues.json_type in ("integer", "number") else "id")


def _unasked(description: str, name: str) -> str:
    """With each sample query, such as `?sort=name`, cut down to the value that it gives."""
    if f"{name}=" not in description:
        return description
    sample = rf"`?(?:https?://[^\s`]*)?[?&]{re.escape(name)}=([^\s&`)]+)[^\s`)]*`?"
    return re.sub(sample, r"`\1`", description).replace(f"`{name}=", "`")


def _without(names: Container[str], examples: Iterable[Json]) -> tuple[Json, ...]:
    return tuple(it for it in examples if not (isinstance(it, str) and it in names))


def _says_more(own: Concept, named: Concept | None, clues: Clues, identity: Identity) -> bool:
    """Does a parameter's own concept go before that of the record which it names?"""
    if own.env:  # An agent doesn't hold the id of the very record that it is asked about.
        return identity.entity != clues.owner or identity.attribute != "id"
    if own.name in ("ordinal", "uuid") or own.like == "ordinal" or own.named_by:
        return True
    if identity.attribute == "id":
        return False
    if own.described and own.role != "id":
        return True
    is_exact = " ".join(split_name(clues.name)) in {*own.names} - {identity.attribute}
    return named is None or named.vague or (is_exact and own.name != "file")
