"""What a reply must hold: something that the request asks for, and only the last result has."""

from collections.abc import Sequence

from agent_seer.jsondata import Json, child, scalars, values_at
from agent_seer.model.profile import Askable
from agent_seer.model.scenario import Kind
from agent_seer.scenarios.skeleton import Step

_MOST_VALUES = 5
#: A longer text may fairly be retold.
_LONGEST = 40


def answers(steps: Sequence[Step], kind: Kind) -> tuple[Askable | None, tuple[Json, ...]]:
    """With two requests in one sentence, nothing would say whose field is asked for."""
    last = steps[-1] if steps else None
    if not last or last.result is None or last.tool.behaviour.effect != "read":
        return None, ()
    if kind in ("parallel", "conditional") or last.voice == "next_page":
        return None, ()
    shown = last.tool.behaviour.places_of("shown")
    if not last.tool.has_asks and any(values_at(last.arguments, at) for at in shown):
        return None, ()  # The request has said which fields it wants.
    seen = scalars([[it.arguments, it is not last and it.result] for it in steps])
    known = {str(it).casefold() for it in seen}
    said = "\n".join(map(str, scalars([it.arguments for it in steps]))).casefold()
    for asked in (*(() if last.tool.has_asks else _whole(last)), *last.tool.askable):
        values = values_at(last.result, asked.at)
        is_new = all(_is_telling(it) and str(it).casefold() not in known for it in values)
        # A file's name is in its path.
        is_new &= not any(isinstance(it, str) and it.casefold() in said for it in values)
        if is_new and 0 < len(values) <= _MOST_VALUES:
            return asked, tuple(dict.fromkeys(values))
    return None, ()


def _whole(step: Step) -> list[Askable]:
    """A result that holds one number or id, beside the arguments, is the answer itself."""
    result, tool = step.result, step.tool
    if not isinstance(result, dict):
        return [Askable("", "")] if type(result) in (int, float) else []
    given = scalars(step.arguments)
    news = [(child("", name), it) for name, it in result.items() if it not in given]
    if len(news) != 1 or tool.behaviour.action == "list":
        return []
    [(at, value)] = news
    is_named = at in tool.provided and not tool.provided[at].is_guess
    return [Askable(at, "")] if is_named or type(value) in (int, float) else []


def _is_telling(value: Json) -> bool:
    """A reply doesn't hold it by chance."""
    if isinstance(value, str):
        return len(value.encode()) > 2 and len(value) <= _LONGEST
    return type(value) in (int, float) and value not in (0, 1, 2)
