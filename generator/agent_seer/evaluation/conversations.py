"""Which trace ids are the turns of one conversation, and which are repeats of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agent_seer.evaluation.activities import Activities, Request, activities, merge_request
from agent_seer.evaluation.formats.pieces import Result, Said, Span, calls_of
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.spans import SCENARIO_KEY
from agent_seer.evaluation.transcript import requests

_CONVERSATION_KEYS = ("gen_ai.conversation.id", "session.id")
#: How far back a conversation is looked for that may still be going on.
_MOST_AT_ONCE = 256


@dataclass
class Conversation:
    #: One for each trace id.
    stretches: list[Activities]

    @property
    def spans(self) -> list[Span]:
        return [span for it in self.stretches for span in it.spans]

    @property
    def requests(self) -> list[Request]:
        return [request for it in self.stretches for request in it.requests]

    @property
    def thread(self) -> list[Request]:
        """The requests that are about the user's messages."""
        return [request for request in self.requests if not request.is_inner]

    @property
    def id(self) -> str:
        """That of its scenario, if it names one."""
        return _attribute(self.spans, SCENARIO_KEY, *_CONVERSATION_KEYS)


def conversations(spans: Iterable[Span], known: Known) -> list[Conversation]:
    by_trace: dict[str, dict[object, Span]] = defaultdict(dict)
    for number, span in enumerate(sorted(spans, key=lambda it: (it.start, -it.end))):
        trace = span.trace or _attribute([span], SCENARIO_KEY, *_CONVERSATION_KEYS)
        by_trace[trace].setdefault(span.id or number, span)  # An exporter may send one twice.
    found: list[Conversation] = []
    by_name: dict[str, list[Conversation]] = defaultdict(list)
    for traced in by_trace.values():
        new = Conversation([activities(list(traced.values()), known)])
        name = _attribute(new.spans, *_CONVERSATION_KEYS, SCENARIO_KEY)
        rivals = by_name[name][-_MOST_AT_ONCE:]
        if any(_is_recorded_in(new, it) for it in rivals):
            continue
        if earlier := _continued(new, rivals, name, known):
            earlier.stretches += new.stretches
        else:
            found.append(new)
            by_name[name].append(new)
    return found


def _attribute(spans: Sequence[Span], *keys: str) -> str:
    values = (span.attributes.get(key) for key in keys for span in spans)
    return next((str(value) for value in values if value), "")


def _is_recorded_in(new: Conversation, earlier: Conversation) -> bool:
    """A client library's own instrumentation may give its record of a request a new trace id."""
    if len(new.spans) != 1 or not new.thread or len(earlier.spans) == len(earlier.requests):
        return False
    asked = requests(_shown(new, 0))
    is_alike = any(requests(it.shown or ()) == asked for it in earlier.requests)
    return is_alike and any(merge_request(it.requests, new.thread[0]) for it in earlier.stretches)


def _continued(
    new: Conversation, earlier: Sequence[Conversation], name: str, known: Known
) -> Conversation | None:
    """The conversation, of those with the same name, that a trace id goes on with."""
    shown, scenario = _shown(new, 0), _attribute(new.spans, SCENARIO_KEY)
    ids = [call.id for call in calls_of(shown)]
    if not (name or ids):
        return None
    earlier = [it for it in earlier if not scenario or it.id == scenario]
    if not earlier:
        return None
    latest = earlier[-1]
    if not (asked := requests(shown)):
        if name not in known.scenarios:
            return latest if name else None
        has_turns_left = len(latest.stretches) < len(known.scenarios[name].messages)
        return latest if has_turns_left and _first_tool(new) != _first_tool(latest) else None
    is_within_a_turn = any(isinstance(part, Result) for part in shown[-1].parts)
    if not is_within_a_turn and (asked == requests(_shown(latest, 0)) or known.is_task(asked[-1])):
        return None
    # Repeats may have run side by side. A history tells which one it belongs to.
    heard = asked if is_within_a_turn else asked[:-1]
    before = [it for it in earlier if requests(_shown(it, -1)) == heard]
    own = (it for it in before if [call.id for r in it.thread for call in r.calls] == ids)
    return next(own, [*before, latest][0] if name else None)


def _shown(conversation: Conversation, index: int) -> list[Said]:
    thread = conversation.thread
    return (thread[index].shown or []) if thread else []


def _first_tool(conversation: Conversation) -> str:
    return next((run.call.name for it in conversation.stretches for run in it.runs), "")
