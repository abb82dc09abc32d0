"""Whose conversation the running code belongs to.

An agent's own code may start a second agent, in any framework, whose tools nobody has swapped. So
while a run lasts, each framework that is loaded asks here before it offers or starts a tool.
"""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NoReturn

from agent_seer.frameworks.protocol import Conversation, Requested
from agent_seer.jsondata import Json

_OWN: ContextVar[Conversation | None] = ContextVar("conversation", default=None)
_UNDER_WAY: list[Conversation] = []


def current() -> Conversation | None:
    """None outside any run. Code that outlives its conversation still belongs to it."""
    return _OWN.get() or (_Unknown() if _UNDER_WAY else None)


@contextmanager
def within(conversation: Conversation) -> Iterator[None]:
    token = _OWN.set(conversation)
    _UNDER_WAY.append(conversation)
    try:
        yield
    finally:
        _UNDER_WAY.remove(conversation)
        _OWN.reset(token)


class _Unknown:
    """For a thread that was started without its context. Only kept tools can be used there."""

    instructions, most_requests = "", 0
    memory: Any = None

    def is_kept(self, name: str) -> bool:
        return any(it.is_kept(name) for it in _UNDER_WAY[:1])

    def offers(self, name: str) -> bool:
        return True

    def expect(self, names: Iterable[str]) -> None:
        for name in names:
            if not self.is_kept(name):
                self.refuse(name)

    def refuse(self, name: str) -> NoReturn:
        raise RuntimeError(
            f"{name} can't be simulated in a thread that doesn't know its conversation; "
            "start the thread with contextvars.copy_context().run"
        )

    def heard(
        self,
        text: str,
        calls: Iterable[Requested],
        tokens: tuple[int, int],
        *,
        dispatched: Container[str],
    ) -> None:
        """Nothing can be recorded."""

    def call(self, name: str, arguments: Json) -> str:
        self.refuse(name)
