"""Tools that do several things, one for each value of a switch, and the parameters of each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from agent_seer.model.tool import Mode
from agent_seer.profile.prose.choices import bullets
from agent_seer.profile.prose.patterns import Patterns, cleaned
from agent_seer.schema import Node
from agent_seer.words import split_name

_TOKEN = re.compile(r"""(['"`]?)([A-Za-z][\w-]*|[^\W\da-zA-Z_]+)""")
#: For the verb that opens a tool's name, what none of its modes would do.
_AT_ODDS = {
    "get": {"create", "update", "delete"},
    "list": {"create", "update", "delete"},
    "create": {"get", "list"},
}


@dataclass
class Use:
    """The modes that take a parameter."""

    allowed: list[str] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    #: The words that make it required, by mode, and those that bar it from all other modes.
    required_by: dict[str, str] = field(default_factory=dict)
    only_by: str = ""


def find_switch(patterns: Patterns, tool: str, root: Node) -> str:
    """The parameter whose choices are things to do, or that other descriptions turn on."""
    rules = patterns.rules["modes"]
    for name, node in root.properties.items():
        values = [value for value in node.choices if isinstance(value, str)]
        if name.lower() not in rules["switches"] or len(values) < max(2, len(node.choices)):
            continue
        if any(re.search(rules["not_modes"], value) for value in values):
            continue
        roles = [_role(patterns, value) for value in values]
        # The `action` of `list_events` is a filter, and that of `create_rule` is a field.
        if not _AT_ODDS.get(_role(patterns, "".join(split_name(tool)[:1])), set()).isdisjoint(
            roles
        ):
            continue
        verbs = sum(map(bool, roles))
        others = (inner.description for key, inner in root.properties.items() if key != name)
        named = (
            {word for _, word in _TOKEN.findall(found.string)} & {*values}
            for text in others
            for found in patterns.matches("mode_required", text)
        )
        if name in root.required and (2 * verbs >= len(values) or any(named)):
            return name
    return ""


def _role(patterns: Patterns, value: str) -> str:
    """What the verb of a mode does: create, update, delete, get, list or other."""
    words = split_name(value)
    for word in (*words[:1], *words[-1:], value[:2]):
        for role, verbs in patterns.rules["modes"]["verbs"].items():
            if word in verbs:
                return str(role)
    return ""


class Modes:
    """`texts` are the descriptions to read, by parameter; the tool's own is under ""."""

    def __init__(
        self, patterns: Patterns, tool: str, root: Node, switch: str, texts: Mapping[str, str]
    ) -> None:
        self.patterns, self.root, self.switch = patterns, root, switch
        self.values: list[str] = list(root.properties[switch].choices)
        self._rules = patterns.rules["modes"]
        self._roles = {value: _role(patterns, value) for value in self.values}
        self._things = set(patterns.words.stems(tool))
        listed = dict(bullets(cleaned(f"{texts.get('', '')}\n{texts.get(switch, '')}")))
        titled = root.properties[switch].title_of
        self._descriptions = {value: listed.get(value) or titled(value) for value in self.values}
        self._taken = {value: self._taken_by(text) for value, text in self._descriptions.items()}
        self.uses = {
            name: self._use(name, texts.get(name, "")) for name in root.properties if name != switch
        }

    def modes(self) -> tuple[Mode, ...]:
        def having(value: str, kind: str) -> tuple[str, ...]:
            names = (name for name, use in self.uses.items() if value in getattr(use, kind))
            return (self.switch, *names)

        return tuple(
            Mode(value, description, having(value, "allowed"), having(value, "required"))
            for value, description in self._descriptions.items()
        )

    def named_in(self, sentence: str) -> list[str]:
        """The modes that a sentence names outright. A plain word needs quotes or a lead-in."""
        lead = next((found.end() for found in self.patterns.whole("mode_lead", sentence)), None)
        spaced = " ".join(split_name(sentence[lead:])) if lead is not None else ""
        tokens = {word for quote, word in _TOKEN.findall(sentence) if quote or "_" in word}
        return [
            value
            for value in self.values
            if value in tokens
            or (not tokens.intersection(self.values) and _has_words(spaced, value))
            or (not value.isascii() and value in sentence)
        ]

    def _taken_by(self, text: str) -> dict[str, bool]:
        """The parameters that a mode's own description names, and whether it needs each."""
        leads = [(it.end(), bool(it["needs"])) for it in self.patterns.whole("mode_takes", text)]
        taken: dict[str, bool] = {}
        for found in _TOKEN.finditer(text):
            quote, word = found.groups()
            before = [needs for end, needs in leads if end <= found.start()]
            if word in self.root.properties and (quote or before or split_name(word)[1:]):
                taken.setdefault(word, before[-1:] == [True] and " or " not in text)
        return taken

    def _use(self, name: str, text: str) -> Use:
        if name in self.root.required:
            return Use(self.values, self.values)
        use, barred = Use(), set()
        # A verb in passing counts only where the text names no mode outright.
        loose = not any(word in self.values for quote, word in _TOKEN.findall(text) if quote)
        for sentence in self.patterns.sentences(text):
            for clause in re.split(r", (?=optional\b|required for\b)|; ", sentence):
                named = self.named_in(clause)
                if self.patterns.says("mode_except", clause) and named:
                    others = [value for value in self.values if value not in named]
                    use.allowed += others
                    use.required += others
                    use.required_by |= dict.fromkeys(others, clause)
                elif self.patterns.says("mode_barred", clause):
                    barred.update(named)
                elif named:
                    self._read(use, clause, named)
                elif loose and self.patterns.says("mode_required", clause):
                    use.required += self._by_verb(clause, f"{name} {text}")
        use.required += (value for value, taken in self._taken.items() if taken.get(name))
        allowed = [*(use.allowed or self._taking(name)), *use.required]
        use.allowed = [value for value in self.values if value in allowed and value not in barred]
        use.required = use.required or self._needing(name)
        use.required = [value for value in use.allowed if value in use.required]
        return use

    def _read(self, use: Use, clause: str, named: list[str]) -> None:
        says = self.patterns.says
        use.allowed += named
        if says("mode_required", clause):
            use.required += named
            use.required_by |= dict.fromkeys(named, clause)
        elif says("mode_needed", clause):
            use.required += named
        elif says("mode_only", clause):
            use.only_by = clause

    def _by_verb(self, clause: str, about: str) -> list[str]:
        """The modes that "when creating a view" means: those with its verb and its nouns."""
        lead = next((found.end() for found in self.patterns.whole("mode_lead", clause)), None)
        said = {_root(word) for word in split_name(clause[lead:])} if lead is not None else set()
        writing = self._with_role("create", "update", "delete")
        nouns = {*self.patterns.words.stems(about), *self._things}
        by_thing: dict[tuple[str, ...], list[str]] = {}
        for value in writing:
            if _root(split_name(value)[0]) in said:
                by_thing.setdefault(self._nouns(value), []).append(value)
        # "On create or update" is about the thing that has both verbs, whether it names it or not.
        ranked = [
            (verbs, len(nouns.intersection(thing)), values)
            for thing, values in by_thing.items()
            if (verbs := len({split_name(v)[0] for v in values})) > 1 or nouns.issuperset(thing)
        ]
        return max(ranked)[-1] if ranked else []

    def _taking(self, name: str) -> list[str]:
        """The modes that take a parameter whose description names none. Most are doubts there."""
        if " ".join(split_name(name)) in self._rules["paging"]:
            plural = self.patterns.words.is_plural
            many = [
                it
                for it in self.values
                if self._roles[it] == "list" or any(map(plural, split_name(it)[-1:]))
            ]
            return many or self.values
        naming = [value for value, taken in self._taken.items() if name in taken]
        return (self._is_own_id(name) and self._needing(name)) or naming or self.values

    def _needing(self, name: str) -> list[str]:
        """The modes that can't do without a parameter, where no description says."""
        if self._is_own_id(name):
            thing = {*self.patterns.words.stems(name)[:-1]} - self._things
            about = (it for it in self.values if thing.issubset(self._nouns(it)))
            return [it for it in about if self._roles[it] not in ("create", "list")]
        is_label = name.lower() in self._rules["labels"]
        return self._with_role("create") if is_label else []

    def _is_own_id(self, name: str) -> bool:
        """Does the parameter identify the thing that the tool, or one of its modes, is about?"""
        *thing, last = self.patterns.words.stems(name) or ("",)
        nouns = self._things.union(*map(self._nouns, self.values))
        return last in self._rules["identifiers"] and nouns.issuperset(thing)

    def _with_role(self, *roles: str) -> list[str]:
        return [value for value in self.values if self._roles[value] in roles]

    def _nouns(self, value: str) -> tuple[str, ...]:
        return self.patterns.words.stems(value)[1:]


def _has_words(spaced: str, value: str) -> bool:
    return f" {' '.join(split_name(value))} " in f" {spaced} "


def _root(verb: str) -> str:
    """The same for "create", "creates" and "creating"."""
    return verb.removesuffix("ing").removesuffix("s").removesuffix("e")
