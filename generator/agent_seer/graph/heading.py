"""The verb and the object of a tool, as its name, URL and description state them."""

from dataclasses import dataclass, replace

from agent_seer.graph.lexicon import Lexicon, Phrase
from agent_seer.graph.usage import Usage
from agent_seer.model.behaviour import Action

READS: tuple[Action, ...] = ("list", "get", "compute")

#: What each HTTP method can mean. The first is taken unless the verb says another.
_METHODS: dict[str, tuple[Action, ...]] = {
    "GET": ("get", "list", "compute", "login", "logout"),
    "HEAD": ("get",),
    "OPTIONS": ("get",),
    "PUT": ("update", "create", "add", "remove", "act", "login"),
    "PATCH": ("update", "add", "remove", "act"),
    "DELETE": ("delete", "remove", "logout", "act"),
}


@dataclass(frozen=True)
class Heading:
    """`list_open_issue_comments` has the action "list" and the words "open issue comment"."""

    action: Action
    evidence: str
    words: Phrase = ()
    plural: bool = False
    #: The words after the object, such as "to group" or "by email".
    rest: Phrase = ()


def read_heading(usage: Usage, lexicon: Lexicon) -> Heading:
    heading = _from_name(usage, lexicon)
    if usage.segments:
        heading = _with_operation(heading, usage, lexicon)
    if usage.mode:
        heading = _with_mode(heading, usage, lexicon)
    return _with_hints(heading, usage)


def _from_name(usage: Usage, lexicon: Lexicon) -> Heading:
    tool = usage.tool
    name = lexicon.written(tool.name)
    sentence = lexicon.sentence(tool.description) or tool.title
    said = _described_action(sentence, lexicon)
    if found := _verb_in(name, said, lexicon):
        index, action = found
        before, after = name[:index], name[index + 1 :]
        while after[1:] and after[0] in ("or", "and") and after[1] in lexicon.verbs:
            action = lexicon.verbs[after[1]] if action in READS else action
            after = after[2:]
        heading = _with_object(Heading(action, f"the verb {name[index]!r}"), after, lexicon)
        if lexicon.bare(heading.words) or not before:
            return heading
        named = _with_object(heading, _without_namespace(before, sentence, lexicon), lexicon)
        return replace(named, words=named.words + heading.words, rest=heading.rest)
    if said:
        heading = Heading(said, "the description's verb")
    elif lexicon.read_nouns.intersection(lexicon.nouns(tool.name)):
        heading = Heading("get", "the name of something to read")
    else:
        heading = Heading("act", "no known verb")
    return _with_object(heading, _without_namespace(name, sentence, lexicon), lexicon)


def _verb_in(name: Phrase, said: Action | None, lexicon: Lexicon) -> tuple[int, Action] | None:
    """The place and meaning of a name's verb. The description settles any doubt."""
    sure = [(i, lexicon.verbs[word]) for i, word in enumerate(name) if word in lexicon.verbs]
    if sure:
        return next((verb for verb in sure if verb[1] == said and sure[0][0]), sure[0])
    for index, word in enumerate(name):
        if action := lexicon.noun_verbs.get(word):
            if said is None or (said in READS) == (action in READS):
                return index, action
            if index == 0 and name[1:] and name[-1] not in lexicon.read_nouns:
                return index, said
    return None


def _described_action(sentence: str, lexicon: Lexicon) -> Action | None:
    words = [lexicon.inflection.singular(word) for word in lexicon.written(sentence)]
    for table in (lexicon.description_verbs, lexicon.verbs, lexicon.noun_verbs):
        if words and words[0] in table:
            return table[words[0]]
    return next((lexicon.verbs[word] for word in words if word in lexicon.verbs), None)


def _without_namespace(words: Phrase, sentence: str, lexicon: Lexicon) -> Phrase:
    """The longest end of a name that the description also says, or else its last word."""
    said = f" {' '.join(lexicon.nouns(sentence))} "
    ends = (words[start:] for start in range(len(words)))
    return next(
        (e for e in ends if f" {' '.join(lexicon.nouns(' '.join(e)))} " in said), words[-1:]
    )


def _with_object(heading: Heading, written: Phrase, lexicon: Lexicon) -> Heading:
    head = lexicon.before_preposition(written)
    rest = written[len(head) :]
    if rest[:1] == ("of",) and not lexicon.bare(lexicon.nouns(" ".join(head))):
        return _with_object(heading, rest[1:], lexicon)
    words = lexicon.nouns(" ".join(head))
    plural = bool(words) and (
        words[-1] in lexicon.collections
        or (lexicon.inflection.is_plural(head[-1]) and words[-1] not in lexicon.wholes)
    )
    return replace(heading, words=words, plural=plural, rest=lexicon.nouns(" ".join(rest)))


def _with_operation(heading: Heading, usage: Usage, lexicon: Lexicon) -> Heading:
    """The method bounds the action, and a collection in the URL is surer than the name."""
    steps = [step for step in usage.segments if not lexicon.path_noise.fullmatch(step)]
    literal = next((step for step in reversed(steps) if "{" not in step), "")
    written = lexicon.written(literal)
    one = bool(steps) and "{" in steps[-1]
    located = _with_object(heading, written, lexicon)
    is_verb = bool(written) and written[0] in lexicon.verbs
    if not is_verb and (located.plural or not lexicon.bare(heading.words)):
        heading = replace(located, plural=located.plural and not one, rest=heading.rest)
    action = heading.action
    if allowed := _METHODS.get(usage.method):
        action = action if action in allowed else allowed[0]
    elif is_verb and action == "create":
        action = lexicon.verbs[written[0]]
    elif heading.evidence == "no known verb" and heading.plural:
        action = "create"
    return replace(heading, action=action, evidence=f"{usage.method} and {heading.evidence}")


def _with_mode(heading: Heading, usage: Usage, lexicon: Lexicon) -> Heading:
    value = lexicon.written(str(usage.mode_name))
    said = _described_action(lexicon.sentence(usage.description), lexicon)
    found = _verb_in(value, said, lexicon)
    if found and (found[0] == 0 or value[found[0]] in lexicon.verbs):
        index, action = found
        heading = replace(heading, action=action, evidence=f"the mode's verb {value[index]!r}")
        value = value[index + 1 :] or value[:index]
    elif said:
        heading = replace(heading, action=said, evidence="the mode's description")
    own = _with_object(heading, value, lexicon)
    if lexicon.bare(own.words):
        return own
    return replace(heading, plural=heading.plural and heading.action == "list")


def _with_hints(heading: Heading, usage: Usage) -> Heading:
    """What the server says of a tool outweighs what its words suggest."""
    read_only = usage.tool.annotations.get("readOnlyHint")
    if read_only is True and heading.action not in READS:
        return replace(heading, action="get", evidence="readOnlyHint")
    # `false` is the default, which servers also send for reads that they never marked.
    if read_only is False and heading.action in READS and not _plainly_reads(heading):
        return replace(heading, action="act", evidence="readOnlyHint")
    return heading


def _plainly_reads(heading: Heading) -> bool:
    return heading.action != "compute" and "verb '" in heading.evidence
