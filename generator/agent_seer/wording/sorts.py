"""Decides which phrase of phrases.yaml says an argument."""

from collections.abc import Container, Iterable

from agent_seer.jsondata import name_at
from agent_seer.wording.argument import Argument
from agent_seer.wording.flags import Flag
from agent_seer.wording.head import Head
from agent_seer.wording.value_sorts import of_number, of_value

RECORDS = ("record", "inner record", "attached record", "container")
#: The roles that a listed object can go by, best first.
_LEADS = ("name", "full name", "title", "pair", "replacing", "text", "description", "span")
#: Sorts that have a phrase of their own as a field of an object.
_PARTS = (
    *("object", "null", "choice", "linked", "color", "held", "span", "condition"),
    *("grid position", "point"),
)
#: Roles that say how a record takes part, better than its noun does.
_DIRECTIONS = ("from", "to", "place")
PEOPLE = ("assignee", "author", "reviewer")
_RELATIONS = (
    "parent",
    *PEOPLE,
    "by relation",
    "adding",
    "past record",
    "short of record",
    "notified",
)
#: Roles whose phrases hold the label, and so can't be mixed up.
_OWN_WORDS = (
    "by ",
    "between",
    "within",
    "happened",
    "adding",
    "other moment",
    "copied to",
    "limiting",
)
#: Sorts whose phrase is as right for an update as for any other call.
_NO_CHANGES = (
    *("record", "held", "flag", "adding", "reason", "object", "subjects", "mapping", "reviewer"),
    *("by relation", "area", "beside", "notified", "whose type", "fields"),
)


