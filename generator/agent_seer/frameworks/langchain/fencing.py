"""What holds for every LangChain model and tool while a run lasts, in the agent's graph or not."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.tracers.context import register_configure_hook

from agent_seer.frameworks.scope import current

#: In the metadata of a simulated tool, with its name.
STAND_IN = "agent_seer_stand_in"


@cache
def fence() -> None:
    register_configure_hook(ContextVar("fence", default=_Fence()), inheritable=True)  # noqa: B039
    # No hook reaches the tools that a model was bound to, and a scenario may withhold one.
    for name in ("generate_prompt", "agenerate_prompt", "stream", "astream"):
        setattr(BaseChatModel, name, _withholding(getattr(BaseChatModel, name)))


class _Fence(BaseCallbackHandler):
    raise_error = run_inline = True

    def on_tool_start(self, serialized: Any, input_str: str, **given: Any) -> None:
        name, conversation = serialized["name"], current()
        is_simulated = (given.get("metadata") or {}).get(STAND_IN) == name
        if conversation and not (is_simulated or conversation.is_kept(name)):
            conversation.refuse(name)


def _withholding(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def asked(*arguments: Any, **options: Any) -> Any:
        if (conversation := current()) and options.get("tools"):
            options["tools"] = [it for it in options["tools"] if conversation.offers(name_of(it))]
            for key in () if options["tools"] else ("tools", "tool_choice", "parallel_tool_calls"):
                options.pop(key, None)
        return method(*arguments, **options)

    return asked


def name_of(tool: Any) -> str:
    """In any provider's form. One that the provider runs may have only a type."""
    if not isinstance(tool, dict):
        return str(getattr(tool, "name", None) or getattr(tool, "__name__", type(tool).__name__))
    inner = tool.get("function") or tool.get("toolSpec") or tool
    return str(inner.get("name") or inner.get("type") or next(iter(inner), ""))
