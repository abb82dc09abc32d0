"""Says how many results are wanted, and in what order: "up to 15 issues", "give me page 3"."""

from agent_seer.wording.gathering import Argument
from agent_seer.wording.head import Head

_ORDER = ("sort", "direction")
_AMOUNT = ("limit", "page size", "page", "offset")


def paging_notes(head: Head) -> list[str]:
    """Takes the paging arguments from those that the head has left."""
    if head.behaviour.effect != "read":
        return []
    found: dict[str, Argument] = {}
    for argument in head.left:
        is_free = "phrase" not in argument.slot.rule and not head.speech.is_taken(argument.at)
        role = argument.term.role
        role = "limit" if role == "count" and head.behaviour.action == "list" else role
        if role in (*_ORDER, *_AMOUNT) and argument.is_plain and is_free:
            found.setdefault(role, argument)
    if not found:
        return []
    head.left = [argument for argument in head.left if argument not in found.values()]
    said = {role: head.value(argument) for role, argument in found.items()}
    if said.keys() & _AMOUNT == {"limit"} and _limit_subject(head, said["limit"]):
        del said["limit"]
    if said.keys() & _AMOUNT:
        head.phrase = head.grammar.rewritten(head.phrase, "not_all")
    variables = {role.replace(" ", "_"): said.get(role, "") for role in (*_ORDER, *_AMOUNT)}
    wanted = (("order", _ORDER), ("amount", _AMOUNT))
    notes = [head.word(name, **variables) for name, roles in wanted if said.keys() & roles]
    if "direction" in said and said["direction"] not in notes[0]:  # As in "newest first".
        head.speech.restate(found["direction"].at, notes[0])
    return notes


def _limit_subject(head: Head, count: str) -> bool:
    """Let "list all issues" become "list up to 15 issues"."""
    entity = head.behaviour.entity
    opening = head.grammar.pattern("countable_opening").match(head.phrase)
    mention = head.find((entity, entity.split()[-1])) if entity and opening else None
    if not (opening and mention and mention.is_whole and mention.is_plural):
        return False
    if mention.words_start != opening.end() or not count.isdigit() or int(count) < 2:
        return False
    verb = head.phrase[: opening.start("all")].strip()
    head.replace(
        opening.start("all"), opening.end(), head.word("up to", count=count, verb=verb) + " "
    )
    return True
