"""Finds the words that a description sets out as alternatives for a value."""

import re

_WORD = r"(?:[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}|-?[A-Za-z\d](?:[\w+-]|\.(?=\w\w))*)"
_GLOSS = r"(?: ?[(（](?![\w.-]+, [\w.-]+[,)])[^()（）]*[)）])?"
_JOINT = r"(?:,? or |,? and |[,，、] ?| ?[|/或] ?)"
_END = r"(?:,? etc)?(?:\.?[)\]}`*]|\.?$|\.\s|[。，；]|, (?![A-Za-z]))"
_LIST = rf"[\[({{`*]?(?:\*, )?({_WORD}{_GLOSS}(?:{_JOINT}{_WORD}{_GLOSS})+){_END}"
_QUOTED = r"""(?:"[\w.:-]+"|'[\w.:-]+'|`[\w.:-]+`)"""

_WHOLE_LIST = re.compile(_LIST)
# A long list may be cut short, or go on in other words.
_OPENING = re.compile(rf"[\[(`]?((?:{_WORD}{_GLOSS}, ){{3,}})")
_GLOSSARY = re.compile(r"^[\s*-]*[`'\"]?([a-z][\w.-]*|[A-Z][A-Z_\d]+)[`'\"*\s]*(?::| [-–] )", re.M)
_ASIDE = re.compile(rf"\( ?{_LIST}")
_BARRED = re.compile(rf"(?<!\S){_WORD}(?:\|{_WORD})+(?!\S)")
_BULLETS = re.compile(rf":\s*(?:[-*] `?{_WORD}`?\s+){{2,}}")
_QUOTED_LIST = re.compile(rf"{_QUOTED}{_GLOSS}(?:{_JOINT}{_QUOTED}{_GLOSS})+")
# Codes with their meanings: A=adult, 00为普通, SPOT:现货.
_CODED = re.compile(
    r"(?:^|[,;，；(\s])([A-Z\d]\w*?)"
    r"(?:(?:=| = | --+ |(?<=\b\d)-)(?![\d\W])|(?:为|表示|-|[:：] ?)(?=[^\x00-\x7f]))"
)
_CODE = re.compile(r"\w*[_\d]\w*|[A-Z]{2,}")


def listed(text: str, starts: list[int]) -> list[str]:
    """Those that are surely alternatives. A list of plain words may begin at any of `starts`."""
    for start in starts:
        found = _WHOLE_LIST.match(text, start)
        if found and not re.fullmatch(r"[^/]+/[^/]+", found[1]):  # image/png is one value.
            return _words(found[1])
        if found := _OPENING.match(text, start):
            return _words(found[1].removesuffix(", "))
    found = _WHOLE_LIST.match(text) or _OPENING.match(text)
    words = _words(found[1].removesuffix(", ")) if found else []
    if len(words) > 2 and all(it.islower() for it in words):
        return words
    if found := _BARRED.search(text) or _BULLETS.search(text):
        return re.findall(r"\w[\w+-]*", found[0])
    if found := _QUOTED_LIST.match(text):
        return _words(found[0])
    if len(coded := _CODED.findall(text)) > 1:
        return coded
    # Words that look like codes need nothing to announce them.
    text = re.sub(r"\w\([^()]*\)", "", text)  # rgb(0, 0, 0) lists nothing.
    lists = (_words(it[1]) for it in _WHOLE_LIST.finditer(text) if "/" not in it[1])
    return next((it for it in lists if len(it) > 2 and all(map(_CODE.fullmatch, it))), [])


def glossary(text: str) -> list[str]:
    """Words that each begin a line which explains them."""
    words = _GLOSSARY.findall(text, text.find("\n") + 1)
    return words if len(words) > 1 else []


def quoted(text: str) -> list[str]:
    """A run of quoted words anywhere, which may be about something else."""
    found = _QUOTED_LIST.search(text)
    return _words(found[0]) if found else []


def opening(text: str) -> list[str]:
    """A list in brackets or of codes, where one has been announced."""
    if found := _WHOLE_LIST.match(text.lstrip()):
        if found[1].count("/") > 1 and found[1][0].isupper():
            return _words(found[1])
        return _words(found[1]) if " " in found[1] or found[0][0] in "({" else []
    coded = _CODED.findall(text)
    return coded if len(coded) > 1 and _CODED.match(text.lstrip()) else []


def aside(text: str) -> list[str]:
    """A list in brackets."""
    found = _ASIDE.search(text)
    return _words(found[1]) if found else []


def _words(options: str) -> list[str]:
    bare = re.sub(_GLOSS[:-1], "", options)
    return [it.strip("\"'`") for it in re.split(_JOINT, bare) if it != "etc"]
