"""The verb and the object of a tool, as its name, URL and description state them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent_seer.graph.lexicon import Lexicon, Phrase
from agent_seer.graph.usage import Usage
from agent_seer.graph.views import is_only_read, is_view
from agent_seer.model.behaviour import Action

READS: tuple[Action, ...] = ("list", "get", "compute")

_NO_VERB = "no known verb"
#: How many of a set's names a word must open to be taken for a product's.
_FEWEST_PREFIXED = 4
_SHARE_PREFIXED = 0.4
#: How many words open a description that is a caption.
_CAPTION = 4

#: What each HTTP method can mean. The first is taken unless the verb says another.
_METHODS: dict[str, tuple[Action, ...]] = {
    "GET": ("get", "list", "compute", "login", "logout"),
    "HEAD": ("get",),
    "OPTIONS": ("get",),
    "PUT": ("update", "create", "add", "remove", "act", "login", "compute"),
    "PATCH": ("update", "add", "remove", "act"),
    "DELETE": ("delete", "remove", "logout", "act"),
}


@dataclass(frozen=True)
class Heading:
    """`list_open_issue_comments` has the action "list" and the words "open issue comment"."""

    action: Action
    evidence: str
    #: The word that the action was read from, if it stands in the name or the mode.
    verb: str = ""
    words: Phrase = ()
    plural: bool = False
    #: The words after the object, such as "to group" or "by email".
    rest: Phrase = ()


def read_headings(usages: Sequence[Usage], lexicon: Lexicon) -> dict[Usage, Heading]:
    namespaces = _namespaces(usages, lexicon)
    headings = {usage: _heading(usage, namespaces, lexicon) for usage in usages}
    # DELETE takes out of a collection what PUT on the same URL adds to it.
    joined = {it.segments for it in usages if it.method == "PUT" and headings[it].action == "add"}
    return {
        usage: replace(heading, action="remove", verb="")
        if usage.method == "DELETE" and usage.segments in joined
        else heading
        for usage, heading in headings.items()
    }


def described_object(usage: Usage, lexicon: Lexicon) -> Heading:
    """What follows the first verb of the description."""
    written = lexicon.written(lexicon.sentence(usage.description))
    stems = map(lexicon.inflection.singular, written)
    verbs = (i for i, it in enumerate(stems) if it in lexicon.verbs or it in lexicon.noun_verbs)
    start = next(verbs, len(written)) + 1
    start += written[start : start + 1] == ("for",)  # As in "search for items".
    return _with_object(Heading("get", ""), written[start:], lexicon)


def _namespaces(usages: Sequence[Usage], lexicon: Lexicon) -> set[str]:
    """First words that stand before a verb and its object, and that name no record."""
    first, keyed = set(), set()
    names = {usage.tool.name: lexicon.written(usage.tool.chosen_name) for usage in usages}
    openers = Counter(name[0] for name in names.values() if name[1:])
    for usage in usages:
        name = lexicon.written(usage.tool.chosen_name)
        is_verb = [lexicon.is_verb(word) for word in name]
        if any(is_verb[1:2]) and not is_verb[0] and lexicon.before_preposition(name[2:]):
            first.add(name[0])
        for words in map(lexicon.nouns, usage.parameters):
            if words[1:] and lexicon.attributes.get(words[-1]) in ("id", "number"):
                keyed.add(words[:-1])
    # What stands before most names is the product's, even if it is a record's name too.
    most = max(_FEWEST_PREFIXED, len(names) * _SHARE_PREFIXED)
    common = {it for it, count in openers.items() if count >= most and not lexicon.is_verb(it)}
    unspoken = {word for word in common if not _is_spoken_of(word, usages, lexicon)}
    everywhere = {word for word in common & first if openers[word] == len(names)}
    # So is a verb that opens them all, mostly before another: `track_list_parcels`.
    led = Counter(name[0] for name in names.values() if any(map(lexicon.is_verb, name[1:2])))
    everywhere |= {it for it, n in led.items() if openers[it] == len(names) < 2 * n and n > 2}
    # And a word that opens them all, mostly before a plural: `acme_issues`, `acme_links`.
    plural = Counter(name[0] for name in names.values() if lexicon.is_many(name[1:]))
    everywhere |= {
        it for it in common if openers[it] == len(names) < 2 * plural[it] and (it,) not in keyed
    }
    return {word for word in first if lexicon.nouns(word) not in keyed} | unspoken | everywhere


def _is_spoken_of(word: str, usages: Sequence[Usage], lexicon: Lexicon) -> bool:
    """Do most of the tools whose names start with the word also describe themselves by it?"""
    own = [it for it in usages if lexicon.written(it.tool.chosen_name)[:1] == (word,)]
    said = (lexicon.nouns(lexicon.sentence(it.tool.description)) for it in own)
    return 2 * sum(not it or {*lexicon.nouns(word)} <= {*it} for it in said) > len(own)


def _heading(usage: Usage, namespaces: set[str], lexicon: Lexicon) -> Heading:
    name = lexicon.named(usage.tool.chosen_name)
    name = _without_route(name, usage, lexicon)
    # Others end a name with its method, after the words of its path and parameters.
    steps = [step for step in usage.segments if "{" not in step]
    if steps and name[-1:] == (usage.method.lower(),) and "by" in name:
        name = (name[-1], *lexicon.written(steps[-1]))
    is_prefixed = name[1:] and name[0] in namespaces
    heading = _from_name(usage, name[1:] if is_prefixed else name, lexicon)
    if usage.segments:
        heading = _with_operation(heading, usage, lexicon)
    if usage.mode:
        heading = _with_mode(heading, usage, lexicon)
    if heading.words[-1:] and heading.words[-1] in lexicon.people and usage.method == "DELETE":
        # Deleting a reviewer doesn't delete the user.
        heading = replace(heading, action="remove", verb="")
    return _with_hints(_with_contents(heading, usage, lexicon), usage)


def _without_route(name: Phrase, usage: Usage, lexicon: Lexicon) -> Phrase:
    """A name that only spells out a versioned URL says no more than its method and last step."""
    route = {*lexicon.written(" ".join(usage.segments)), "by"}
    steps = [step for step in usage.segments if "{" not in step]
    noise = [i for i, step in enumerate(steps) if lexicon.path_noise.fullmatch(step)]
    if name[:1] != (usage.method.lower(),) or not route.issuperset(name[1:]) or not noise:
        return name
    if not set(lexicon.written(steps[noise[0]])) & set(name) or not steps[noise[-1] + 1 :]:
        return name
    steps = steps[noise[-1] + 1 :]
    last = lexicon.written(steps[-1])
    if (
        steps[1:]
        and len(last) == 1
        and (last[0] in lexicon.verbs or last[0] in lexicon.noun_verbs)
        and usage.method != "GET"
    ):
        return (*last, *lexicon.written(steps[-2]))
    return ("update" if usage.method == "PUT" else name[0], *last)


def _from_name(usage: Usage, name: Phrase, lexicon: Lexicon) -> Heading:
    sentence = lexicon.sentence(usage.tool.description) or usage.tool.title
    said = _described_action(sentence, lexicon)
    # In `archive_list(list_id)`, the list is a record.
    is_record = name[1:] and name[0] in lexicon.noun_verbs and name[1] in lexicon.also_objects
    is_record = is_record and (name[1], "id") in map(lexicon.nouns, usage.parameters)
    found = (0, lexicon.noun_verbs[name[0]]) if is_record else _verb_in(name, sentence, lexicon)
    is_caption = not (said or usage.method) and _is_caption(name, sentence, lexicon)
    # `order_status`, described with no verb, orders nothing.
    is_fact = (
        is_caption and name[-1] in lexicon.read_nouns and lexicon.verbs.keys().isdisjoint(name)
    )
    if found and not is_fact:
        index, action = found
        before, verb, after = name[:index], name[index], name[index + 1 :]
        while after[1:] and after[0] in ("or", "and") and after[1] in lexicon.verbs:
            action = lexicon.verbs[after[1]] if action in READS else action
            after = after[2:]
        heading = _with_object(Heading(action, f"the verb {verb!r}", verb), after, lexicon)
        is_manner = heading.words and all(map(lexicon.is_qualifier, before))
        if lexicon.bare(heading.words) or is_manner or before in ((), (usage.method.lower(),)):
            return heading
        # In `pods_get` the plural names the family of tools, not how many this one gets.
        named = lexicon.nouns(" ".join(_from_first_said(before, sentence, lexicon)))
        is_qualified = all(map(lexicon.is_qualifier, heading.words))
        return replace(
            heading, words=heading.words + named if is_qualified else named + heading.words
        )
    if said:
        heading = Heading(said, "the description's verb")
        # A name such as `cat` is a verb that we don't know, and has no object.
        if len(name) == 1 and not set(lexicon.nouns(name[0])) & set(lexicon.nouns(sentence)):
            return heading
    elif lexicon.read_nouns.intersection(lexicon.nouns(usage.tool.chosen_name)):
        heading = Heading("get", "the name of something to read")
    else:
        heading = Heading("act", _NO_VERB)
        # A word that opens both the name and the description is a verb that we don't know.
        if (
            name[1:]
            and lexicon.nouns(sentence)[:1] == name[:1]
            and not lexicon.is_qualifier(name[0])
        ):
            return _with_object(heading, name[1:], lexicon)
        if is_caption:
            heading = Heading("get", "a name and a description with no verb")
    return _with_object(heading, _from_first_said(name, sentence, lexicon), lexicon)


def _is_caption(name: Phrase, sentence: str, lexicon: Lexicon) -> bool:
    """ "Top gaining stocks today" says what is given, and not what is done."""
    opening = lexicon.nouns(sentence)[:_CAPTION]
    is_shown = not lexicon.read_nouns.isdisjoint(opening)
    return bool(name and opening) and (
        is_shown or lexicon.is_many(name) or lexicon.is_qualifier(opening[0])
    )


def _verb_in(name: Phrase, sentence: str, lexicon: Lexicon) -> tuple[int, Action] | None:
    """The place and meaning of a name's verb. The description settles any doubt."""
    said = _described_action(sentence, lexicon)
    sure = [(i, lexicon.verbs[word]) for i, word in enumerate(name) if word in lexicon.verbs]
    opening = lexicon.nouns(sentence)[:1]
    leads = opening == name[:1] and "".join(opening) in lexicon.noun_verbs
    if sure and not (leads and name[sure[0][0]] in lexicon.also_objects and said != sure[0][1]):
        return next((verb for verb in sure if verb[1] == said and sure[0][0]), sure[0])
    for index, word in sorted(enumerate(name), key=lambda it: (it[1],) != opening):
        if action := lexicon.noun_verbs.get(word):
            if said is None or (said in READS) == (action in READS):
                return index, action
            if opening == (word,):
                return index, said if action in READS else action
            if index == 0 and action in READS and name[1:]:
                return index, said
    return None


