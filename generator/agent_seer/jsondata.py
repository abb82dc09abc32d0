"""JSON values, JSON Pointers into them, and stable hashes of them."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeAlias, TypeVar

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]
#: Makes one value of the two that a repeated key has. Raises ValueError with the keys that clash.
Join: TypeAlias = Callable[[Json, Json], Json]

_T = TypeVar("_T")
# A run asks about the same few pointers again and again.
_remembered = lru_cache(maxsize=16384)
_CONTAINERS = (dict, list)


@_remembered
def child(pointer: str, key: str | int) -> str:
    """The pointer one step below."""
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


@_remembered
def parts(pointer: str) -> tuple[str, ...]:
    """The keys along a pointer."""
    return tuple(key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])


def parent(pointer: str) -> str:
    """The pointer one step above."""
    return pointer.rpartition("/")[0]


@_remembered
def name_at(pointer: str) -> str:
    """The last key of a pointer that is no index: `/labels/0` gives `labels`."""
    return next((key for key in reversed(parts(pointer)) if key != "*" and not key.isdigit()), "")


def indexed(pattern: str, index: int = 0) -> str:
    """A real pointer: this item of the outermost list, and the first of any list within it."""
    return pattern.replace("*", str(index), 1).replace("*", "0")


@_remembered
def starred(pointer: str) -> str:
    """The pointer with `*` for each index."""
    return "/".join("*" if key.isdigit() else key for key in pointer.split("/"))


def dotted(pointer: str) -> str:
    """A parameter as rules name it: `/items/0/sku` gives `items.sku`."""
    return ".".join(key for key in parts(pointer) if key != "*" and not key.isdigit())


def is_within(pointer: str, outer: str) -> bool:
    """Is the pointer at or below the outer one?"""
    return pointer == outer or pointer.startswith(outer + "/")


def with_outer(pointers: Iterable[str]) -> set[str]:
    """The pointers, and every place on the way to them."""
    found: set[str] = set()
    for pointer in pointers:
        while pointer:
            found.add(pointer)
            pointer = parent(pointer)
    return found


def find(value: Json, pointer: str) -> list[tuple[str, Json]]:
    """Each (pointer, value) that a pointer reaches. `*` stands for any index."""
    found = [("", value)]
    for key in parts(pointer):
        reached = []
        for at, node in found:
            if isinstance(node, dict):
                if key in node:
                    reached.append((child(at, key), node[key]))
            elif isinstance(node, list):
                reached += [(f"{at}/{i}", it) for i, it in enumerate(node) if key in ("*", str(i))]
        found = reached
    return found


def values_at(value: Json, pointer: str) -> list[Json]:
    """The values of `find`, without the cost of their pointers."""
    found = [value]
    for key in parts(pointer):
        reached = []
        for node in found:
            if isinstance(node, dict):
                if key in node:
                    reached.append(node[key])
            elif isinstance(node, list):
                reached += (
                    node if key == "*" else [it for i, it in enumerate(node) if key == str(i)]
                )
        if not (found := reached):
            break
    return found


def leaves(value: Json, pointer: str = "") -> Iterator[tuple[str, Json]]:
    """Each scalar and each empty container below the top, with its pointer."""
    if not isinstance(value, _CONTAINERS) or (pointer and not value):
        yield pointer, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if item and isinstance(item, _CONTAINERS):
            yield from leaves(item, child(pointer, key))
        else:
            yield child(pointer, key), item


def scalars(value: JsonObject | list[Json]) -> list[Json]:
    """The values of `leaves`, without the cost of their pointers."""
    found = []
    for item in value.values() if isinstance(value, dict) else value:
        if item and isinstance(item, _CONTAINERS):
            found += scalars(item)
        else:
            found.append(item)
    return found


def keys_in(value: Json) -> set[str]:
    """Those of every object in a value."""
    found, waiting = set[str](), [value]
    for part in waiting:
        if isinstance(part, dict):
            found.update(part)
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
    return found


def nests_beyond(value: Json, depth: int) -> bool:
    """Do more objects and lists than this lie within each other? It doesn't recurse."""
    level = [value] if isinstance(value, _CONTAINERS) else []
    for _ in range(depth):
        level = [
            item
            for outer in level
            for item in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(item, _CONTAINERS)
        ]
    return bool(level)


def listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else [value]


def mapping(value: Json) -> JsonObject:
    """The value if it is an object, and otherwise an empty one."""
    return value if isinstance(value, dict) else {}


def encoder(comma: str, colon: str, *, sort_keys: bool = False) -> Callable[[Json], str]:
    """As `json.dumps` with `ensure_ascii` off.

    That sets up the C encoder anew for each value, which takes longer than a small value does.
    """
    usual = json.JSONEncoder(ensure_ascii=False, separators=(comma, colon), sort_keys=sort_keys)
    if not (make := getattr(json.encoder, "c_make_encoder", None)):
        return usual.encode
    quote = json.encoder.encode_basestring
    pieces = make(None, usual.default, quote, None, colon, comma, sort_keys, False, True)
    return lambda value: "".join(pieces(value, 0))


_CANONICAL = encoder(",", ":", sort_keys=True)


def canonical(value: Json) -> str:
    """JSON text that doesn't depend on the order of keys."""
    return _CANONICAL(value)


def stable_hash(key: str) -> int:
    """A 64-bit number that is the same on every machine and in every run."""
    return int.from_bytes(blake2b(key.encode(errors="replace"), digest_size=8).digest())


def digest(value: Json, length: int = 8) -> str:
    """A short hexadecimal name for a value."""
    return f"{stable_hash(canonical(value)):016x}"[:length]


def choose(options: Sequence[_T], key: str) -> _T:
    """The option that a key's hash falls on."""
    return options[0] if len(options) == 1 else options[stable_hash(key) % len(options)]


def first_of(holder: JsonObject, *keys: str, otherwise: Json = None) -> Json:
    """The value of the first of these keys that has one."""
    return next((holder[key] for key in keys if holder.get(key) is not None), otherwise)
