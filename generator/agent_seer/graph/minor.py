"""The options of a wide tool that are tried alone, so that its rows don't swamp a set."""

from collections.abc import Collection, Iterator, Sequence

from agent_seer.graph.forms import Form
from agent_seer.model.behaviour import Habit

#: The pairs of values that a row holds, by how many of its four places are needed in every call.
_PAIRS_IN_A_ROW = (6, 3, 1)
#: The choices of a longer list aren't combined.
_MOST_CHOICES = 8


def minor_options(form: Form, targets: Collection[str], needed: Collection[str]) -> Iterator[Habit]:
    """`needed` are the options that every call gives, apart from those that name its record."""
    if form.at or form.usage.mode:
        return
    words, modes = form.words, form.usage.tool.modes
    fixed = {*targets, *needed, *(name for mode in modes for name in mode.required)}
    options = [name for name in form.optional if name not in fixed and not form.is_scope(name)]
    ranked = sorted(options, key=lambda name: _remoteness(form, name))
    # A mode has few options, however many its tool has.
    most = len(ranked) if modes else words.combined
    taken = 0 if modes else len(needed)
    if _rows(form, ranked[:most], taken) > words.most_rows:
        counts = range(len(ranked[:most]), 1, -1)
        most = next((n for n in counts if _rows(form, ranked[:n], taken) <= words.fewer_rows), 2)
    why = f"only the {most} options that people ask for first are combined"
    yield from (Habit("minor", (name,), why) for name in ranked[most:])


def _rows(form: Form, names: Sequence[str], taken: int) -> float:
    """About how many rows it takes to hold each pair of these options' values."""
    sizes = {name: len(form.properties[name].choices) for name in names}
    values = {name: size if 0 < size <= _MOST_CHOICES else 1 for name, size in sizes.items()}
    groups = [mode.allowed for mode in form.usage.tool.modes] or [tuple(names)]
    counts = ([values[name] for name in group if name in values] for group in groups)
    pairs = sum(sum(it) ** 2 - sum(n * n for n in it) for it in counts) / 2
    return pairs / _PAIRS_IN_A_ROW[min(taken, len(_PAIRS_IN_A_ROW) - 1)]


def _remoteness(form: Form, name: str) -> tuple[bool, int]:
    """Lower for a short name of an everyday thing."""
    known = form.words.everyday
    said = [it for it in form.words.lexicon.nouns(name) if it not in ("id", "is")]
    if " ".join(said) in known:
        return False, 0
    return known.isdisjoint(said), len(said)
