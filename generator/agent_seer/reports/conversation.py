"""A trace as `assets/conversation.js` draws it: each message in its order, with its calls."""

from collections.abc import Iterator, Sequence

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

    def of(self, trace: Trace, scripted: Sequence[int] = ()) -> list[JsonObject]:
        """`scripted` is as in a verdict."""
        return [
            message
            for index, turn in enumerate(trace.turns)
            for message in self._messages(
                turn, is_aside=0 < index < len(scripted) and scripted[index] == scripted[index - 1]
            )
        ]

    def _messages(self, turn: Turn, *, is_aside: bool) -> Iterator[JsonObject]:
        steps = iter(turn.calls)
        for message in turn.messages:
            role, text = message["role"], text_of(message.get("content"))
            if role == "system":
                yield {"prompt": self._prompts.setdefault(text, len(self._prompts))}
            elif role == "user":
                yield {"user": text, "aside": True} if is_aside else {"user": text}
            elif role == "assistant":
                calls = [_call(next(steps)) for _ in message.get("tool_calls", ())]
                yield {"agent": text, "calls": calls} if calls else {"agent": text}


def _call(step: Step) -> JsonObject:
    call = {"tool": step.tool, "arguments": step.arguments, "failed": step.failed}
    return {**call, "result": step.printed or step.result} if step.answered else call