def _described_action(sentence: str, lexicon: Lexicon) -> Action | None:
    words = [lexicon.inflection.singular(word) for word in lexicon.written(sentence)]
    # Other languages don't open with their verb: 地点详情检索 is a search, and places nothing.
    tables = (lexicon.description_verbs, lexicon.verbs, lexicon.noun_verbs)
    for table in tables if sentence[:1].isascii() or lexicon.verbs.keys().isdisjoint(words) else ():
        if words and words[0] in table:
            return table[words[0]]
    return next((lexicon.verbs[word] for word in words if word in lexicon.verbs), None)


def _from_first_said(words: Phrase, sentence: str, lexicon: Lexicon) -> Phrase:
    """A name from the first word that its description also has, or else from its last noun."""
    said = set(lexicon.nouns(sentence))
    nouns = [i for i, word in enumerate(words) if lexicon.bare(lexicon.nouns(word))]
    shared = (i for i in nouns if said.issuperset(lexicon.nouns(words[i])))
    return words[next(shared, nouns[-1] if nouns else 0) :]


def _with_object(heading: Heading, written: Phrase, lexicon: Lexicon) -> Heading:
    head = lexicon.before_preposition(written)
    words, rest = lexicon.nouns(" ".join(head)), written[len(head) :]
    is_list = head[-1:] == words[-1:] and words[-1:] and words[-1] in lexicon.collections
    is_list = is_list and rest[:1] != ("to",)
    is_whole = words[-1:] and words[-1] in lexicon.wholes and rest[:1] != ("by",)
    if rest and words and not lexicon.bare(words) and (is_list or is_whole):
        # "A list of issues" and "information about an issue".
        return _with_object(heading, rest[1:], lexicon)
    after = lexicon.nouns(" ".join(rest))
    return replace(heading, words=words, plural=lexicon.is_many(head), rest=after)


