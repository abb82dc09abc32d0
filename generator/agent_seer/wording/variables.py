"""What a rule's phrase reads. An argument prints as its words, and computes as its value."""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from agent_seer.jsondata import Json, parts
from agent_seer.sandbox import Sandbox
from agent_seer.wording.literals import Literals
from agent_seer.wording.request import Fields, Items, Literal, Reference, Value, first_item
from agent_seer.words import with_article

#: What an argument prints as where the request doesn't give it.
LACKING = "\ue002"


def _value_of(it: object) -> Json:
    return it._value if isinstance(it, _Scalar) else it


def _computed(operation: Callable[[Any, Any], Json], *, is_second: bool = False) -> Any:
    def method(self: "_Scalar", other: object) -> Json:
        ours, theirs = (
            (str(self), str(other))
            if isinstance(other, str)
            and operation is operator.add
            and not isinstance(other, _Scalar)
            else (self._value, _value_of(other))
        )
        result = operation(theirs, ours) if is_second else operation(ours, theirs)
        return int(result) if isinstance(result, float) and result.is_integer() else result

    return method


def _compared(operation: Callable[[Any, Any], bool]) -> Any:
    """What isn't given is neither more nor less than anything."""
    return lambda self, other: (
        None not in (pair := (self._value, _value_of(other))) and operation(*pair)
    )


class _Scalar(str):
    _value: Json = None
    _of: tuple[Value, Literals] | None = None
    _is_withheld = False

    def __bool__(self) -> bool:
        return bool(self._value)

    def __eq__(self, other: object) -> bool:
        return bool(_value_of(other) == self._value) or str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._value if isinstance(self._value, str | int | float) else None)

    def __contains__(self, part: object) -> bool:
        return str(part) in str(self._value or "")

    def __getitem__(self, key: Any) -> str:
        return str(self._value)[key]

    def split(self, *how: Any, **named: Any) -> list[str]:
        return str(self._value).split(*how, **named)

    def startswith(self, *how: Any) -> bool:
        return str(self._value).startswith(*how)

    def endswith(self, *how: Any) -> bool:
        return str(self._value).endswith(*how)

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)

    __lt__, __le__ = _compared(operator.lt), _compared(operator.le)
    __gt__, __ge__ = _compared(operator.gt), _compared(operator.ge)
    __add__, __radd__ = _computed(operator.add), _computed(operator.add, is_second=True)
    __sub__, __rsub__ = _computed(operator.sub), _computed(operator.sub, is_second=True)
    __mul__ = __rmul__ = _computed(operator.mul)
    __truediv__, __floordiv__ = _computed(operator.truediv), _computed(operator.floordiv)
    __mod__ = _computed(operator.mod)


class _Lacking(_Scalar):
    """Its keys are lacking too, and it has no items."""

    def __getitem__(self, key: Any) -> "_Lacking":
        return lacking()

    def __iter__(self) -> Iterator[str]:
        return iter(())


class _Whole:
    """A list or an object. It has no attribute that could hide a key."""

    def __init__(self, value: Items | Fields, literals: Literals) -> None:
        self._of = (value, literals)
        pairs = value.fields if isinstance(value, Fields) else ()
        self._keys = {parts(it.argument.at)[-1]: variable(it, literals) for _, it in pairs}
        self._items = (
            [variable(it, literals) for it in value.items] if isinstance(value, Items) else []
        )

    def __str__(self) -> str:
        value, literals = self._of
        if isinstance(value, Items) and all(isinstance(it, _Scalar) for it in self._items):
            return literals.listed([*map(str, self._items)])
        return literals.fields(value) if isinstance(value, Fields) else literals.value(value)

    def __getitem__(self, key: Any) -> object:
        return self._keys.get(key, lacking()) if isinstance(key, str) else self._items[key]

    def __iter__(self) -> Iterator[object]:
        return iter(self._items or self._keys)

    def __len__(self) -> int:
        return len(self._items or self._keys)


def variable(value: Value, literals: Literals) -> object:
    if isinstance(value, Items | Fields):
        return _Whole(value, literals)
    # A rule's own words go around a choice, so it needs no quotes.
    if isinstance(value, Literal) and value.is_choice:
        scalar = _Scalar(literals.literal(value, quote=False))
    else:
        scalar = _Scalar(literals.value(value))
    scalar._value, scalar._of = value.argument.value, (value, literals)
    return scalar


def lacking(default: Json = None, *, is_withheld: bool = False) -> _Lacking:
    scalar = _Lacking(LACKING)
    scalar._value, scalar._is_withheld = default, is_withheld
    return scalar


def _framed(it: object, lead: str, noun: str, quotes: str, following: str) -> str:
    """A variable with the words around it, which profile.own_phrases has found."""
    opening, closing = quotes[:1], quotes[1:]
    if isinstance(it, _Lacking) and it._is_withheld and noun:
        return with_article(["a", *noun.split()]) if noun.isascii() else noun
    if not (isinstance(it, _Scalar | _Whole) and it._of):
        return f"{lead}{opening}{it}{closing}"
    value, literals = it._of
    if isinstance(inner := first_item(value), Reference):
        return literals.reference(inner, noun)
    if not isinstance(value, Literal):
        return f"{lead}{it}"
    unit = value.argument.parameter.kind.unit
    has_unit = bool(following) and (following[:3] == unit[:3] or not following.isascii())
    text = literals.literal(value, quote=not (quotes or value.is_choice), measure=not has_unit)
    return f"{lead}{opening}{text}{closing}"


def _record(it: object, otherwise: str) -> str:
    return it._of[1].record(it._of[0]) if isinstance(it, _Scalar | _Whole) and it._of else otherwise


def sandbox() -> Sandbox:
    """In it, a test of type sees an argument's value and not its words."""
    environment = Sandbox()
    environment.filters.update(_framed=_framed, _record=_record)
    tests: dict[str, Any] = environment.tests
    for name in ("boolean", "false", "true", "integer", "float", "number", "string", "none"):
        tests[name] = partial(lambda test, it: test(_value_of(it)), tests[name])
    return environment
