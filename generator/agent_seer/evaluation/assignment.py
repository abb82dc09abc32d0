"""Pairs what is wanted with what is there, as many pairs as can be made."""

from collections.abc import Mapping, Sequence


def assign(options: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """A different option for as many keys as possible. Where not all can, earlier keys do."""
    holders: dict[int, int] = {}

    def place(key: int, tried: set[int]) -> bool:
        for option in sorted(options[key], key=lambda option: option in holders):
            if option not in tried:
                tried.add(option)
                if option not in holders or place(holders[option], tried):
                    holders[option] = key
                    return True
        return False

    for key in options:
        place(key, set())
    return {key: option for option, key in holders.items()}
