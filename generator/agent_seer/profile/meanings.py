"""What a parameter is, what its values look like, and what is said of that and not understood."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.profile import Concept, Fact
from agent_seer.model.tool import Tool
from agent_seer.profile.concepts import Clues, Concepts
from agent_seer.profile.examples import in_prose, samples_in, usable
from agent_seer.profile.lexicon import Lexicon, plain, sentences
from agent_seer.profile.usage import Field, Usage
from agent_seer.words import split_name

Examples = Fact[tuple[Json, ...]]
#: A plain word counts as a name only in quotes, or where it opens an entry.
_NAME = re.compile(
    r"""^\W*(\w+)\W*?(?:\([^()]*\))? ?[:：-] ?|[`'"](\w+)[`'"]|\b(\w+_\w+|[a-z]+[A-Z]\w*)""",
    re.ASCII,
)


_TYPED = re.compile(r"\w+ : ")
_CODE = re.compile(r"""[{(,] ?["']\w+["'] ?:|\w\(\w+ ?=""")


@lru_cache(maxsize=64)
def _sentences_by_name(description: str) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for sentence in (
        it for it in sentences(description) if not (_CODE.search(it) or _TYPED.match(it))
    ):
        for name in {it[it.lastindex or 0] for it in _NAME.finditer(sentence)}:
            found[name].append(sentence)
    return found


def prose_of(tool: Tool, field: Field, rules: Rules) -> str:
    """Its description, and what the tool's description says of it besides."""
    if rules.parameter(tool.name, field.at).get("ignore_prose"):
        return ""
    own = plain(field.description)
    others = _sentences_by_name(tool.description).get(field.name, ())
    new = (it for it in others if not own or own[:30] not in " ".join(it.split()))
    return "\n".join([own, *new]).strip()


class Meanings:
    def __init__(self, lexicon: Lexicon, behaviours: Mapping[Usage, Behaviour]) -> None:
        self._lexicon, self.concepts = lexicon, Concepts(lexicon)
        descriptions = {it.tool.name: it.tool.description for it in behaviours}
        self._tools = set(descriptions)
        self.domains = cache(self.concepts.domains)
        #: What is said of one parameter holds for those of its name, or its identity, elsewhere.
        self._examples: dict[str | Identity, Examples] = {}
        self._samples = {name: samples_in(it) for name, it in descriptions.items()}
        self._sampled: dict[Identity | None, list[str]] = {}
        for name, values in (it for each in self._samples.values() for it in each.items()):
            noun, attribute = lexicon.keyed(name)
            self._sampled.setdefault(Identity(" ".join(noun), attribute), values)
        self._kinds: dict[str, Fact[Concept]] = {}
        for usage, behaviour in behaviours.items():
            for field in (it for it in usage.fields if it.is_scalar):
                identity = behaviour.identifiers.get(field.at)
                if identity or split_name(field.name)[1:]:
                    self._note(usage.tool, field, identity)

    def _note(self, tool: Tool, field: Field, identity: Identity | None) -> None:
        rule = f"what is said of {tool.name}.{field.name}"
        prose = prose_of(tool, field, self._lexicon.rules)
        if shown := self._own_examples(field, prose):
            self._examples.setdefault(identity or field.name, Fact(shown.value, "inferred", rule))
        if kind := self.concepts.of(Clues.of("", field.node, description=prose)):
            self._kinds.setdefault(field.name, Fact(kind.value, "inferred", rule))

    def kind(self, clues: Clues, identity: Identity | None) -> Fact[Concept] | None:
        concepts, lexicon, own = self.concepts, self._lexicon, self.concepts.of(clues)
        is_number = clues.type in ("integer", "number")
        if identity and not (own and (own.value.env or own.basis == "stated")):
            if identity.attribute == "number" or (is_number and identity.attribute != "id"):
                return Fact(concepts["serial number"], "inferred", "a record's number")
            named = concepts.of(clues._replace(name=" ".join(identity), owner=identity.entity))
            return named or own if identity.attribute == "id" else own or named
        if own:
            return own
        if is_number and lexicon.is_many(words := lexicon.written(clues.name)):
            key = "count" if words[1:] else "things"
            return Fact(concepts[key], "inferred", "a whole number of things", clues.name)
        # "The resolution details" are text, whatever the parameter is called.
        opening = lexicon.before_preposition(
            lexicon.written(lexicon.first_sentence(clues.description))
        )
        said = concepts.of(clues._replace(name=" ".join(opening))) if len(opening) < 5 else None
        if said and said.value.name in ("text", "title"):
            return Fact(said.value, "inferred", "the noun that opens its description", said.words)
        borrowed = self._kinds.get(clues.name)
        return borrowed if borrowed and clues.type in borrowed.value.types else None

    def examples(
        self, field: Field, prose: str, tool: str = "", identity: Identity | None = None
    ) -> Examples | None:
        """Its own; those of the `tool`'s sample calls; or those of its like in other tools."""
        if (own := self._own_examples(field, prose)) or not field.is_scalar:
            return own
        shown = self._samples.get(tool, {}).get(field.name) or self._sampled.get(identity, [])
        if found := usable(shown, field.node):
            return Fact(found, "inferred", "a sample in a tool's description")
        # A description of its own may well mean something else.
        other = self._examples.get(identity or field.name) if identity or not prose else None
        found = usable(other.value, field.node) if other else ()
        return other._replace(value=found) if other and found else None

    def _own_examples(self, field: Field, prose: str) -> Examples | None:
        node = field.node
        if node.choices or node.type == "boolean":
            return None
        if found := usable([*node.keywords.get("examples", ()), *field.shown], node):
            return Fact(found, "stated", "the schema's examples")
        # A description may quote the names of the parameters beside it.
        others = field.owner.properties if field.owner else {}
        found = in_prose(prose and plain(field.description), node, self._lexicon)
        found = tuple(it for it in found if not (isinstance(it, str) and it in others))
        # "E.g. a light" names a sort, and no id.
        if self._lexicon.keyed(field.name)[1] in ("id", "key", "uri") or "token" in field.name:
            found = tuple(it for it in found if not str(it).isalpha() or str(it).isupper())
        return Fact(found, "inferred", "examples in its description", prose) if found else None

    def unread(self, tool: Tool, field: Field, kind: Concept, prose: str) -> str:
        """The first sentence that speaks of a form, apart from what is in the schema by now."""
        for read in (it for it in tool.inferred if field.at.startswith(it.at)):
            prose = prose.replace(read.evidence, " ") if read.keyword != "x-separator" else prose
        if "x-separator" in field.node.keywords:
            prose = re.sub(r"(?i)(comma[- ])?(separated|delimited)|逗号|分隔", " ", prose)
        # The names of tools, modes and parameters are no values.
        names = {*(field.owner.properties if field.owner else ()), *(it.value for it in tool.modes)}

        def unnamed(word: re.Match[str]) -> str:
            return " " if word[1] in names or word[1] in self._tools else word[0]

        for sentence in sentences(prose):
            rest = re.sub(
                r"""[`'"]?([\w-]+)[`'"]?(?: ?[:：] ?)?""", unnamed, sentence, flags=re.ASCII
            )
            if self._lexicon.says("form", self.concepts.unexplained(kind, rest)):
                return sentence
        return ""
