"""Tools that do several things, one for each value of a switch, and the parameters of each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agent_seer.model.tool import Mode
from agent_seer.profile.prose.choices import bullets
from agent_seer.profile.prose.patterns import Patterns, cleaned
from agent_seer.schema import Node
from agent_seer.words import split_name

_TOKEN = re.compile(r"""(['"`]?)([A-Za-z][\w-]*|[^\W\da-zA-Z_]+)""")
_SLASHED = re.compile(r"[\w-]+(?:/[\w-]+)+")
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
    rules, words = patterns.rules["modes"], split_name(tool)
    # In `list_manager`, a verb may be a noun: a tool that reads by its name has a plural there.
    own = _role(patterns, words[0]) if words[1:] and "or" not in words else ""
    own = "" if own == "list" and not patterns.words.is_plural(words[-1]) else own
    for name, node in root.properties.items():
        values = [value for value in node.choices if isinstance(value, str)]
        if name.lower() not in rules["switches"] or len(values) < max(2, len(node.choices)):
            continue
        if any(re.search(rules["not_modes"], value) for value in values):
            continue
        roles = [_role(patterns, value) for value in values]
        # The `action` of `list_events` is a filter, and that of `create_rule` is a field.
        if not _AT_ODDS.get(own, set()).isdisjoint(roles):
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
        if verbs == len(values):
            return name
        # The choices of `prices(action)` may be things to look at, each with its explanation.
        if name in root.required and name.lower() in rules["deeds"] and not own:
            explained = _explained(patterns, "", node.description)
            if 2 * sum(bool(explained.get(it)) for it in values) > len(values):
                return name
    return ""


def _explained(patterns: Patterns, of_tool: str, of_switch: str) -> dict[str, str]:
    """What the descriptions say of each mode."""
    entries = patterns.whole("mode_entry", cleaned(of_switch))
    inline = {it["value"]: it["title"].strip(" .") for it in entries}
    return inline | dict(bullets(cleaned(f"{of_tool}\n{of_switch}")))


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
        listed = _explained(patterns, texts.get("", ""), texts.get(switch, ""))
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
        tokens |= {word for run in _SLASHED.findall(sentence) for word in run.split("/")}
        for tag in self.patterns.whole("mode_tag", sentence):
            words = {*re.findall(r"[\w-]+", tag["modes"].lower())} - {"only", "and", "or"}
            tokens |= words if words <= {*self.values} else set()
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
        use, barred, open_ = Use(), set(), False
        # A verb in passing counts only where the text names no mode outright.
        loose = not any(word in self.values for quote, word in _TOKEN.findall(text) if quote)
        for index, sentence in enumerate(self.patterns.sentences(text)):
            for clause in re.split(r", (?=optional\b|required for\b)|; ", sentence):
                named = self.named_in(clause)
                open_ |= self.patterns.says("mode_others", clause)
                # What one mode does without the parameter doesn't keep it from the others.
                if index and named and not use.allowed:
                    open_ |= self.patterns.says("mode_default", clause)
                if self.patterns.says("mode_except", clause) and named:
                    self._require(use, [v for v in self.values if v not in named], clause)
                elif self.patterns.says("mode_all", clause):
                    self._require(use, self.values, clause)
                elif self.patterns.says("mode_barred", clause):
                    barred.update(named)
                elif named or (
                    loose and (not index or self.patterns.says("mode_required", clause))
                ):
                    self._read(use, clause, named, f"{name} {text}")
        if open_ or not use.allowed:
            use.allowed += self._by_sense(name)
        needing = [value for value, taken in self._taken.items() if taken.get(name)]
        use.allowed += needing
        use.required = [*(use.required or self._needing(name, use.allowed)), *needing]
        use.allowed = [
            value for value in self.values if value in use.allowed and value not in barred
        ]
        use.required = [value for value in use.allowed if value in use.required]
        return use

    def _needing(self, name: str, allowed: list[str]) -> list[str]:
        """The modes that can't do without a parameter, where no description says."""
        if self._is_own_id(name):
            return [it for it in allowed if self._works_on(it, name)]
        if for_it := self._setting(name):
            return for_it
        if self._is_basic(name):
            return self._with_role(allowed, "create")
        is_query = name.lower() in self._rules["queries"]
        return [it for it in allowed if is_query and "search" in split_name(it)]

    def _is_basic(self, name: str) -> bool:
        """Is it what a new record is called, or the choice of its sort?"""
        node = self.root.properties[name]
        is_sort = name.lower() in self._rules["sorts"] and "default" not in node.keywords
        return name.lower() in self._rules["labels"] or (is_sort and bool(node.choices))

    def _read(self, use: Use, clause: str, named: list[str], about: str) -> None:
        says = self.patterns.says
        if says("mode_aside", clause):
            return
        meant = named or self._by_verb(clause, about)
        if not meant and says("mode_change", clause):
            meant = self._with_role(self.values, "update")
        use.allowed += meant
        if says("mode_required", clause):
            use.required += meant
            use.required_by |= dict.fromkeys(named, clause)
            # What is needed to make a thing can be changed later.
            use.allowed += [] if named else self._siblings(meant, "update")
        elif says("mode_needed", clause):
            use.required += meant
        elif named and says("mode_only", clause):
            use.only_by = clause

    def _require(self, use: Use, values: Sequence[str], evidence: str) -> None:
        use.allowed += values
        use.required += values
        use.required_by |= dict.fromkeys(values, evidence)

    def _by_verb(self, clause: str, about: str) -> list[str]:
        """The modes that "when creating a view" means: those with its verb and its nouns."""
        lead = next((found.end() for found in self.patterns.whole("mode_lead", clause)), None)
        said = {_root(word) for word in split_name(clause[lead:])} if lead is not None else set()
        writing = self._with_role(self.values, "create", "update", "delete")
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

    def _by_sense(self, name: str) -> list[str]:
        """The modes that take a parameter of whose modes its own description says nothing."""
        words = " ".join(split_name(name))
        naming = [value for value, taken in self._taken.items() if name in taken]
        # A mention in passing doesn't keep a parameter from the other modes.
        quoted = re.compile(rf"""['"`]{re.escape(name)}['"`]""")
        is_usual = 2 * sum(map(bool, self._taken.values())) > len(self.values)
        is_whole = is_usual and words not in self._rules["paging"] and not self._is_own_id(name)
        if naming and (is_whole or any(map(quoted.search, self._descriptions.values()))):
            return naming
        return naming + self._by_name(name, words)

    def _by_name(self, name: str, words: str) -> list[str]:
        if words in self._rules["paging"]:
            plural = self.patterns.words.is_plural
            many = [v for v in self.values if self._roles[v] == "list" or plural(split_name(v)[-1])]
            return many or self.values
        if self._is_own_id(name):
            using = (v for v in self.values if not self._makes_or_lists(v, name))
            return [v for v in using if not self._is_beside(v, name)] or self.values
        reading = self._with_role(self.values, "get", "list")
        listing = self._with_role(self.values, "list") or reading
        is_filter = self.patterns.says("mode_filter", self.root.properties[name].description)
        is_filter |= any(f"{words} ".startswith(f"{it} ") for it in self._rules["listing"])
        if listing and is_filter:
            return listing
        # A `tag` is for `add_tag`, where the modes are each for a thing of their own.
        if named := self._setting(name) or self._setting(words.partition(" ")[2]):
            return named
        # `delete_volumes` is for `delete`.
        if words.partition(" ")[0] in self._with_role(self.values, "delete", "other"):
            return [words.partition(" ")[0]]
        if reading and words.partition(" ")[0] in self._rules["showing"]:
            return reading
        served = {value for other in self.root.properties for value in self._setting(other)}
        rest = [it for it in self.values if it not in served or len(served) < 2] or self.values
        writing = self._with_role(rest, "create", "update")
        # Beside a plain `create`, `add_comment` takes none of the fields of the thing itself.
        main = [it for it in writing if not self._is_for_a_part(it)]
        if self._with_role(main, "create") and words.partition(" ")[0] not in self.root.required:
            stems, is_text = {*self.patterns.words.stems(name)}, words in self._rules["texts"]
            parts = [it for it in writing if it not in main]
            named = [it for it in parts if not stems.isdisjoint(self._nouns(it))]
            writing = named or [*main, *(parts if is_text else ())]
        if words.partition(" ")[0] in self._rules["destinations"]:
            writing += (it for it in rest if split_name(it)[0] in self._rules["moving"])
        return writing or rest

    def _is_for_a_part(self, value: str) -> bool:
        is_led = bool(_role(self.patterns, "".join(split_name(value)[:1])))
        return is_led and not self._things.issuperset(self._nouns(value))

    def _setting(self, name: str) -> list[str]:
        """The writing modes that are called after a parameter."""
        own = split_name(name)
        writing = (it for it in self.values if self._roles[it] not in ("get", "list"))
        return [it for it in writing if own and split_name(it)[1:] == own]

    def _is_own_id(self, name: str) -> bool:
        """Does the parameter identify the thing that the tool, or one of its modes, is about?"""
        *thing, last = self.patterns.words.stems(name) or ("",)
        nouns = self._things.union(*map(self._nouns, self.values))
        return last in self._rules["identifiers"] and nouns.issuperset(thing)

    def _works_on(self, value: str, name: str) -> bool:
        """Does a mode need the record that the parameter identifies, if only to hold another?"""
        is_main = self._things.issuperset(self.patterns.words.stems(name)[:-1])
        is_part = is_main and self._is_for_a_part(value) and not self._makes_or_lists(value, name)
        return self._roles[value] not in ("create", "list") or is_part

    def _is_beside(self, value: str, name: str) -> bool:
        """A `comment_id` is for the modes about comments, unless it is the first of the ids."""
        thing = {*self.patterns.words.stems(name)[:-1]}
        first = next(filter(self._is_own_id, self.root.properties))
        is_about = thing <= self._things or thing <= {*self._nouns(value)}
        return name != first and not is_about

    def _makes_or_lists(self, value: str, name: str) -> bool:
        """Is the thing that the parameter identifies what the mode makes, or lists?"""
        thing = self.patterns.words.stems(name)[:-1]
        nouns = self._nouns(value)
        same = not nouns or not thing or nouns[-1] == thing[-1]
        if not thing and self._is_for_a_part(value):
            # Beside a plain `list` or `create`, `list_members` is of the record with the bare id.
            plain = [it for it in self.values if not self._is_for_a_part(it)]
            is_many = self.patterns.words.is_plural(split_name(value)[-1])
            is_part = is_many or self._roles[value] == "create"
            same = not (is_part and self._with_role(plain, self._roles[value]))
        return self._roles[value] in ("create", "list") and same

    def _siblings(self, values: Sequence[str], role: str) -> list[str]:
        nouns = [self._nouns(value) for value in values]
        return [v for v in self._with_role(self.values, role) if self._nouns(v) in nouns]

    def _with_role(self, values: Sequence[str], *roles: str) -> list[str]:
        return [value for value in values if self._roles[value] in roles]

    def _nouns(self, value: str) -> tuple[str, ...]:
        return self.patterns.words.stems(value)[1:]


def _has_words(spaced: str, value: str) -> bool:
    return f" {' '.join(split_name(value))} " in f" {spaced} "


def _root(verb: str) -> str:
    """The same for "create", "creates" and "creating"."""
    return verb.removesuffix("ing").removesuffix("s").removesuffix("e")