def _with_operation(heading: Heading, usage: Usage, lexicon: Lexicon) -> Heading:
    """The method bounds the action, and a collection in the URL is surer than the name."""
    steps = [
        lexicon.written(step)
        for step in usage.segments
        if "{" not in step and not lexicon.path_noise.fullmatch(step)
    ]
    action = heading.action
    if heading.verb == usage.method.lower() and action == "create":
        # The method alone says little: what is sent to a record's own URL changes that record.
        said = _described_action(lexicon.sentence(usage.description), lexicon)
        if said == "update":
            action = said
        elif said is None and usage.segments[-1].startswith("{"):
            action = "update" if usage.method == "PUT" else "act"
    if verb := lexicon.verbs.get("".join(steps[-1][:1]) if steps else ""):
        is_vague = action == "create" or (action, verb) == ("get", "list")
        action = verb if is_vague or heading.evidence == _NO_VERB else action
        is_collection = action == "list" and "{" not in "".join(usage.segments[-2:])
        steps = steps[:-1] if is_collection else []
    located = _with_object(heading, steps[-1] if steps else (), lexicon)
    # In `create_label_from_rate`, the URL ends in what the record is made from.
    is_source = action == "create" and located.words[-1:] == heading.rest[-1:] and heading.words
    if (located.plural and not is_source) or not (lexicon.bare(heading.words) or heading.rest):
        last = usage.segments[-1]
        one = "{" in last or bool(lexicon.path_noise.fullmatch(last))
        heading = replace(located, plural=located.plural and not one, rest=heading.rest)
    is_unsaid = heading.evidence == _NO_VERB and not verb
    if usage.method == "GET" and (deed := _deed_of_a_get(usage, lexicon)):
        return replace(heading, action=deed, evidence="a GET whose URL and description both write")
    if allowed := _METHODS.get(usage.method):
        action = action if action in allowed and not is_unsaid else allowed[0]
    elif is_unsaid and heading.plural:
        action = "create"
    return replace(heading, action=action, evidence=f"{usage.method} and {heading.evidence}")


