"""Decides which phrase says a plain value: that of its role, if it suits this value and call."""

from collections.abc import Callable

from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.spoken import name_of_code


def of_value(head: Head, argument: Argument, role: str) -> str:
    choices = argument.slot.node.choices
    is_all = str(argument.value).lower() in head.grammar.table("every_choice")
    if is_all and choices and _is_read(head):
        return "every"
    if argument.term.words == "target":
        role = _of_target(head, argument) or role
    elif choices:
        role = {"when": "lately", "output": "format"}.get(role, role)
    if role and (role not in _SUITS or _SUITS[role](head, argument)):
        return role
    return "choice" if choices else of_number(head, argument)


def of_number(head: Head, argument: Argument) -> str:
    """Nothing for any other value."""
    if not _is_number(argument):
        return ""
    sort = head.grammar.sort_by("measures", argument.term.label) or "figure"
    is_noun = head.grammar.prepositions.isdisjoint(argument.term.label.split()[-1:])
    is_amount = sort in ("tally", "at least") or (sort == "figure" and is_noun)
    return "number" if is_amount and argument.term.unit else sort


def _of_target(head: Head, argument: Argument) -> str:
    if name_of_code(head.grammar, argument.slot, argument.value):
        return "to"
    return "against" if head.grammar.pattern("compares").search(head.phrase) else ""


def _is_number(argument: Argument) -> bool:
    value, slot = argument.value, argument.slot
    is_digits = slot.role in ("number", "money") and str(value)[-1:].isdigit()
    is_numeric = is_digits or isinstance(value, int | float)
    return is_numeric and not (
        slot.moment_form or slot.is_opaque or slot.node.choices or argument.joined
    )


def _is_read(head: Head) -> bool:
    return head.behaviour.effect == "read"


def _is_named_choice(argument: Argument) -> bool:
    return bool(argument.slot.node.choices) and isinstance(argument.value, str)


def _narrows_a_read(head: Head, argument: Argument) -> bool:
    is_own = not (argument.term.holder or argument.is_pair)
    return is_own and _is_read(head) and _is_number(argument) == (argument.term.role == "recent")


def _is_whom_for(head: Head, argument: Argument) -> bool:
    """A user name that is neither written nor logged in with says whom the call is for."""
    needs_password = any(it.slot.concept.name == "password" for it in head.left)
    is_done_for = head.behaviour.action == "act" and not (needs_password or argument.term.holder)
    return is_done_for or _narrows_a_read(head, argument)


def _is_sought(head: Head, argument: Argument) -> bool:
    return head.behaviour.action not in ("create", "update", "add")


def _can_qualify(head: Head, argument: Argument) -> bool:
    """Can the value stand before its label, as in "the squash method"?"""
    if not isinstance(argument.value, str) or argument.slot.is_opaque:
        return False
    said = head.speech.voice.spoken.say(argument.slot, argument.value)[1]
    repeats = argument.term.label.split()[-1] in said.split()
    return not repeats and bool(head.grammar.pattern("qualifier").fullmatch(said))


def _is_a_deed(head: Head, argument: Argument) -> bool:
    """Of a rule that is made or changed, the action is what that will do."""
    is_done = not _is_read(head) and head.behaviour.action not in ("create", "add", "update")
    if not (is_done and _is_named_choice(argument)):
        return False
    return head.grammar.expanded(argument.value)[0] in head.grammar.verbs


def _has_original(head: Head, argument: Argument) -> bool:
    return any(it.term.role in ("replaced", "query") for it in head.left)


#: When each role's phrase suits. That of any other role always does.
_SUITS: dict[str, Callable[[Head, Argument], bool]] = {
    **dict.fromkeys(("by manner", "by degree"), _can_qualify),
    **dict.fromkeys(("query", "about"), _is_sought),
    **dict.fromkeys(("recent", "named thing", "market", "additional", "branch"), _narrows_a_read),
    **dict.fromkeys(("name", "title"), lambda head, it: not head.says("sets")),
    "full name": lambda head, it: not head.says("sets") and head.behaviour.action != "update",
    # "of type" has to follow its noun.
    "kind": lambda head, it: it.term.words.endswith("type") and bool(head.lone_verb),
    "state": lambda head, it: not isinstance(it.value, int | float) or bool(it.slot.node.choices),
    "by unit": lambda head, it: isinstance(it.value, str),
    "language": lambda head, it: (
        _is_read(head) and bool(name_of_code(head.grammar, it.slot, it.value))
    ),
    "lately": lambda head, it: it.value in head.grammar.table("periods"),
    "by least": Head.is_filter,
    "located thing": lambda head, it: it.required and _is_read(head) and not head.entities,
    "person": _is_whom_for,
    "party": lambda head, it: _is_number(it),
    "ahead": lambda head, it: _is_number(it),
    "price": lambda head, it: _is_number(it) and not head.entities,
    "lasting": lambda head, it: bool(it.term.unit),
    "portion": lambda head, it: _is_named_choice(it) and head.behaviour.action == "get",
    "whose type": lambda head, it: (
        _is_named_choice(it) and it.value.lower() in head.grammar.table("sorts_of_party")
    ),
    "deed": _is_a_deed,
    "by third": Head.is_filter,
    "replaced": lambda head, it: not head.new_value,
    "replacement": _has_original,
    "file": lambda head, it: it.required,
    # Paging has taken a count that is a limit.
    "count": lambda head, it: False,
}
