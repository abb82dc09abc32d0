"""Checks what a file holds against a type, with pydantic. Slow to import."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import cache, reduce
from operator import getitem
from typing import Any

from pydantic import TypeAdapter, ValidationError

from agent_seer.errors import SeerError
from agent_seer.files.slips import Keys, Slip, explained, slips_of
from agent_seer.jsondata import Json
from agent_seer.schema.scalars import retyped

Place = Callable[[Keys], str]


def checked(data: Json, shape: Any, place: Place, *, merged: Json = None) -> Json:
    """The data in its own order, with scalars retyped where the shape asks (`"5"`, `no`).

    A required key may be missing if `merged`, which is the data laid over others, has it.
    """
    if slips := _slips(data, shape):
        data = _mended(data, slips, is_record=False)
        if slips := [slip for slip in _slips(data, shape) if not _is_supplied(slip, merged)]:
            raise _error(slips, shape, place, "the file")
    return data


def checked_record(data: Json, shape: Any, place: str, name: str) -> Json:
    """What the shape knows of a stored record. An optional key may be null."""
    validate = _adapter(shape).validator.validate_python
    try:
        return validate(data, strict=True)
    except ValidationError as error:
        data = _mended(data, slips_of(error, data), is_record=True)
    try:
        return validate(data, strict=True)
    except ValidationError as error:
        raise _error(slips_of(error, data), shape, lambda _: place, name) from None


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _slips(data: Json, shape: Any) -> list[Slip]:
    try:
        _adapter(shape).validate_python(data, strict=True)
    except ValidationError as error:
        return slips_of(error, data)
    return []


def _mended(data: Json, slips: Sequence[Slip], *, is_record: bool) -> Json:
    """pydantic's own lax mode would take `true` for 1, and its output loses the order of keys."""
    data = copy(data)
    for slip in (it for it in slips if it.keys):
        holder, key = data, slip.keys[-1]
        for outer in slip.keys[:-1]:  # The caller's data, or a YAML alias, may share each of them.
            holder[outer] = copy(holder[outer])
            holder = holder[outer]
        value = retyped(slip.value, [slip.wanted])
        # 1.10 read as a number can't be turned back into its text.
        is_lossy = isinstance(slip.value, float) and isinstance(value, str)
        if is_record and value is None and isinstance(holder, dict):
            holder.pop(key, None)
        elif value is not slip.value and (is_record or not is_lossy):
            holder[key] = value
    return data


def _is_supplied(slip: Slip, merged: Json) -> bool:
    if slip.kind == "missing" and all(isinstance(key, str) for key in slip.keys):
        with suppress(LookupError, TypeError):
            return slip.key in reduce(getitem, slip.keys, merged)
    return False


def _error(slips: Sequence[Slip], shape: Any, place: Place, name: str) -> SeerError:
    keys, problem, mend = explained(slips, _adapter(shape).json_schema(), name)
    return SeerError(problem, place=place(keys), mend=mend)