class Sorts:
    def __init__(self, head: Head) -> None:
        self._head = head
        self._speech = head.speech
        self._behaviour = head.behaviour
        self._roles = [argument.term.role for argument in head.left]

    def keys(self, argument: Argument, sort: str) -> tuple[str, ...]:
        """The keys to try for a sort, best first."""
        return f"{sort} with {self._head.verb}", *self._by_action(argument, sort)

    def _by_action(self, argument: Argument, sort: str) -> tuple[str, ...]:
        action = self._behaviour.action or self._behaviour.effect
        generic = "flag option" if sort.startswith("flag") else "any"
        if self._is_change(argument):
            is_own = sort.startswith(_NO_CHANGES)
            return f"{sort} in update", *((sort, generic) if is_own else ("any in update",))
        if self._head.is_filter(argument):
            return f"{sort} in list", sort, generic
        if self._behaviour.effect == "read":
            # A count or a report is narrowed as a list is.
            if sort in (*PEOPLE, "by time", "between", "by relation", "flag being", "flag state"):
                return f"{sort} in list", sort, generic
            action = "read" if sort == "format" else action
        return *[f"{sort} in {action}"] * (action not in ("list", "update")), sort, generic

    def of(self, argument: Argument) -> str:
        value, term = argument.value, argument.term
        if value is None or value == []:
            return "null" if value is None else "empty"
        if argument.slot.is_held:
            return "held"
        if isinstance(value, bool):
            return f"flag {self.flag(argument).sort}"
        if argument.parts:
            return "subjects" if argument.is_subject and self._head.grammar.verbs else "object"
        if not argument.is_plain:
            return "mapping" if argument.mapping else ""
        if self._is_beside(argument):
            return "beside"
        if term.operator:
            return f"compared {term.operator}"
        # Two arguments of one role would be said alike.
        is_alone = self._roles.count(term.role) <= 1
        role = term.role if is_alone or term.role.startswith(_OWN_WORDS) else ""
        if role in _DIRECTIONS and not (
            term.entity or isinstance(value, str | list) or argument.joined
        ):
            role = ""
        if role == "from" and term.words in ("source", "origin") and argument.slot.node.choices:
            role = ""
        if role in (*PEOPLE, "tags") and self._head.says("removes"):
            role = ""
        if role in _RELATIONS or (role in _DIRECTIONS and self._behaviour.action != "update"):
            return role
        return self._of_record(argument, role) or of_value(self._head, argument, role)

    def as_part(self, field: Argument) -> str:
        """The sort of an object's field, where most roles have no say."""
        sort = self.of(field)
        if isinstance(field.value, bool):
            return "flag"
        if sort in RECORDS:
            is_own = field.term.words in ("id", "uuid") and not self._speech.is_taken(field.at)
            return "" if is_own else "attached record"
        if sort in _PARTS or field.parts:
            return "object" if field.parts else sort
        return of_number(self._head, field)

    def flag(self, argument: Argument) -> Flag:
        of_record = self._behaviour.action in ("list", "create", "update", "add")
        flags, tool = self._speech.voice.flags, self._speech.step.tool
        flag = flags.of(argument.slot, argument.term, of_record)
        if flag.sort == "confirm" and self._behaviour.effect == "read":
            return Flag("only", argument.term.label)  # A read has nothing to confirm.
        if flag.sort == "option" and self._head.is_filter(argument):
            return flags.as_feature(argument.slot, argument.term) or flag
        return flags.beside(flag, self._speech.voice.actions.phrase(tool, None))

    def _of_record(self, argument: Argument, role: str) -> str:
        head, behaviour, term = self._head, self._behaviour, argument.term
        is_taken = self._speech.is_taken(argument.at)
        # A second record of one sort, or an id that filters a list, goes by its label.
        is_second = term.entity in head.entities or term.is_qualified
        is_second |= behaviour.action == "list" and head.is_own(argument) and not argument.required
        is_sought = behaviour.action == "list" and is_second and term.thing == behaviour.entity
        if (is_sought or self._is_new_id(argument)) and not is_taken:
            return ""
        if is_second and term.thing == term.entity and self._has_child(term.entity):
            return "inner record"
        if role != "repository" and (is_second or not term.is_reference):
            return "linked" if is_taken or (term.entity and argument.slot.is_opaque) else ""
        if name_at(argument.at) == behaviour.key or argument.at in behaviour.scope:
            return "record"
        if self._is_change(argument) and not argument.required:
            return "container" if self.contains(argument) else "linked"
        is_whose = argument.required and behaviour.effect == "read"
        if term.entity.rpartition(" ")[2] in head.grammar.table("traits") and not is_whose:
            return "attached record"
        # One filter reads well as "for user 7", but several as "with ... and ...".
        others = [a for a in head.left if a.term.is_reference and a.at not in behaviour.scope]
        is_plain = argument.required or is_taken or len(others) == 1 or self.contains(argument)
        is_plain = is_plain or self._is_target(argument)
        return "record" if is_plain else "attached record"

    def _is_new_id(self, argument: Argument) -> bool:
        """Is it the id that the caller chooses for what is created?"""
        head = self._head
        if not (head.is_own(argument) and head.verb == head.grammar.link("create")):
            return False
        made = self._speech.voice.actions.object_of(self._speech.step.tool)
        return argument.term.thing == made and argument.term.entity not in head.entities

    def _has_child(self, entity: str) -> bool:
        """Beside a `sub_issue_id`, an `issue_number` says whose that is."""
        grammar = self._head.grammar
        names = (" ".join(grammar.expanded(it)) for it in self._speech.step.arguments)
        children = tuple(f"{it} {entity}" for it in grammar.table("children"))
        return any(name.startswith(children) for name in names)

    def contains(self, argument: Argument) -> bool:
        """Does the argument name a place that records lie in?"""
        term = argument.term
        noun = "repository" if term.role == "repository" else term.entity.rpartition(" ")[2]
        return argument.slot.role == "owner" or noun in self._head.grammar.table("containers")

    def _is_change(self, argument: Argument) -> bool:
        head, behaviour = self._head, self._behaviour
        # After "set", a list of further things to set would say it twice.
        is_update = behaviour.action == "update" or head.verb == head.grammar.link("update")
        if not is_update or head.says("sets") or not head.says("changes"):
            return False
        return not (self._is_target(argument) or head.locates(argument))

    def _is_beside(self, argument: Argument) -> bool:
        """Does it go with an update, as a commit message does, and isn't changed by it?"""
        head, words = self._head, argument.term.words
        if self._behaviour.effect == "read":
            return False
        is_listed = head.grammar.pattern("beside_changes").fullmatch
        entity = self._behaviour.entity or ""
        names = (words, f"{entity}: {words}", argument.slot.concept.name)
        return words not in entity and any(map(is_listed, names)) and self._is_change(argument)

    def _is_target(self, argument: Argument) -> bool:
        """Does it say which record is meant, or where that lies?"""
        behaviour = self._behaviour
        if argument.at in behaviour.scope or argument.slot.name in behaviour.targets:
            return True
        if f"{{{argument.slot.name}}}" in self._speech.step.tool.operation:
            return True
        if any(it.kind == "once" and argument.slot.name in it.names for it in behaviour.habits):
            return True
        words = argument.term.words
        # Beside a `new_text`, whatever else is required says where it goes.
        is_old = not words.startswith("new ") and any(
            it.required and it.term.words.startswith("new ") for it in self._head.left
        )
        locates = self._head.grammar.pattern("locating").search(words) is not None
        return argument.required and (is_old or locates)


def leading(fields: Iterable[Argument], declared: Container[str]) -> Argument | None:
    """The field that a listed object goes by, unless its phrase could mean another one."""
    texts = {it.term.role: it for it in fields if isinstance(it.value, str) or it.joined}
    role = next((it for it in _LEADS if it in texts), "")
    is_unclear = role == "description" and any(it in declared for it in _LEADS[:3])
    return texts[role] if role and not is_unclear else None