def _deed_of_a_get(usage: Usage, lexicon: Lexicon) -> Action | None:
    """Some services send or cancel on a GET. Only a verb in both the URL and the text shows it."""
    opening = lexicon.nouns(lexicon.sentence(usage.description))[:1]
    last = [lexicon.written(step)[:1] for step in usage.segments if "{" not in step][-1:]
    verb = "".join(opening) if last == [opening] else ""
    action = lexicon.verbs.get(verb)
    return action if action in ("delete", "remove", "add") or verb in lexicon.deeds else None


def _with_mode(heading: Heading, usage: Usage, lexicon: Lexicon) -> Heading:
    value, sentence = lexicon.written(str(usage.mode_name)), lexicon.sentence(usage.description)
    found = _verb_in(value, sentence, lexicon)
    if is_view(usage, lexicon):
        heading = replace(heading, action="get", evidence="a mode described with no verb", verb="")
    elif found and (found[0] == 0 or value[found[0]] in lexicon.verbs):
        index, action = found
        evidence = f"the mode's verb {value[index]!r}"
        heading = replace(heading, action=action, evidence=evidence, verb=value[index])
        value = value[index + 1 :] or value[:index]
    elif said := _described_action(sentence, lexicon):
        heading = replace(heading, action=said, evidence="the mode's description")
    own = _with_object(heading, value, lexicon)
    if lexicon.bare(own.words):
        return own
    if heading.verb and heading.action == "get" and is_only_read(usage, lexicon):
        heading = replace(heading, action="list")
    return replace(heading, plural=own.plural or heading.action == "list")


def _with_contents(heading: Heading, usage: Usage, lexicon: Lexicon) -> Heading:
    """The history of one channel is no list of channels: the description says what it holds."""
    noun = lexicon.bare(heading.words)
    if not noun or heading.words[-1] not in lexicon.collections or heading.action not in READS:
        return heading
    if not any(lexicon.nouns(name)[: len(noun)] == noun for name in usage.tool.inputs.required):
        return heading
    said = described_object(usage, lexicon)
    if said.plural and said.words[-1] not in lexicon.collections:
        return replace(heading, words=said.words)
    return heading


def _with_hints(heading: Heading, usage: Usage) -> Heading:
    """What the server says of a tool outweighs what its words suggest."""
    read_only = usage.tool.annotations.get("readOnlyHint")
    if read_only is True and heading.action not in READS:
        return replace(heading, action="get", evidence="readOnlyHint")
    plainly_reads = heading.verb and heading.action != "compute"
    # `false` is the default, which servers also send for reads that they never marked.
    if read_only is False and heading.action in READS and not plainly_reads:
        return replace(heading, action="act", evidence="readOnlyHint")
    return heading
