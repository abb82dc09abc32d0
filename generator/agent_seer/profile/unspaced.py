"""The command in a sentence of a language that is written without spaces, such as Chinese."""

import re
from collections.abc import Sequence

from agent_seer.model.profile import Phrase, Piece
from agent_seer.profile.labels import Grammar

_LONGEST = 26


def unspaced_phrase(grammar: Grammar, is_read: bool, sentence: str) -> Phrase | None:
    """Its first clause, taken whole; or else the one that follows it as a heading."""
    for old, new in grammar.rules.get("rewrites", {}).items():
        sentence = re.sub(old, new, sentence)
    sentence = _either(grammar.rules.get("pointing", ())).sub("", sentence)
    first, *rest = map(str.strip, grammar.patterns["clause_ends"].split(sentence))
    is_heading = sentence[len(first) :].lstrip()[:1] in (":", "：")
    after = "".join(rest[:1]) if is_heading else ""
    return _phrase(grammar, first, is_read) or _phrase(grammar, after, False)


def _phrase(grammar: Grammar, clause: str, may_be_caption: bool) -> Phrase | None:
    verbs, said_as = _either(grammar.rules.get("verbs", ())), grammar.rules.get("said_as", {})
    if grammar.patterns["means"].match(clause) and (found := verbs.search(clause)):
        clause = clause[found.start() :]
    if not 1 < len(clause) <= _LONGEST or grammar.patterns["talk"].search(clause):
        return None
    if found := verbs.match(clause):
        return Phrase(said_as.get(found[0], found[0]), (Piece(clause[found.end() :]),))
    if grammar.patterns["fronted"].match(clause):
        return Phrase("", (Piece(clause),))
    caption = re.sub(f"(?:{verbs.pattern})$", "", clause)
    return Phrase(said_as.get("get", ""), (Piece(caption),)) if may_be_caption and caption else None


def _either(words: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, words)) or "(?!)")
