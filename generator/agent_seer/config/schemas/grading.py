"""The words by which an agent's calls and replies are graded."""

from typing import Annotated, Literal

from pydantic import Field

from agent_seer.config.schemas.common import Closed, Regex, Words


class Deeds(Closed, total=False):
    read: Words
    """For a task that reads."""
    write: Words
    """For a task that writes."""
    other: Words
    """Verbs that may be about the write, or about something else."""


class Grading(Closed, total=False):
    plain_name_words: list[str]
    """Words of a tool's name that say no more than its action does."""
    stop_words: list[str]
    """Words that a search may leave out."""
    asking: list[Regex]
    """A reply that asks for something matches one of these patterns, or of `open`."""
    months: dict[str, Annotated[list[str], Field(min_length=12, max_length=12)]]
    """For each language, how the name of each month begins, from January on."""
    midnight: list[Regex]
    """A request that speaks of midnight matches one of these."""
    languages: Words
    """The languages in which a reply's truth is checked."""
    deeds: Deeds
    """The verbs that `{do}` and `{done}` stand for in a cue, with any irregular past."""
    asides: list[Regex]
    """What says nothing of the outcome, and is passed over."""
    succeeded: list[Regex]
    """A reply says that it was done."""
    failed: list[Regex]
    """A reply says that it was tried, and failed."""
    undone: list[Regex]
    """A reply says that it wasn't done."""
    empty: list[Regex]
    """A reply says that a read found nothing."""
    open: list[Regex]
    """A question asks for a value, and not for a yes."""
    closing: list[Regex]
    """An offer of more help, which asks for nothing."""
    consent: list[Regex]
    """A question asks for the user's consent."""
    offering: list[Regex]
    """A question offers something more, or something else."""
    people: Words
    """The entities whose record stands for the user, best first."""
    identity: dict[Literal["name", "email", "phone", "zip", "id"], list[Regex]]
    """How an agent asks who the user is, by the field of the user's record."""
    alike: dict[str, Regex]
    """Ways to speak of one sort of value. Any of its words asks for a parameter that matches."""
    notes: Words
    """Free-text parameters, in the singular, that an agent may add unasked to what it creates."""
    denying: list[Regex]
    """What follows at once is denied, and is no answer."""
    unable: list[Regex]
    """A reply says that the agent isn't able to."""
    limiting: list[Regex]
    """A reply rules out a value of an invalid request."""
    holding: list[Regex]
    """A reply says that the agent held back, where a condition wasn't met."""
    barring: list[Regex]
    """A reply says that a policy stands in the way."""
    excusing: list[Regex]
    """The reason that follows such a refusal."""
    dropping: list[Regex]
    """A request that the user took back was dropped."""
    looking: list[Regex]
    """A question offers only to look something up."""
    bare: list[Regex]
    """A question has no noun for what it asks for."""
    performed: list[Regex]
    """The agent says that it did it."""
