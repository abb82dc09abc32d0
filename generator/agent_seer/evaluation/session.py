"""One conversation with an agent: what it is offered, and the record of what it does."""

import threading
from collections.abc import Callable
from typing import Any

from agent_seer.evaluation.messages import as_text, assistant_message, tool_call, tool_message
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.redaction import without_secrets
from agent_seer.evaluation.simulator import Outcome, Simulator
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.values import looks_failed, parse_arguments, parse_json
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import Json, JsonObject
from agent_seer.llm.api import AS_SENT
from agent_seer.model.scenario import Scenario
from agent_seer.secrecy import live_secrets


class Stopped(BaseException):
    """The conversation is over. No Exception, so that an agent's own retry loop ends too."""


class Session:
    def __init__(
        self,
        scenario: Scenario,
        offering: Offering,
        vocabulary: Vocabulary,
        *,
        system: str = "",
        max_steps: int | None = None,
    ) -> None:
        self.scenario = scenario
        self.offering = offering
        self.offered = offering.offered(scenario)
        self.system = system
        self.instructions = "\n\n".join(filter(None, (system, scenario.env)))
        #: The limit that ended the conversation.
        self.stopped = ""
        #: Why the conversation broke off.
        self.trouble = ""
        #: What the provider said of a call that it couldn't read.
        self.malformed = ""
        #: What the agent keeps from one turn to the next.
        self.memory: Any = None
        #: Is told of seconds that are not the agent's, and so don't count against its limit.
        self.excuse: Callable[[float], None] = lambda _: None
        self._messages: list[JsonObject] = []
        if self.instructions:
            self._messages.append({"role": "system", "content": self.instructions})
        self.simulator = Simulator(
            offering.tools, scenario, offered=frozenset(self.offered), vocabulary=vocabulary
        )
        self.max_steps = max_steps
        self._steps = 0
        #: The message that further calls join, and where it stands once it has one.
        self._batch: JsonObject | None = None
        self._batch_at: int | None = None
        self._tokens: dict[str, int] = {}
        # An agent may call tools from several threads.
        self._lock = threading.Lock()

    @property
    def definitions(self) -> list[JsonObject]:
        return [self.offering.definition(name) for name in self.offered]

    @property
    def messages(self) -> list[JsonObject]:
        """The conversation so far, with nothing that the Chat API would refuse."""
        return list(map(_acceptable, self._messages))

    @property
    def request(self) -> str:
        return str(next(m["content"] for m in reversed(self._messages) if m["role"] == "user"))

    def tell(self, text: str) -> None:
        self._messages.append({"role": "user", "content": text})

    def reply(self, text: str) -> None:
        self.say(assistant_message(text, []))

    def say(self, message: JsonObject) -> None:
        self._batch = None
        self._messages.append(message)

    def begin_batch(self, text: str) -> None:
        """The model has written this text and some calls, which will arrive one by one."""
        with self._lock:
            self._batch, self._batch_at = assistant_message(text, []), None

    def call(self, name: str, arguments: Json) -> Outcome:
        """Raises Stopped once a limit is reached."""
        with self._lock:
            (call,) = self._counted([tool_call("", name, arguments)])
            if self._batch is None or self._batch_at is None:
                self._batch_at = len(self._messages)
                self._messages.append(self._batch or assistant_message("", []))
            message = self._messages[self._batch_at]
            calls = [*message.get("tool_calls", ()), call]
            self._messages[self._batch_at] = assistant_message(message["content"], calls)
            return self._answer(call)

    def call_together(self, message: JsonObject) -> list[Outcome]:
        """Answers the calls of one message. Raises Stopped once a limit is reached."""
        with self._lock:
            calls = self._counted(message["tool_calls"])
            self._messages.append({**message, "tool_calls": calls})
            return list(map(self._answer, calls))

    def _counted(self, calls: list[JsonObject]) -> list[JsonObject]:
        """Each with an id."""
        if self.max_steps is not None and self._steps + len(calls) > self.max_steps:
            self.stopped = self.stopped or f"the agent wanted more than {self.max_steps} calls"
        if self.stopped:
            raise Stopped(self.stopped)
        named = [{**c, "id": c["id"] or f"call_{n}"} for n, c in enumerate(calls, self._steps)]
        self._steps += len(calls)
        return named

    def _answer(self, call: JsonObject) -> Outcome:
        name = self.offering.names.real(call["function"]["name"])
        outcome = self.simulator.call(name, parse_arguments(call["function"]["arguments"]))
        is_error = outcome.failed if outcome.failed != looks_failed(outcome.result) else None
        self._messages.append(tool_message(call["id"], as_text(outcome.result), is_error))
        return outcome

    def count_tokens(self, read: int, written: int) -> None:
        for key, count in (("input", read), ("output", written)):
            self._tokens[key] = self._tokens.get(key, 0) + count

    def trace(self) -> Trace:
        with self._lock:
            messages = [_without(AS_SENT, it) for it in self._messages]
        tokens = dict(self._tokens)
        trace = Trace(
            self.scenario.id,
            messages,
            error=self.trouble,
            stopped=self.stopped,
            malformed=self.malformed,
            tokens=tokens,
        )
        return without_secrets(trace, self.scenario, self.offering.tools, live_secrets())


def _acceptable(message: JsonObject) -> JsonObject:
    """Some servers refuse a history with malformed arguments, even those that they wrote."""
    if "tool_calls" not in message:
        return _without("is_error", message)
    calls = [
        call
        if isinstance(parse_json(call["function"]["arguments"]), dict)
        else {**call, "function": {**call["function"], "arguments": "{}"}}
        for call in message["tool_calls"]
    ]
    return {**message, "tool_calls": calls}


def _without(key: str, message: JsonObject) -> JsonObject:
    return {k: v for k, v in message.items() if k != key} if key in message else message
