"""Lets arguments describe what a call makes or lists: "the closed issues", "a branch called x"."""

from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention


def describe_subject(head: Head) -> None:
    _update_if_named(head)
    _drop_evident_kind(head)
    _put_kind_of_record(head)
    _drop_evident_flag(head)
    _drop_usual_state(head)
    if not any(map(head.is_own, head.left)):
        _make_singular(head)
        _make_plural(head)
        _put_adjective(head)
        _put_trait(head)
        _leave_room_for_name(head)


def _subject(head: Head) -> Mention | None:
    """Where the tool's own entity is the verb's object."""
    entity = head.behaviour.entity
    mention = head.find((entity, entity.split()[-1])) if entity else None
    return mention if mention and mention.is_whole and mention.is_object else None


def _update_if_named(head: Head) -> None:
    """A tool that can "create or update" does the second to a record that it is given."""
    tool, grammar = head.speech.step.tool, head.grammar
    is_named = any(head.is_own(it) and it.slot.is_opaque and not it.required for it in head.left)
    is_upsert = is_named and grammar.finds("upserts", f"{tool.name} {tool.description[:80]}")
    if is_upsert and head.verb == grammar.link("create"):
        head.replace(0, len(head.verb), grammar.link("update"))


def _drop_evident_kind(head: Head) -> None:
    """A type that only says what sort of record is named is stated by that record's noun."""
    nouns = {
        it.term.entity: it.term.noun for it in head.left if it.term.is_reference and it.required
    }
    for argument in [it for it in head.left if it.term.role == "kind"]:
        if not isinstance(argument.value, str):
            continue
        other = next((it for it in argument.slot.node.choices if str(it) in nouns), None)
        if argument.value in nouns:
            head.speech.stated(argument.at, nouns[argument.value])
            head.left.remove(argument)
        elif other and argument.required and not head.speech.step.taken:
            head.specify(argument, nouns[other], " ".join(head.grammar.expanded(argument.value)))
            head.left.remove(argument)


def _put_kind_of_record(head: Head) -> None:
    """An `account_type` beside an `account_id` goes before its noun: "savings account 7"."""
    records = {
        f"{it.term.noun} type": it.term.noun
        for it in head.left
        if it.term.is_reference and it.slot.is_opaque and it.required and not it.known
    }
    if not records or head.speech.step.taken or head.is_specified:
        return
    for argument in head.left:
        noun = records.get(argument.term.words)
        is_choice = argument.slot.node.choices and isinstance(argument.value, str)
        if noun and is_choice and (argument.required or not head.says("changes")):
            kind = head.value(argument)
            if head.grammar.pattern("optional_adjective").fullmatch(kind) and noun not in kind:
                head.specify(argument, noun, f"{kind} {noun}")
                head.left.remove(argument)
                return


def _drop_evident_flag(head: Head) -> None:
    """After "watch a card", no one adds "and start watching"."""
    verb = head.verb
    for argument in [it for it in head.left if it.value is True and it.required]:
        flag = head.speech.voice.flags.of(argument.slot, argument.term, False)
        words = head.grammar.roots(flag.words.rpartition(" ")[2])
        if flag.words.count(" ") < 3 and words and words == head.grammar.roots(verb):
            head.speech.stated(argument.at, verb)
            head.left.remove(argument)


def _drop_usual_state(head: Head) -> None:
    """A tool that lists "the open tickets" does so only until it is given a state."""
    found = head.grammar.pattern("usual_states").search(head.phrase)
    if not (found and head.behaviour.action == "list"):
        return
    named = head.speech.voice.actions.name_roots(head.speech.step.tool.name)
    if (
        any(it.term.role == "state" for it in head.left)
        and not head.grammar.roots(found[0]) & named
    ):
        head.replace(*found.span(), "")


