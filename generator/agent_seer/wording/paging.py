"""Says how many results are wanted, and in what order: "up to 15 issues", "newest first"."""

from dataclasses import replace

from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head

_ORDER = ("sort", "direction")
_AMOUNT = ("limit", "page size", "page", "offset")


class Paging:
    """Takes the paging arguments from those that the head has left."""

    def __init__(self, head: Head) -> None:
        self._head = head
        head.left = [_as_direction(head, argument) for argument in head.left]
        self._found = found = _paging_arguments(head)
        for argument in found.values():
            head.left.remove(argument)
        self._values = values = {role: head.value(argument) for role, argument in found.items()}
        if "page" in values and "limit" in values and "page size" not in values:
            values["page size"] = values.pop("limit")
        amounts = values.keys() & _AMOUNT
        role = "limit" if amounts <= {"limit", "offset"} else "page"
        if role in values and _count_subject(head, role, values[role]):
            del values[role]
        if amounts:
            head.phrase = head.grammar.rewritten(head.phrase, "not_all")

    @property
    def has_limit(self) -> bool:
        """One that has found no place in the head."""
        return "limit" in self._values

    def said(self, *, aside: bool) -> list[str]:
        """As words that trail the clause, or as sentences."""
        head, values = self._head, self._values
        if not values:
            return []
        variables = {role.replace(" ", "_"): values.get(role, "") for role in (*_ORDER, *_AMOUNT)}
        wanted = (("order", _ORDER), ("amount", _AMOUNT))
        said = [head.word(it, aside=aside, **variables) for it, by in wanted if values.keys() & by]
        if "direction" in values and values["direction"] not in said[0]:  # As in "newest first".
            head.speech.restate(self._found["direction"].at, said[0])
        return said


def _as_direction(head: Head, flag: Argument) -> Argument:
    if not isinstance(flag.value, bool) or "phrase" in flag.slot.rule:
        return flag
    found = head.grammar.pattern("order_flags").fullmatch(flag.term.words)
    if not found or head.behaviour.effect != "read":
        return flag
    said = head.speech.stated(flag.at, head.word("direction", up=flag.value == bool(found["up"])))
    return replace(flag, value=said, joined=said, term=replace(flag.term, role="direction"))


def _paging_arguments(head: Head) -> dict[str, Argument]:
    found: dict[str, Argument] = {}
    for argument in head.left if head.behaviour.effect == "read" else ():
        role = argument.term.role
        role = "limit" if role == "count" and head.behaviour.action == "list" else role
        is_paging = (role in _ORDER or role in _AMOUNT) and argument.is_plain
        if (
            is_paging
            and "phrase" not in argument.slot.rule
            and not head.speech.is_taken(argument.at)
        ):
            found.setdefault(role, argument)
    return found


def _count_subject(head: Head, role: str, count: str) -> bool:
    """Let "list all issues" become "list up to 15 issues", or "list page 2 of the issues"."""
    opening = head.grammar.pattern("countable_opening").match(head.phrase)
    if not opening or not count.isdigit() or (role == "limit" and int(count) < 2):
        return False
    things = head.grammar.parts(" " + head.phrase[opening.end() :])[0]
    if not (things.replace(" ", "").isalpha() and head.grammar.words.is_plural(things)):
        return False
    verb = head.phrase[: opening.start("all")].strip()
    if role == "page" and head.says("seeks"):
        return False
    words = head.word("up to" if role == "limit" else "page of", count=count, verb=verb)
    head.replace(opening.start("all"), opening.end(), words + " ")
    return True
