"""The patterns by which constraints are read from descriptions."""

from typing import Annotated, Literal

from pydantic import Field

from agent_seer.config.schemas.common import Closed, Regex, Words, matching

_OTHERS = matching(r"\(\?P<others>", "needs a group (?P<others>...)")
_VALUE = matching(r"\(\?P<value>|\{value\}", "needs a group (?P<value>...), or {value}")
_TITLE = matching(r"\(\?P<title>", "needs a group (?P<title>...)")
_GROUPS = matching(r"\(\?P<groups>", "needs a group (?P<groups>...)")

WithValue = list[Annotated[Regex, _VALUE]]
WithTitle = list[Annotated[Regex, _VALUE, _TITLE]]
WithOthers = list[Annotated[Regex, _OTHERS]]
WithCondition = list[Annotated[Regex, _OTHERS, _VALUE]]
WithGroups = list[Annotated[Regex, _GROUPS]]


class Patterns(Closed, total=False):
    range: list[Regex]
    """The bounds of a number, in the groups min, max, above and below."""
    length: list[Regex]
    """The bounds of a length, in the groups min and max."""
    count: list[Regex]
    """The bounds of a number of items, in the groups min and max."""
    default: WithValue
    """The default."""
    choices: list[Regex]
    """What follows is the whole list of choices, in the sentence or as bullets."""
    likely_choices: list[Regex]
    """The same, if the choices are quoted or the parameter's name is one of `choice_nouns`."""
    coded: WithTitle
    """A code, and what it means."""
    separated: list[Regex]
    """The value is a list with commas."""
    confirmation: list[Regex]
    """A flag must be true for the call to go ahead."""
    excludes: WithOthers
    """The parameter can't be given with the others."""
    requires: WithOthers
    """The others must be given with it."""
    required_unless: WithOthers
    """It is required unless the others are given."""
    required_when: WithCondition
    """It is required if another has the value."""
    not_below: WithOthers
    """It can't be less than the other."""
    not_above: WithOthers
    """It can't be more than the other."""
    useful_when: WithCondition
    """It has an effect only if another has the value."""
    goes_with: WithOthers
    """It has an effect only with the others."""
    exactly_one: WithGroups
    """A call gives one of the parameters named, and no more."""
    at_least_one: WithGroups
    """A call gives one or more of them."""
    at_most_one: WithGroups
    """A call gives no two of them."""
    either: WithGroups
    """A request gives one of them, though the tool may take more or none."""
    needed: list[Regex]
    """A sentence says that something is needed."""
    needed_instead: list[Regex]
    """It says that either of its parameters will do."""
    mode_except: list[Regex]
    """The parameter is required in all modes but those named."""
    mode_barred: list[Regex]
    """The parameter is not for the modes named."""
    mode_required: list[Regex]
    """It is required in them."""
    mode_needed: list[Regex]
    """It is asked for in them."""
    mode_only: list[Regex]
    """It is for them alone."""
    mode_lead: list[Regex]
    """Words after which a bare word is a mode, or the verb of one."""
    for_choices: list[Regex]
    """What stands before the choices that an option is for."""
    not_for_choices: list[Regex]
    """What, earlier in the sentence, shows that the option is not for them alone."""
    always_required: list[Regex]
    """What says that a parameter is required, whatever the schema says."""
    titled: list[Regex]
    """What a choice that the schema lists means."""
    mode_takes: list[Regex]
    """In a mode's description, what stands before the parameters that it needs or may take."""
    demands: list[Regex]
    """In the description of a tool, the parameters that a call can't do without."""


class Modes(Closed, total=False):
    switches: list[str]
    """Names of parameters that may switch the mode."""
    not_modes: Regex
    """Values that are no modes."""
    verbs: dict[Literal["create", "update", "delete", "get", "list", "other"], list[str]]
    """The verbs that modes start with, by what they do."""
    identifiers: list[str]
    """Last words of names that identify a record."""
    labels: list[str]
    """Names of parameters that a new record needs."""
    paging: list[str]
    """Names, as words, that only a list takes."""


class Selection(Closed, total=False):
    end: Regex
    """Where the phrase that names an option's choices ends."""
    fillers: Words
    """The other words that the phrase may hold."""
    enabling: Regex
    """The name of a flag that turns a feature on. The groups hold the feature."""
    having: Regex
    """The same for any other flag. Options whose names go on from the group are its details."""


class Prose(Closed, total=False):
    terms: dict[str, str]
    """Pieces of patterns, which others use as {name}."""
    separator: Regex
    """What separates the items of a list."""
    open_ended: Regex
    """Words that show a list not to be the whole list."""
    choice_nouns: list[str]
    """Last words of the names for which (a/b) lists the choices."""
    formats: dict[Regex, str]
    """Date and time formats by pattern: date, date-time, time or a strftime string."""
    no_format: Regex
    """Words that show a value to have no single date format."""
    opposites: list[Annotated[list[str], Field(min_length=2)]]
    """Names, as words, that a request doesn't give together."""
    modes: Modes
    """How a tool's modes are told."""
    languages: dict[str, Patterns]
    """For each language, the patterns of each kind."""
    not_choices: Regex
    """Unquoted items that show a list to give the parts or forms of a value."""
    not_codes: Regex
    """Meanings that show a code to be a special value of a range."""
    free_text: list[str]
    """Last words of the names that get no choices and no date format."""
    selectors: Words
    """Last words of the parameters whose choices decide which others apply."""
    selection: Selection
    """Words for the options that go with one choice of a selector, or with a flag."""
    commonplace: Words
    """Of dozens of choices, those that are tried first. In lower case."""
    pattern_nouns: Words
    """A parameter whose name ends so takes a date format, and no date."""
