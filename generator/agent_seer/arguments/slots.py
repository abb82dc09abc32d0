"""A slot is a place that takes a value, with all that is known about what belongs there."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from agent_seer.arguments.concepts import Concept
from agent_seer.arguments.domains import Domains
from agent_seer.arguments.examples import Examples
from agent_seer.arguments.lexicon import Clues, Lexicon
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, name_at, parent, parts, starred
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.words import Words, split_name

_EXTENSION = re.compile(r"(?<![\w/*])\.[a-z]\w{1,4}\b")
_MOST_NAMESAKES = 8


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    node: Node
    description: str
    language: str
    concept: Concept
    identity: Identity | None
    #: The user's rule for this parameter.
    rule: Mapping[str, Json]
    examples: tuple[Json, ...]
    #: It filters or describes what has happened, so its dates lie in the past.
    looks_back: bool
    #: What the value is of: `issue` for `issueUrl`, and for the `url` of an issue.
    noun: str = ""
    #: For an id, the concept of a name that may be given in its place.
    alias: Concept | None = None

    @cached_property
    def role(self) -> str:
        return self.concept.role

    @cached_property
    def is_held(self) -> bool:
        """Would a real agent hold the value already, so that no user would type it?"""
        is_held = self.concept.env or self.name[:2] in ("x-", "X-")
        return bool(self.rule.get("env", is_held and not self.node.choices))

    @property
    def is_opaque(self) -> bool:
        """Is the value an id, which tells a person nothing and must not be guessable?"""
        return self.role == "id"

    @cached_property
    def moment_form(self) -> str:
        """`date`, `date-time`, `time`, `seconds`, `milliseconds`, a strftime format or nothing."""
        keywords = self.node.keywords
        if "x-date-format" in keywords:
            return str(keywords["x-date-format"])
        if keywords.get("format") in ("date", "date-time", "time"):
            return str(keywords["format"])
        if not self.concept.days or self.node.choices:
            return ""
        if self.node.type in ("integer", "number"):
            return "milliseconds" if self.concept.role == "milliseconds" else "seconds"
        is_day = self.role in ("day", "month") or "date" in split_name(self.name)
        return "date" if is_day else "date-time"

    @property
    def is_unknown(self) -> bool:
        """Does nothing say what a good value would be?"""
        return not (self.concept.name or self.examples or "values" in self.rule)


class Slots:
    """Makes each slot once."""

    def __init__(
        self, rules: Rules, words: Words, language: str = "auto", tools: Iterable[Tool] = ()
    ) -> None:
        self.rules = rules
        self.words = words
        self.lexicon = Lexicon(rules, words)
        self._language = language
        self._examples = Examples(rules)
        #: The tool and dotted name of each argument's slot.
        self.parameters: dict[Slot, tuple[str, str]] = {}
        self._tools = tuple(tools)
        self._domains = Domains(rules, self.lexicon, self._tools)
        self._keys: dict[Slot, list[Slot]] = {}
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

    def _parameter(
        self, tool: Tool, behaviour: Behaviour, pattern: str, node: Node, rule: Mapping[str, Json]
    ) -> Slot:
        # An array's items are described, and given examples, on the array.
        place = re.sub(r"(/\*)+$", "", pattern)
        name, holder = name_at(pattern), tool.inputs.at(place) or node
        description = node.description or holder.description
        outer = name_at(parent(place))
        entity = behaviour.entity or ""
        is_wrapper = self.lexicon.is_wrapper(outer, is_list=parent(place).endswith("*"))
        format = str(node.keywords.get("format", ""))
        if format == "binary" and any(map(_is_plain_text, holder.branches)):
            format = ""  # Where bytes or text will do, a person gives text.
        clues = Clues(
            name,
            owner=entity if is_wrapper else outer,
            around=f"{tool.name} {entity}",
            description=description,
            json_type=node.type,
            format=format,
            domains=self._domains.of_tool(tool),
        )
        identity, language = behaviour.identifiers.get(pattern), self.language_of(tool)
        concept = self._concept(clues, identity)
        if concept.role == "page" and not outer and name in tool.inputs.required:
            concept = self.lexicon.get("first page")
        examples = self._shown(clues, concept, (node, holder), language)
        # A description may quote the names of the parameters beside it.
        beside = (tool.inputs.at(parent(place)) or node).properties
        if not concept.role:
            examples = tuple(it for it in examples if not (isinstance(it, str) and it in beside))
        is_open = not (examples or node.choices or outer)
        is_vague = not concept.name or (concept.vague and not concept.role)
        if is_open and (is_vague or concept.role == "query" or node.type == "object"):
            sampled = self._examples.given_to(name, tool.description)
            examples = self._examples.usable((it for it in sampled if it != tool.name), node)
        if is_open and is_vague and not examples:
            for other in self._namesakes(tool, name):
                told = clues._replace(description=description or other.description)
                if not concept.name:
                    concept = self._concept(told, identity)
                inner = other.items if other.type == "array" else other
                examples = self._examples.usable(inner.choices, node) or self._shown(
                    clues._replace(description=other.description), concept, (node, other), language
                )
                if examples:
                    break
        noun = self.lexicon.noun_of(clues)
        may_be_named = concept.role == "id" and node.type == "string"
        entity = identity.entity if identity else noun
        alias = self.lexicon.alias_of(clues, entity) if may_be_named else None
        is_read = behaviour.effect == "read"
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
        )

    def _namesakes(self, tool: Tool, name: str) -> Iterator[Node]:
        """The same parameter in other tools. A bare `type` is the same only for one entity."""
        is_telling = len(split_name(name)) > 1
        others = [
            other.inputs.properties[name]
            for other in self._takers.get(name, ())
            if other is not tool and (is_telling or other.behaviour.entity == tool.behaviour.entity)
        ]
        yield from others[:_MOST_NAMESAKES]

    @cached_property
    def _takers(self) -> dict[str, list[Tool]]:
        takers = defaultdict(list)
        for tool in sorted(self._tools, key=lambda tool: tool.name):
            for name in tool.inputs.properties:
                takers[name].append(tool)
        return takers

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
            examples = self._shown(clues, concept, (node, node), language)
            noun = self.lexicon.noun_of(clues)
            self._made[key] = Slot(
                name, node, node.description, language, concept, identity, {}, examples, True, noun
            )
        return self._made[key]

    def keys_of(self, slot: Slot) -> list[Slot]:
        """The keys that a free-form object's description lists, where their values are known."""
        if slot not in self._keys:
            names = self._examples.keys_in(slot.description)
            keys = (self.field(it, Node({}), slot.noun, None, slot.language) for it in names)
            self._keys[slot] = [key for key in keys if key.concept.name and not key.is_held]
        return self._keys[slot]

    def _shown(
        self, clues: Clues, concept: Concept, nodes: tuple[Node, Node], language: str
    ) -> tuple[Json, ...]:
        """The examples of a value that its schema and description give."""
        node, description, read = nodes[0], clues.description, self._examples
        if node.type == "array" or node.properties:
            return ()
        found = [example for it in nodes for example in it.keywords.get("examples", ())]
        if node.type == "object":
            return read.usable([*found, *read.objects_in(description)], node)
        found += read.introduced_in(description)
        if not found and node.type == "string" and "json" in description.lower():
            found += (json.dumps(it, ensure_ascii=False) for it in read.objects_in(description))
        if not found and not concept.role and (concept.vague or not concept.name):
            found += read.mentioned_in(description)
        if not found and concept.name == "file" and (extension := _EXTENSION.search(description)):
            stems = (
                PurePosixPath(it).stem for it in self.lexicon.get("report file").pool(language)
            )
            found += (stem + extension[0] for stem in stems)
        return read.usable(found, node)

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


def _is_plain_text(node: Node) -> bool:
    return node.type == "string" and "format" not in node.keywords


def _says_more(own: Concept, named: Concept | None, clues: Clues, identity: Identity) -> bool:
    """Does a parameter's own concept go before that of the record which it names?"""
    if own.env:  # An agent doesn't hold the id of the very record that it is asked about.
        return identity.entity != clues.owner or identity.attribute != "id"
    if own.name in ("ordinal", "uuid") or own.like == "ordinal":
        return True
    if identity.attribute == "id":
        return False
    if own.described and own.role != "id":
        return True
    is_exact = " ".join(split_name(clues.name)) in {*own.names} - {identity.attribute}
    return named is None or named.vague or (is_exact and own.name != "file")
