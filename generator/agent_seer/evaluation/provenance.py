"""Values that an agent takes from results: which are right, and whether it saw them."""

from agent_seer.evaluation.comparison import is_carried
from agent_seer.evaluation.mentions import has_token, shown_text, shows, texts_and_numbers
from agent_seer.evaluation.route import Route, taken_values
from agent_seer.evaluation.twins import Use
from agent_seer.jsondata import Json, find, parent, starred


def counterparts(reference: Json, at: str, own: Json, said: str) -> list[Json]:
    """What the agent's own result holds in place of the reference's value at a pointer.

    Its tools may give other ids, and in another order: an item of a list is known by what the
    user said of it. A value that the reference gives to a decoy is never right.
    """
    wanted = [value for _, value in find(reference, at)]
    if not wanted or shows(shown_text(own), wanted):
        return []
    listed = [value for _, value in find(reference, starred(at))]
    found = find(own, at)
    if starred(at) != at and (marks := _marks(reference, at, said)):
        found = [
            (place, v) for place, v in find(own, starred(at)) if marks <= _siblings(own, place)
        ]
    return [value for _, value in found if not any(is_carried(v, value) for v in listed)]


def _marks(result: Json, at: str, said: str) -> set[Json]:
    return {value for value in _siblings(result, at) if value != "" and has_token(said, str(value))}


def _siblings(result: Json, at: str) -> set[Json]:
    records = (record for _, record in find(result, parent(at)) if isinstance(record, dict))
    return {value for record in records for value in texts_and_numbers(record)}


def needed_values(route: Route, index: int) -> list[Json]:
    """What the task needs of a read: values for later calls, answers, or else its records."""
    call = route.calls[index]
    shown = shown_text(call.result)
    needed = [answer.value for answer in route.scenario.answer if shows(shown, answer.value)]
    for later in route.calls:
        taken = taken_values(later).items()
        needed += [v for at, v in taken if at in later.sources and later.sources[at].call == index]
    return needed or listed_records(route.use(call), call.result)


def listed_records(use: Use, result: Json) -> list[Json]:
    """The ids of the records that a result is about."""
    behaviour = use.behaviour
    keys = (p.at for p in behaviour.provides if p.own and p.entity == behaviour.entity)
    return [value for at in keys for _, value in find(result, at)]
