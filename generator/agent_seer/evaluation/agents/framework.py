"""An agent of a framework. It keeps its prompt, model and graph, and gets simulated tools."""

from collections.abc import AsyncIterator, Callable, Collection, Container, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from fnmatch import fnmatchcase
from functools import partial
from typing import Any, NoReturn

from pydantic_core import to_json

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import Agent, Setting, TakeTurn, Trouble, raised
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.frameworks import frameworks_in_use
from agent_seer.frameworks.protocol import Framework, Given, Requested, Turn
from agent_seer.frameworks.scope import within
from agent_seer.jsondata import Json, listed
from agent_seer.specs.framework_tools import context_of, described_by
from agent_seer.specs.sources import settings_of

_IF_IDLE = "The agent made no call at all. Check that its model supports tool calls."
_INPUT_HINT = ". If a run needs more than messages, set `agent.context` or `agent.state`"
_WITHHELD = "Withheld from the agent, as they are not in the set: {}."
_STEERING = (
    "These tools return a Command, and their simulated ones don't: {}. List any that only steers "
    "the graph in `agent.keep`."
)
#: Requests that make no call: for handoffs, retries and the reply.
_SPARE_REQUESTS = 10


def framework_agent(framework: Framework, named: object, setting: Setting) -> Agent:
    config, offering = setting.config, setting.offering
    context = context_of(config.agent, config.folder)

    def is_kept(name: str) -> bool:
        return any(fnmatchcase(name, glob) for glob in config.agent.get("keep", ()))

    swapped = framework.swapped(named, Given(context, config.agent.get("state", {}), is_kept))
    found = described_by(framework, named, context, "agent.python")
    tools = {it.name: it for it in found if not is_kept(it.name)}
    withheld = sorted(name for name in tools if offering.names.real(name) not in offering.tools)
    for name, tool in tools.items():
        if tool.fields is None:
            raise _refusal(name)
        if name in withheld and not _is_left_out(name, setting):
            problem = f"the agent's tool {name!r} is not in the set, so it can't be simulated"
            mend = "Name the agent in `tools` too, and generate again."
            raise SeerError(problem, place="agent.python", mend=mend)
    own = set(map(offering.names.real, tools))
    needed = {call.tool for it in setting.scenarios for call in it.calls}
    if lacking := sorted(needed - own):
        problem = f"scenarios need {_few(lacking)}, which the agent lacks or has in `keep`"
        mend = "Leave them out of `tools` with `exclude`, and generate again."
        raise SeerError(problem, place="agent.python", mend=mend)
    steering = sorted(name for name, tool in tools.items() if tool.steers and name not in withheld)
    warnings = tuple(
        text.format(_few(it)) for text, it in ((_WITHHELD, withheld), (_STEERING, steering)) if it
    )
    converse = partial(_Conversation, simulated=tools, is_kept=is_kept)
    return Agent(_opened(swapped, converse, context), _IF_IDLE, True, warnings)


def _is_left_out(name: str, setting: Setting) -> bool:
    """By a rule; or else the set was made from this agent, and said why."""
    rule, reference = setting.rules.tool(name), setting.config.agent.get("python")
    sources = (
        it for source in settings_of(setting.config) for it in listed(source.get("python", []))
    )
    return bool(rule.get("exclude") or rule.get("sensitive")) or reference in sources


def _few(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5:,} more" if len(names) > 5 else "")


def _refusal(name: str) -> SeerError:
    problem = f"the agent's tool {name!r} can't be swapped for a simulated one, so it isn't run"
    mend = (
        "If it is harmless, as a handoff is, list it in `agent.keep`: it then runs for real. "
        "Otherwise take it off the agent, or in a graph, call it only through a ToolNode."
    )
    return SeerError(problem, place="agent.python", mend=mend)


class _Conversation:
    """A session, as `frameworks.protocol.Conversation` describes it."""

    def __init__(
        self, session: Session, *, simulated: Collection[str], is_kept: Callable[[str], bool]
    ) -> None:
        self._session = session
        self._simulated = simulated
        self.is_kept = is_kept
        self._offered = frozenset(session.offered)
        self.instructions = session.instructions
        self.most_requests = (session.max_steps or 0) + _SPARE_REQUESTS
        self.memory: Any = None
        self.refusal: SeerError | None = None

    def offers(self, name: str) -> bool:
        return (
            name not in self._simulated or self._session.offering.names.real(name) in self._offered
        )

    def expect(self, names: Iterable[str]) -> None:
        for name in sorted(names):
            if not (name in self._simulated or self.is_kept(name)):
                self.refuse(name)

    def refuse(self, name: str) -> NoReturn:
        self.refusal = _refusal(name)
        raise Stopped

    def heard(
        self,
        text: str,
        calls: Iterable[Requested],
        tokens: tuple[int, int],
        *,
        dispatched: Container[str],
    ) -> None:
        self._session.count_tokens(*tokens)
        if calls := list(calls):
            self._session.begin_batch(text)
        for call in calls:
            if not (call.name in dispatched or self.is_kept(call.name)):
                self.call(*call)

    def call(self, name: str, arguments: Json) -> str:
        return as_text(self._session.call(name, arguments).result)


@asynccontextmanager
async def _opened(
    swapped: AbstractAsyncContextManager[Turn],
    converse: Callable[[Session], _Conversation],
    context: object,
) -> AsyncIterator[TakeTurn]:
    async def take_turn(session: Session) -> None:
        conversation = session.memory = session.memory or converse(session)
        for framework in frameworks_in_use():
            framework.fence()
        try:
            with within(conversation):
                reply = await turn(conversation, session.request)
        except (Exception, SystemExit) as error:
            may_lack_input = context is None and isinstance(error, AttributeError | KeyError)
            raise Trouble(f"{raised(error)}{_INPUT_HINT * may_lack_input}") from None
        finally:
            # Whatever the framework, or the agent's own code, made of being stopped.
            if conversation.refusal:
                raise conversation.refusal from None
        is_text = reply is None or isinstance(reply, str)
        session.reply(str(reply or "") if is_text else to_json(reply, fallback=str).decode())

    async with swapped as turn:
        yield take_turn
