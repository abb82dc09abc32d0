"""A slot is a place that takes a value, with all that is known about what belongs there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePosixPath

from agent_seer.arguments.examples import Examples
from agent_seer.arguments.lexicon import Concept, Lexicon
from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, name_at, parent, parts, starred
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.words import Words, split_name

_FILE = re.compile("path|file", re.IGNORECASE)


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

    @cached_property
    def role(self) -> str:
        return self.concept.role

    @cached_property
    def is_held(self) -> bool:
        """Would a real agent hold the value already, so that no user would type it?"""
        return bool(self.rule.get("env", self.concept.env and not self.node.choices))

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
        return "date" if self.role == "day" or "date" in split_name(self.name) else "date-time"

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
        self._file_sorts = self._usual_files(tools)
        self._made: dict[tuple[Json, ...], Slot] = {}

    def _usual_files(self, tools: Iterable[Tool]) -> dict[str, Concept]:
        """Where many of the tools that need a `filename` show its sort, it is so for the rest."""
        sorts: dict[str, Counter[Concept]] = defaultdict(Counter)
        for tool in tools:
            for name in filter(_FILE.search, tool.inputs.required):
                if node := tool.inputs.properties.get(name):
                    sorts[name][self._concept(name, node, "", ("", _surroundings(tool)), None)] += 1
        return {
            name: concept
            for name, counts in sorts.items()
            for concept, count in counts.items()
            if concept.role == "file" and concept.name != "file" and count * 3 >= counts.total()
        }

    def language_of(self, tool: Tool) -> str:
        if self._language != "auto":
            return self._language
        return self.words.language_of(tool.description or tool.title)

    def parameter(self, tool: Tool, behaviour: Behaviour, pointer: str, node: Node) -> Slot:
        """The slot of an argument."""
        key = (node, id(behaviour), starred(pointer))
        if key not in self._made:
            pattern = starred(pointer)
            # An array's items are described, and given examples, on the array.
            holder = tool.inputs.at(pattern.removesuffix("/*")) or node
            self._made[key] = self._make(
                name_at(pattern),
                (node, holder),
                owners=(
                    name_at(parent(pattern.removesuffix("/*"))) or behaviour.entity or "",
                    _surroundings(tool) if _FILE.search(pattern) else tool.name,
                ),
                identity=behaviour.identifiers.get(pattern),
                language=self.language_of(tool),
                rule={
                    **self._implied_rule(tool, behaviour),
                    **self.rules.parameter(tool.name, pointer),
                },
                looks_back=behaviour.effect == "read",
            )
            dotted = ".".join(name for name in parts(pattern) if name != "*")
            self._check_values(tool, pattern, dotted)
            self.parameters[self._made[key]] = (tool.name, dotted)
        return self._made[key]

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
            self._concept(n, it, "", ("", ""), None) for n, it in tool.inputs.properties.items()
        )
        return {"env": True} if any(concept.env for concept in concepts) else {}

    def field(
        self, name: str, node: Node, owner: str, identity: Identity | None, language: str
    ) -> Slot:
        """The slot of a field in a result."""
        key = (node, name, owner, identity, language)
        if key not in self._made:
            self._made[key] = self._make(
                name, (node, node), (owner, ""), identity, language, {}, True
            )
        return self._made[key]

    def _make(
        self,
        name: str,
        nodes: tuple[Node, Node],
        owners: tuple[str, str],
        identity: Identity | None,
        language: str,
        rule: Mapping[str, Json],
        looks_back: bool,
    ) -> Slot:
        node, holder = nodes
        description = node.description or holder.description
        concept = self._concept(name, node, description, owners, identity)
        concept = self._file_sorts.get(name, concept)
        declared = [*node.keywords.get("examples", ()), *holder.keywords.get("examples", ())]
        quoted = self._examples.quoted_in(description, anywhere=concept.vague or not concept.name)
        if concept.name == "file" and (
            extension := re.search(r"(?<![\w/])\.[a-z]\w{1,4}\b", description)
        ):
            declared += [
                str(PurePosixPath(it).with_suffix(extension[0])) for it in concept.pool(language)
            ]
        examples = self._examples.usable([*declared, *quoted], node)
        return Slot(
            name, node, description, language, concept, identity, rule, examples, looks_back
        )

    def _concept(
        self,
        name: str,
        node: Node,
        description: str,
        owners: tuple[str, str],
        identity: Identity | None,
    ) -> Concept:
        """`owners` are the entity or object that holds the value, and the tool's name."""
        owner, tool = owners
        format = str(node.keywords.get("format", ""))
        lookup = partial(
            self.lexicon.concept_of, description=description, json_type=node.type, format=format
        )
        if identity:
            around = tool if identity.attribute == "path" else ""
            concept = lookup(" ".join(identity), owner=f"{owner} {name} {around}")
            if identity.attribute in ("name", "path", "number") and (
                own := lookup(name, owner=owner)
            ):
                is_exact = " ".join(split_name(name)) in {*own.names} - {identity.attribute}
                concept = own if is_exact and not own.vague and own.name != "file" else concept
            if concept and not (concept.vague and concept.role == "number"):
                return concept
            return self.lexicon.get("numeric id" if node.type in ("integer", "number") else "id")
        # A name, a title or a text is that of its owner, whatever else the tool's name speaks of.
        is_label = name.lower() in ("name", "title")
        is_own = is_label or name.lower() in ("description", "body")
        concept = lookup(
            f"{owner} {name}" if is_label else name, owner=owner if is_own else f"{owner} {tool}"
        )
        return concept or self.lexicon.get("")


def _surroundings(tool: Tool) -> str:
    """What sort of file a path names shows in the description, or in a `sheet` beside it."""
    return " ".join([tool.name, tool.description.partition(". ")[0][:200], *tool.inputs.properties])
