"""What an argument's phrase in phrases.yaml can speak of. docs/templates.md lists the names."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Any

from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.sorts import PEOPLE, RECORDS, Sorts


@dataclass(frozen=True, eq=False)
class Saying:
    """One argument, about to be said."""

    head: Head
    sorts: Sorts
    argument: Argument
    sort: str
    #: Another phrase stands between it and the head.
    follows: bool
    #: The name of the record that is changed, where it is to stand for "it".
    changed: str = ""
    is_terse: bool = False

    def variables(self, wanted: Set[str]) -> dict[str, Any]:
        """`value` is always among them, since saying a value records its source."""
        found: dict[str, Any] = {"value": _value(self)}
        found |= {name: _VARIABLES[name](self) for name in wanted if name in _VARIABLES}
        if "quoted" in wanted:
            found["quoted"] = _quoted(self, found["value"])
        if isinstance(self.argument.value, bool):
            flag = self.sorts.flag(self.argument)
            found |= {"words": flag.words, "opposite": flag.opposite, "on": self.argument.value}
        # The others are there for the error that names the nearest to an unknown one.
        return found if wanted <= found.keys() else dict.fromkeys(_VARIABLES, "") | found

    @property
    def is_taken(self) -> bool:
        return self.head.speech.is_taken(self.argument.at)


def _value(it: Saying) -> str:
    head, argument, term = it.head, it.argument, it.argument.term
    if argument.parts or it.sort == "mapping":
        return ""
    if it.sort in RECORDS:
        return head.named(argument, term.noun)
    said = head.value(argument)
    is_measure = term.unit and isinstance(argument.value, int | float)
    return head.word("measure", value=said, unit=term.unit) if is_measure else said


def _quoted(it: Saying, said: str) -> str:
    is_word = it.argument.slot.node.choices and said[:1].isalpha() and not said.isupper()
    is_word = is_word and not said.endswith(")")
    is_one = not (it.argument.is_many or it.is_taken)
    return it.head.word("quoted", text=said) if is_word and is_one else said


def _record(it: Saying) -> str:
    """The value, with its noun where it wouldn't show by itself what it names."""
    head, term, slot = it.head, it.argument.term, it.argument.slot
    if not (slot.is_opaque or (term.entity and not slot.concept.synthetic)):
        return head.value(it.argument)
    is_person = term.role in (*PEOPLE, "notified") or term.thing.endswith(" by")
    noun = "user" if is_person else term.entity or head.behaviour.entity or term.noun
    return head.named(it.argument, head.grammar.translated(noun))


def _duration(it: Saying) -> str:
    """A number, with the unit that stands in its label."""
    head = it.head
    unit = next((w for w in it.argument.term.words.split() if w in head.grammar.table("units")), "")
    return head.word("measure", value=head.value(it.argument), unit=unit)


def _label(it: Saying) -> str:
    """A list's label is singular for one item, and plural for more."""
    argument, grammar = it.argument, it.head.grammar
    label, value = _short_label(it.head, argument), argument.value
    is_noun = label[-1].isalpha() and grammar.prepositions.isdisjoint(label.split())
    is_verb = label in grammar.verbs and argument.term.role in ("adding", "by verb")
    is_verb = is_verb or label in grammar.table("flag_modals")
    if is_verb or not (is_noun and grammar.verbs):
        return label
    if argument.is_many and not label.endswith(" order"):
        return grammar.words.plural(label)
    is_word = isinstance(value, str) and value.replace("_", "").isalnum() and not argument.joined
    is_one = is_word or (isinstance(value, list) and len(value) == 1)
    return grammar.words.singular(label) if is_one else label


def _short_label(head: Head, argument: Argument) -> str:
    """After "add a delegate", its `delegate_email` is just "the email"."""
    term, grammar = argument.term, head.grammar
    noun, _, rest = term.label.partition(" ")
    is_own = noun == (head.behaviour.entity or "").rpartition(" ")[2] and not term.entity
    is_plain = head.behaviour.action != "list" and not term.holder
    if not (is_own and is_plain and grammar.pattern("own_fields").fullmatch(rest)):
        return term.label
    names = (" ".join(grammar.expanded(it)) for it in head.speech.step.tool.inputs.properties)
    return rest if sum(it.endswith(rest) for it in names) <= 1 else term.label


def _noun(it: Saying) -> str:
    term, grammar = it.argument.term, it.head.grammar
    if not (term.entity and grammar.verbs):
        return term.thing
    return (grammar.words.plural if it.argument.is_many else grammar.words.singular)(term.thing)


def _field(it: Saying) -> str:
    label = _noun(it) if it.is_taken or it.sort == "linked" else _label(it)
    return it.head.word("field of", label=label, record=it.changed)


def _entity(it: Saying) -> str:
    return "repository" if it.argument.term.role == "repository" else it.argument.term.entity


_VARIABLES: dict[str, Callable[[Saying], Any]] = {
    "record": _record,
    "duration": _duration,
    "label": _label,
    "noun": _noun,
    "field": _field,
    "entity": _entity,
    "it": lambda it: it.changed or it.head.word("it"),
    "role": lambda it: it.argument.term.role,
    "sort": lambda it: it.sort,
    "unit": lambda it: it.argument.term.unit,
    "many": lambda it: it.argument.is_many,
    "required": lambda it: it.argument.required,
    "is_list": lambda it: isinstance(it.argument.value, list),
    "is_choice": lambda it: bool(it.argument.slot.node.choices),
    "is_taken": lambda it: it.is_taken,
    "is_place": lambda it: it.argument.slot.name in it.head.speech.voice.locating,
    "contains": lambda it: it.sorts.contains(it.argument),
    "follows": lambda it: it.follows,
    "terse": lambda it: it.is_terse,
    "uploads": lambda it: any(other.slot.role == "upload" for other in it.head.left),
    "has_goal": lambda it: any(other.term.role == "to" for other in it.head.left),
    "subject": lambda it: it.head.behaviour.entity or "",
    "topic": lambda it: it.head.speech.voice.actions.object_of(it.head.speech.step.tool),
    "verb": lambda it: it.head.lone_verb,
    "deed": lambda it: it.head.verb,
    "action": lambda it: it.head.behaviour.action or it.head.behaviour.effect,
    "effect": lambda it: it.head.behaviour.effect,
}
