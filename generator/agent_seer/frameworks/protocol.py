"""What a framework's module supplies, and what it is handed."""

from collections.abc import Awaitable, Callable, Container, Iterable
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, NoReturn, Protocol, TypeAlias

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject

#: The frameworks' name for a provider's search among the agent's other tools. It reaches none.
TOOL_SEARCH = "tool_search"


class Described(NamedTuple):
    """A tool, as its framework would show it to a model."""

    name: str
    #: More keys of an MCP listing. None for one that is no function, such as a provider's search.
    fields: JsonObject | None = None
    #: What it calls. The return annotation stands in for an output schema.
    function: Callable[..., object] | None = None
    #: It changes the agent's own state or course, which a simulated tool doesn't.
    steers: bool = False


class Requested(NamedTuple):
    """A call that a model wrote."""

    name: str
    #: An object, or the text of one.
    arguments: Json


class Given(NamedTuple):
    """What the user's settings add to each run of the agent."""

    #: What their own code would pass, or None.
    context: object
    #: What a graph's state begins with.
    state: JsonObject
    is_kept: Callable[[str], bool]

    def require_no_state(self) -> None:
        if self.state:
            raise SeerError("only a graph has a state", place="agent.state", mend="Use `context`.")


class Conversation(Protocol):
    """One scenario, as an agent meets it. Any method may end it, by raising a BaseException."""

    #: To be added to the agent's own.
    instructions: str
    #: The most requests that one turn can need.
    most_requests: int
    #: What the agent keeps from one turn to the next. At first it is None.
    memory: Any

    def is_kept(self, name: str) -> bool:
        """Is this tool to run for real?"""

    def offers(self, name: str) -> bool:
        """May the model be shown this tool?"""

    def expect(self, names: Iterable[str]) -> None:
        """Refuses the whole run unless each of these tools is simulated or kept."""

    def refuse(self, name: str) -> NoReturn:
        """Refuses the whole run, since this tool would be the real one."""

    def heard(
        self,
        text: str,
        calls: Iterable[Requested],
        tokens: tuple[int, int],
        *,
        dispatched: Container[str],
    ) -> None:
        """The model has answered. The framework will pass on only the `dispatched` tools' calls."""

    def call(self, name: str, arguments: Json) -> str:
        """The simulated result."""


#: From the user's message to the agent's reply, which is a text or a structured output.
Turn: TypeAlias = Callable[[Conversation, str], Awaitable[object]]


class Framework(Protocol):
    def is_tool(self, value: object) -> bool:
        """Is it a single tool?"""

    async def tools(self, value: Any, context: object) -> list[Described]:
        """Of an agent, a toolset, a server or a tool. None is called. `context` may be None."""

    def swapped(self, agent: Any, given: Given) -> AbstractAsyncContextManager[Turn]:
        """The agent with simulated tools, but for the kept ones. Raises SeerError for no agent."""

    def fence(self) -> None:
        """From now on, any agent of this framework heeds `scope.current`. Called many times."""


def no_agent(value: object, wanted: str) -> SeerError:
    problem = f"a {type(value).__name__} can't be run as an agent"
    return SeerError(problem, place="agent.python", mend=f"Name {wanted}.")
