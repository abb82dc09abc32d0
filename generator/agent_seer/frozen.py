"""Frozen dataclasses for private values that are made by the ten thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen(cls: type[_T]) -> type[_T]:
    """As `dataclass(frozen=True, eq=False)`, but it is mypy that refuses an assignment.

    Refusing it at run time makes each instance four times as slow to make.
    """
    return dataclass(eq=False)(cls)
