"""Reads the URL of an operation such as "GET /v{version}/pets/{id}.{format}"."""

import re
from functools import cache

_SERIAL = re.compile(r"[\da-f-]{16,}", re.IGNORECASE)
_FILE_TYPE = re.compile(r"\.(?:json|xml|atom|rss|ya?ml)$")
#: After a dot, or run on to a step and named for what it is.
_FORMAT = re.compile(r"\.\{([^{}]+)\}$|(?<=[^/])\{([^{}]*(?:[Ee]xt(?:ension)?|[Ff]ormat))\}$")
_VERSION = re.compile(r"/v\{([^{}]+)\}|/\{((?:api)?[-_]?version(?:[-_]?number)?)\}/", re.IGNORECASE)
#: A later `{version}` is that of a record.
_VERSION_WITHIN = 2


def _path(operation: str) -> str:
    """Some specs repeat the query in the path, to tell two operations on one URL apart."""
    return re.sub(r"\?.*\{.*", "", operation.partition(" ")[2])


@cache
def steps(operation: str) -> tuple[str, ...]:
    """The path's steps without what only picks a format or a version. Parameters keep braces."""
    path = _FILE_TYPE.sub("", _FORMAT.sub("", _path(operation)))
    version = f"{{{version_parameter(operation)}}}"
    return tuple(step for step in path.split("/") if step and version not in step)


def plain_name(name: str, operation: str) -> str:
    """For a name that is a serial number or only spells out its operation: the telling parts."""
    method, path = operation.partition(" ")[0], "/".join(steps(operation))
    is_spelled = _letters(name).replace("by", "") == _letters(operation).replace("by", "")
    is_plain = not is_spelled or _letters(method + path) == _letters(operation)
    if is_plain and not _SERIAL.fullmatch(name):
        return name
    return f"{method.lower()} " + re.sub(r"\{([^{}]*)\}$", r"by \1", path)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def version_parameter(operation: str) -> str:
    """The one that gives the version of the API, if any."""
    path = _path(operation)
    found = _VERSION.search(path)
    before = path[: found.start()] if found else ""
    is_early = before.count("/") < _VERSION_WITHIN and not before.endswith(("s", "}"))
    return (found[1] or found[2]) if found and is_early else ""
