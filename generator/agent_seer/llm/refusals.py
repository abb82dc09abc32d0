"""What a server's refusal means: try again, give up this request, or end the run."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from typing import NamedTuple, Self

from agent_seer.jsondata import listed
from agent_seer.llm.address import Address
from agent_seer.llm.api import ChatError, MalformedCall

#: Seconds. A server that asks for a longer wait has a quota that is used up.
_LONGEST_WAIT = 600
# Servers disagree on the status for each of these, so their words are read too.
_NO_SUCH_MODEL = re.compile(
    r"model.{0,80}(not.found|not exist)|(unknown|invalid|not a valid) model", re.IGNORECASE
)
_BAD_KEY = re.compile(
    r"api key (is )?(not valid|invalid|expired)|(valid|incorrect) api key", re.IGNORECASE
)
_NO_CREDIT = re.compile(r"credit balance", re.IGNORECASE)
_MODERATED = re.compile(r"moderat|flagged|guardrail|content.(policy|filter)|safety", re.IGNORECASE)
_DELAY = re.compile(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"')
_UNREAD_CALL = re.compile(r"(error parsing|failed to parse) tool call", re.IGNORECASE)


class Busy(ChatError):
    """The same request may succeed later."""

    def __init__(self, detail: str, wait: float | None) -> None:
        super().__init__(detail)
        #: The seconds that the server asked for.
        self.wait = wait


class Refusal(NamedTuple):
    status: int
    said: str
    code: str
    wait: float | None

    @classmethod
    def read(cls, status: int, content: bytes, headers: Mapping[str, str]) -> Self | None:
        """None for an answer."""
        if status < 300 and b'"code"' not in content:
            return None
        text = content.decode(errors="replace")
        said, code = text, ""
        with suppress(ValueError, LookupError, AttributeError):
            body = listed(json.loads(text))[0]
            said = error = body.get("error") or body
            said, code = error.get("message") or error, error.get("code") or ""
        # A gateway that has begun its answer can give the real status only in the body.
        if status < 300 and str(code).isdecimal() and int(code) >= 400:
            status = int(code)
        if status < 300:
            return None
        return cls(status, str(said), str(code), _asked_wait(headers, text))

    def meaning(self, address: Address, model: str, *, has_answered: bool) -> Exception:
        """`has_answered`: the server has taken this key and model in another request."""
        status, label = self.status, address.label
        detail = f"HTTP {status}: {address.quoted(self.said)}".removesuffix(": ")
        if self.code == "tool_use_failed" or _UNREAD_CALL.search(detail):
            return MalformedCall(detail)
        is_of_the_key = status == 403 and not (has_answered or _MODERATED.search(detail))
        if status == 401 or is_of_the_key or (status < 500 and _BAD_KEY.search(detail)):
            mend = (
                f"Check the key in {address.key_name}."
                if address.key_name
                else "Name the environment variable that holds the key in `api_key_env`."
            )
            return address.fatal(f"{label} refused the key ({detail})", mend)
        if status == 402 or self.code == "insufficient_quota" or _NO_CREDIT.search(detail):
            return address.fatal(f"{label} wants payment ({detail})", "Check the account.")
        is_absent = status in (404, 405) and not has_answered
        if is_absent or (status < 500 and _NO_SUCH_MODEL.search(detail)):
            mend = "Check `model`, `api`, and `url`, which usually ends in /v1."
            return address.fatal(f"{label} offers no model {model!r} ({detail})", mend)
        if status not in (408, 409, 429) and status < 500:
            return ChatError(detail)
        if self.wait and self.wait > _LONGEST_WAIT:
            problem = f"{label} asks for a wait of {self.wait / 60:,.0f} minutes ({detail})"
            return address.fatal(
                problem, "Try again after that; `run --resume` keeps what is done."
            )
        return Busy(detail, self.wait)


def _asked_wait(headers: Mapping[str, str], text: str) -> float | None:
    """`Retry-After` holds seconds, or a date. Google's errors have it in the body."""
    with suppress(KeyError, ValueError):
        return max(0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time())
    return float(found[1]) if (found := _DELAY.search(text)) else None
