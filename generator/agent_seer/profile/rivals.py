"""Other tools that may serve a request as well as the one that it was written for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from agent_seer.jsondata import child
from agent_seer.model.profile import Fact, Profile, Rival
from agent_seer.profile.headings import Heading
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.relations import PAGING
from agent_seer.profile.usage import Usage

_MOST_ALIKE = 8
_OPPOSITES = {"create": ("delete", "remove"), "delete": ("create", "add", "update")}


class _Job(NamedTuple):
    """What a request for a tool says, as words."""

    profile: Profile
    #: The same for verbs that a request doesn't tell apart.
    verb: str
    named: frozenset[str]
    #: Those, and the words of its phrase.
    said: frozenset[str]
    #: Those by which a read's description says what it shows.
    shows: frozenset[str]
    #: What each parameter is, and the words for it.
    meanings: Mapping[str, str]
    words: Mapping[str, frozenset[str]]


class Rivals:
    def __init__(self, ways: Sequence[tuple[Usage, Heading, Profile]], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        alike = lexicon.rules.section("verbs")["alike"]
        self._verbs = {verb: group[0] for group in alike for verb in group}
        self._jobs = {profile: self._job(usage, it, profile) for usage, it, profile in ways}
        self._by_word: dict[tuple[bool, str], list[_Job]] = defaultdict(list)
        self._by_phrase: dict[str, list[_Job]] = defaultdict(list)
        for job in self._jobs.values():
            self._by_phrase[str(job.profile.phrase.value)].append(job)
            for word in job.named.union(job.shows, *job.words.values()) or {""}:
                self._by_word[_reads(job.profile), word].append(job)
        self._general = [
            usage.tool.name
            for usage, _, _ in ways
            if lexicon.says("does_anything", " ".join(lexicon.name_of(usage.tool)))
        ]

    def _job(self, usage: Usage, heading: Heading, profile: Profile) -> _Job:
        lexicon = self._lexicon
        idle = lexicon["variants"] | lexicon["prepositions"] | {"a", "an", "the", "or", "and"}

        def telling(text: str) -> frozenset[str]:
            return frozenset(it for it in lexicon.nouns(text) if not it.isdigit()) - idle

        phrase = profile.phrase.value
        named = telling(" ".join((*heading.words, *heading.rest))) or telling(
            " ".join(heading.noun)
        )
        named |= {it for it in telling(" ".join(heading.family)) if it not in self._shared(usage)}
        said = telling(" ".join(it.text for it in phrase.pieces))
        shows = telling(lexicon.first_sentence(usage.description) if _reads(profile) else "")
        meanings, words = {}, {}
        for name, field in usage.parameters.items():
            identity = (
                profile.parameter(field.at).identity or profile.parameter(f"{field.at}/*").identity
            )
            meanings[name] = " ".join(identity or lexicon.nouns(name))
            words[name] = telling(meanings[name])
        meanings.pop(profile.switch, None)
        return _Job(
            profile,
            self._verbs.get(heading.verb, heading.verb),
            named,
            said,
            shows,
            meanings,
            words,
        )

    def _shared(self, usage: Usage) -> tuple[str, ...]:
        """The words of a name that only say where it is filed, as an operation's tags do."""
        return self._lexicon.nouns(" ".join(usage.tool.tags))

    def of(self, profile: Profile) -> tuple[Rival, ...]:
        job, rule = self._jobs[profile], self._lexicon.rules.tool(profile.name, profile.mode)
        if "rivals" in rule:
            every = frozenset(job.meanings)
            return tuple(Rival(it, every, frozenset()) for it in rule["rivals"])
        near = (self._by_word[_reads(profile), it] for it in sorted(job.named) or [""])
        found = {
            it.profile: it
            for it in (
                *min(near, key=len),
                *self._by_phrase[str(profile.phrase.value)][:_MOST_ALIKE],
            )
        }
        others = (it for it in found.values() if it.profile.name != profile.name)
        return tuple(rival for other in others for rival in self._rivalry(job, other))

    def _rivalry(self, job: _Job, other: _Job) -> Iterator[Rival]:
        """It is one if it can do all that the request says, and its name asks for no more."""
        ours, theirs = job.profile, other.profile
        is_same_deed = job.verb == other.verb or "" in (job.verb, other.verb)
        is_asked_alike = str(ours.phrase.value) == str(theirs.phrase.value)
        can_do_it = job.named <= other.named.union(other.shows, *other.words.values())
        if not (is_asked_alike or (is_same_deed and can_do_it)):
            return
        by_meaning = {meaning: name for name, meaning in job.meanings.items()}
        wanted = [it for name, it in other.meanings.items() if theirs.needs(name)]
        unsaid = frozenset() if is_asked_alike else other.named - job.named - job.said
        supplying = [name for name, words in job.words.items() if words & unsaid]
        if not {*wanted} <= by_meaning.keys() or not unsaid <= frozenset().union(
            *job.words.values()
        ):
            return
        takes = {by_meaning[it] for it in other.meanings.values() if it in by_meaning}
        takes |= {it for it in job.meanings if ours.parameter(child("", it)).is_held}
        is_batch = any(
            (theirs.inputs.properties[name].type == "array")
            != (ours.inputs.properties[by_meaning[it]].type == "array")
            for name, it in other.meanings.items()
            if it in wanted
        )
        if ours.behaviour.action == theirs.behaviour.action or is_batch or not _reads(ours):
            needs = frozenset((*map(by_meaning.__getitem__, wanted), *supplying))
            yield Rival(theirs.name, frozenset(takes), needs, is_batch)

    def stand_ins(self, profile: Profile) -> Fact[tuple[str, ...]]:
        """The tools that an agent might fairly try if this one were missing."""
        rule = self._lexicon.rules.tool(profile.name, profile.mode)
        if (ruled := rule.get("stand_ins", rule.get("rivals"))) is not None:
            return Fact(tuple(ruled), "stated", "a rule")
        job, behaviour = self._jobs[profile], profile.behaviour
        words = job.named.union(
            *(
                job.words[it[1:]]
                for it in behaviour.identifiers
                if it[1:] in job.words and _reads(profile)
            )
        )
        near = {it.profile for word in words for it in self._by_word[_reads(profile), word]}
        names = {
            it.name
            for it in near
            if it.name != profile.name
            and it.behaviour.action not in _OPPOSITES.get(behaviour.action or "", ())
        }
        if names:
            return Fact(tuple(sorted(names)), "inferred", "they work on the same things")
        if general := [it for it in self._general if it != profile.name]:
            return Fact((), "guessed", f"{general[0]} may be able to do it too")
        is_pure = all(
            profile.parameter(child("", it)).kind.role not in PAGING for it in job.meanings
        )
        if behaviour.action == "compute" and is_pure:
            return Fact((), "guessed", "an agent may work the answer out by itself")
        return Fact((), "inferred", "no other tool works on the same things")


def _reads(profile: Profile) -> bool:
    return profile.behaviour.effect == "read"
