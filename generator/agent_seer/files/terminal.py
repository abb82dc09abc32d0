"""Keeps the user's text from acting on a terminal."""

import re

# Control characters but for tab and newline, overrides of direction, and halves of pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text, with each control character written as its escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)
