"""Why a model stopped writing, in the words of any provider."""

import re

# Merging a stream's chunks can repeat the reason, as in `stopstop`.
_WHOLE = re.compile(
    r"(stop(_sequence)?|end(_turn)?|eos(_token)?|completed?|finished|success|unknown"
    r"|(tool|function)[-_](calls?|use))*",
    re.IGNORECASE,
)
_CALLING = re.compile(r"(tool|function)[-_](call|use)", re.IGNORECASE)


def is_whole(ending: str) -> bool:
    """Did the model say all it meant to? No reason is a yes, and one that isn't known is a no."""
    return bool(_WHOLE.fullmatch(ending))


def unfinished(ending: str) -> str:
    """The error of an answer that ends so; "" if it is whole."""
    return "" if is_whole(ending) else f"the model didn't finish its answer ({ending})"


def is_calling(ending: str) -> bool:
    return is_whole(ending) and bool(_CALLING.search(ending))


def is_malformed_call(ending: str) -> bool:
    """Did the provider stop because it couldn't read the model's own call?"""
    return "malformed" in ending.lower()