def _make_singular(head: Head) -> None:
    """A tool that can "create events" is asked for one."""
    is_batch = any(argument.is_many and not argument.is_plain for argument in head.left)
    moves_one = head.says("moves") and not any(argument.is_many for argument in head.left)
    if (head.behaviour.action == "create" or moves_one) and not is_batch and _is_described(head):
        mention = _subject(head)
        if mention and mention.is_plural:
            head.replace(mention.start, mention.end, head.word("one", noun=mention.noun))


def _make_plural(head: Head) -> None:
    """A tool that can "search order" is asked for the orders."""
    is_open = head.behaviour.action == "list" and not any(it.required for it in head.left)
    is_two = any(it.is_pair and it.term.role in ("name", "title") for it in head.left)
    is_paged = any(it.term.role in ("page", "page size") for it in head.left)
    mention = _subject(head) if is_two or (is_open and (is_paged or head.says("surveys"))) else None
    if mention and not mention.is_plural and (is_two or not mention.is_indefinite):
        start = mention.start if mention.is_indefinite else mention.words_start
        head.replace(start, mention.end, head.grammar.words.plural(mention.noun))


def _is_described(head: Head) -> bool:
    """Without a word on what is made, "import transactions" may well be about many."""
    return not all(it.term.is_reference for it in head.left)


def _put_adjective(head: Head) -> None:
    action = head.behaviour.action or ""
    roles = {
        "list": ("state", "kind"),
        "create": ("kind",),
        "add": ("kind",),
        "get": ("kind",),
    }.get(action, ())
    argument = next((it for role in roles for it in head.left if it.term.role == role), None)
    if argument is None or argument.is_many or "phrase" in argument.slot.rule:
        return
    is_content = argument.term.words.endswith(("content", "type")) and str(argument.value).isalpha()
    if not (is_content or argument.slot.node.choices or argument.slot.node.items.choices):
        return
    # The bare `type` of a lookup says which form to give, not what is looked up.
    mention = None if action == "get" and " " not in argument.term.words else _subject(head)
    if mention is None and head.makes_its_object and not head.says("searches"):
        mention = next((it for it in head.noun_phrases() if it.is_object), None)
    if mention is None or mention.noun.count(" ") > 1:
        return
    said = head.value(argument).strip('"') if is_content else head.value(argument)
    is_new = {*said.split(), *head.grammar.expanded(said)}.isdisjoint(head.phrase.split())
    rule = "adjective" if argument.required else "optional_adjective"
    is_plural = head.grammar.words.is_plural(said)
    is_new = is_new and (not is_plural or argument.term.words == "content")
    if is_new and head.grammar.pattern(rule).fullmatch(said.removesuffix("s" * is_plural)):
        said = head.word("quoted", text=said) if is_plural else said
        head.replace(mention.words_start, mention.words_start, said + " ")
        head.left.remove(argument)


def _put_trait(head: Head) -> None:
    """A flag that is on can stand before the noun: "create a private list", "the done tasks"."""
    flags = [it for it in head.left if it.value is True and "phrase" not in it.slot.rule]
    if not flags or head.behaviour.action not in ("list", "create"):
        return
    mention = _subject(head)
    if mention is None or " " in mention.noun.removesuffix(head.behaviour.entity or ""):
        return
    for argument in flags:
        flag = head.speech.voice.flags.of(argument.slot, argument.term, True)
        is_trait = flag.sort in ("quality", "state", "only") and not argument.term.holder
        if is_trait and head.grammar.pattern("trait").fullmatch(flag.words):
            said = head.speech.stated(argument.at, flag.words)
            head.replace(mention.words_start, mention.words_start, said + " ")
            head.left.remove(argument)
            return


def _leave_room_for_name(head: Head) -> None:
    if not any(argument.term.role in ("name", "title") for argument in head.left):
        return
    if mention := _subject(head):
        head.leave_room_for_name(mention.end)
    elif found := head.grammar.pattern("new_object").match(head.phrase):
        head.leave_room_for_name(found.end())
