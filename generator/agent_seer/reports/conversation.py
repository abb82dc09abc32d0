"""A trace as `assets/conversation.js` draws it: each message in its order, with its calls."""

from collections.abc import Iterator, Sequence

from agent_seer.evaluation.matchers import bare_text, normal_text
from agent_seer.evaluation.messages import text_of
from agent_seer.evaluation.traces import Step, Trace, Turn
from agent_seer.jsondata import JsonObject


class Conversations:
    """Most traces of a page have the same system prompt, so each prompt is stored once."""

    def __init__(self) -> None:
        self._prompts: dict[str, int] = {}

    @property
    def prompts(self) -> list[str]:
        """Of the traces so far. A system message has an index into this."""
        return list(self._prompts)

    def of(self, trace: Trace, script: Sequence[str] = ()) -> list[JsonObject]:
        """`script` has the user's messages in the scenario, if that is known."""
        return [message for turn in trace.turns for message in self._messages(turn, script)]

    def _messages(self, turn: Turn, script: Sequence[str]) -> Iterator[JsonObject]:
        steps = iter(turn.calls)
        for message in turn.messages:
            role, text = message["role"], text_of(message.get("content"))
            if role == "system":
                yield {"prompt": self._prompts.setdefault(text, len(self._prompts))}
            elif role == "user":
                yield {"user": text, "aside": True} if _is_aside(text, script) else {"user": text}
            elif role == "assistant":
                calls = [_call(next(steps)) for _ in message.get("tool_calls", ())]
                yield {"agent": text, "calls": calls} if calls else {"agent": text}


def _is_aside(text: str, script: Sequence[str]) -> bool:
    if not script or text in script:
        return False
    return not any(bare_text(it) in normal_text(text) for it in script)


def _call(step: Step) -> JsonObject:
    call = {"tool": step.tool, "arguments": step.arguments, "failed": step.failed}
    return {**call, "result": step.printed or step.result} if step.answered else call
