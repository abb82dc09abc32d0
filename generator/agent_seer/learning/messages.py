"""A tool's own text as a template: its arguments as variables, and no word that may be private."""

import re
from collections.abc import Iterator

from agent_seer.jsondata import JsonObject
from agent_seer.learning.disguise import Disguise
from agent_seer.learning.privacy import WORD, Privacy

GAP = "…"
_LONGEST = 240
_MOST_LINES = 12
_LABELLED = re.compile(r"([^\W\d][\w ]{0,30}[:：] ?)(.*)")
_TOKEN = re.compile(r"""["“'`‘](?<!\w')[^"”'`’\n]*["”'`’]|[^\s,;:()\[\]，。：；（）]+""")
_STATUS = re.compile(r"[1-5]\d\d|\d\d?")


def message(text: str, arguments: JsonObject, privacy: Privacy) -> str:
    """Nothing if too few of its words are known to be harmless."""
    pieces, kept, gaps = [], 0, 0
    for piece, name in _cut(text[:_LONGEST], arguments):
        if name:
            pieces.append(f"{{{{ arguments.{name} }}}}")
            continue

        def harmless(found: re.Match[str]) -> str:
            nonlocal kept, gaps
            token = found[0]
            bare = token.strip(".!?\"'`“”‘’")
            is_quote = token[:1] in "\"“'`‘" and len(token) > 2
            is_word = bool(
                re.fullmatch(r"[^\W\d]+(?:['_-][^\W\d]+)*", bare)
            ) and privacy.is_all_known(bare)
            if (
                (is_word and not (is_quote and " " in bare))
                or _STATUS.fullmatch(bare)
                or not re.search(r"\w", token)
            ):
                kept += bool(bare)
                return re.sub(r"[{}]", "", token)
            gaps += 1
            return GAP + "." * token.endswith(".")

        pieces.append(_TOKEN.sub(harmless, piece))
    return "".join(pieces) if kept > 2 * gaps else ""


def _cut(text: str, arguments: JsonObject) -> Iterator[tuple[str, str]]:
    """The text's pieces, each with the name of the argument that it repeats, if any."""
    names = {
        str(it): name
        for name, it in arguments.items()
        if type(it) in (str, int) and len(str(it)) > 1 and name.isidentifier()
    }
    values = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    for index, piece in enumerate(re.split(rf"(?<![A-Za-z\d])({values})(?![A-Za-z\d])", text)):
        yield piece, names[piece] if index % 2 else ""


def report(text: str, arguments: JsonObject, privacy: Privacy, disguise: Disguise) -> str:
    """A text of `Label: value` lines, with made-up values. Nothing if it has no such line."""
    lines, values = [], 0
    for line in text.strip().splitlines()[:_MOST_LINES]:
        found = _LABELLED.fullmatch(line.strip()[:_LONGEST])
        if found and privacy.is_all_known(found[1]) and WORD.search(found[1]):
            label, value = found.groups()
            given = [
                name for _, name in _cut(value, arguments) if name and str(arguments[name]) == value
            ]
            made = (
                f"{{{{ arguments.{given[0]} }}}}"
                if given
                else disguise.of(value, label.strip(":： "))
            )
            lines.append(f"{label}{made}")
            values += bool(value)
        elif not line.strip():
            lines.append("")
    return "\n".join(lines).strip() if values else ""
