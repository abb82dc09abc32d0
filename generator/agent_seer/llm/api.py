"""What a provider's API must supply, and what comes of a request."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from agent_seer.jsondata import JsonObject

#: In an assistant's message: the answer in the API's own form. It goes back untouched, since a
#: provider may sign or encrypt the model's thoughts and refuse to go on without them.
AS_SENT = "as_sent"


class ChatError(Exception):
    """One request failed, after its retries. The next may well succeed."""


class MalformedCall(ChatError):
    """The server refused a call that the model itself wrote."""


class Reply(NamedTuple):
    #: The assistant's message. Its `content` may be a list of the API's own blocks.
    message: JsonObject
    input_tokens: int
    output_tokens: int
    finish_reason: str


class Api(NamedTuple):
    #: What messages call an answer.
    answer: str
    #: After the base address.
    path: str
    #: From the key, which may be empty.
    headers: Callable[[str], dict[str, str]]
    #: Fields that `parameters` may replace.
    defaults: JsonObject
    #: From a tool in the Chat form, and whether it is the last.
    tool: Callable[[JsonObject, bool], JsonObject]
    #: From the messages, and the start of the instructions that all conversations share.
    conversation: Callable[[Sequence[JsonObject], str], JsonObject]
    #: Raises whatever it meets in an answer of another shape.
    reply: Callable[[JsonObject], Reply]
    #: It refuses a parameter with a name such as `filter[status]`.
    has_plain_keys: bool = False


def token_count(answer: JsonObject, *keys: str) -> int:
    usage = answer.get("usage") or {}
    return sum(int(usage.get(key) or 0) for key in keys)
