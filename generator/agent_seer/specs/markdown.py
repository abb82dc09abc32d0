"""Reads a Markdown reference page: a heading for each tool, its description, and its parameters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from agent_seer.config.rules import Rules
from agent_seer.files.limits import MEGABYTE
from agent_seer.files.reading import read_text
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.entries import NOT_READ, Document, Entry, Found
from agent_seer.specs.markdown_fields import FieldList, PageWords, text_of
from agent_seer.specs.references import Unusable
from agent_seer.specs.tool_lists import input_schema

MAX_PAGE_BYTES = 4 * MEGABYTE
_NAME = r"[A-Za-z_][A-Za-z0-9_./-]*"
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_NUMBERING = re.compile(r"^\W*(?:\d[\d.]*[.、)\s]\s*)?")
_LABELLED = re.compile(r"([^:：\n]{1,30})(?:[:：]|\n|$)\s*(.*)", re.DOTALL)
_TABLE_RULE = re.compile(r"\| ?:?-+:? ?\|")
_LISTS = ("bullet_list", "ordered_list")
_INPUTS = ("parameters", "required", "optional")


@dataclass
class _Section:
    heading: SyntaxTreeNode
    #: Each block, after the kind of label or subheading that it stands under.
    blocks: list[tuple[str, SyntaxTreeNode | str]] = field(default_factory=list)
    under: str = "description"
    has_subsections: bool = False

    @property
    def line(self) -> int:
        return (self.heading.map or (0, 0))[0] + 1


def read_page(document: Document, path: Path, rules: Rules) -> Iterator[Found]:
    text = read_text(path, limit=MAX_PAGE_BYTES)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    words = PageWords(rules.section("markdown"))
    page = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text))
    for section in _sections(page, words):
        has_inputs = any(_holds_inputs(kind, block, words) for kind, block in section.blocks)
        name = _name(section.heading, words, has_inputs=has_inputs)
        if name and (has_inputs or not section.has_subsections):
            place = partial("{}:{}".format, path, section.line)
            yield Entry(name, place, partial(_tool, name, section, words, document))
        elif has_inputs:
            reason = f"the heading {text_of(section.heading)!r} has parameters, but names no tool"
            yield Notice(
                NOT_READ, document.name, reason, "Put the tool's name in it, in backticks."
            )


def _sections(page: SyntaxTreeNode, words: PageWords) -> list[_Section]:
    sections: list[_Section] = []
    for block in page.children:
        if block.type != "heading":
            if sections:
                _add(sections[-1], block, words)
            continue
        is_below = bool(sections) and block.tag > sections[-1].heading.tag
        kind = words.kind("sections", text_of(block))
        if sections and kind and (is_below or not _is_marked_as_code(block)):
            sections[-1].under = kind if is_below or kind != "description" else "other"
            continue
        if is_below:
            sections[-1].has_subsections = True
        sections.append(_Section(block))
    return sections


def _add(section: _Section, block: SyntaxTreeNode, words: PageWords) -> None:
    if block.type == "paragraph":
        lines: list[str] = []
        for line in text_of(block).split("\n"):
            if (found := _LABELLED.match(line)) and (kind := words.kind("sections", found[1])):
                section.blocks += [(section.under, " ".join(lines))] if lines else []
                section.under, lines = kind, [found[2]]
            else:
                lines.append(line)
        section.blocks.append((section.under, " ".join(lines)))
    elif block.type in _LISTS and any(_is_label(item, words) for item in block.children):
        # "- Description: ...", then "- Parameters:" with a list of its own.
        for item in block.children:
            for inner in item.children:
                _add(section, inner, words)
            section.under = "other"
    elif block.type == "blockquote":
        for inner in block.children:
            _add(section, inner, words)
    else:
        section.blocks.append((section.under, block))


def _is_label(item: SyntaxTreeNode, words: PageWords) -> bool:
    found = item.children and _LABELLED.match(text_of(item.children[0]))
    if not found or (_is_marked_as_code(item.children[0]) and found[2]):
        return False
    is_bare = words.kind("marks", found[2]) == "nothing"
    return is_bare and words.kind("sections", found[1]) in _INPUTS


def _holds_inputs(kind: str, block: SyntaxTreeNode | str, words: PageWords) -> bool:
    if kind in _INPUTS:
        return True
    return kind == "description" and not isinstance(block, str) and words.lists_fields(block)


def _is_marked_as_code(block: SyntaxTreeNode) -> bool:
    return any(node.type == "code_inline" for node in block.walk())


def _name(heading: SyntaxTreeNode, words: PageWords, *, has_inputs: bool) -> str:
    """The one word of a heading that is written as code is, if it has one."""
    text = _NUMBERING.sub("", text_of(heading)[:300], count=1)
    labelled = _LABELLED.match(text)
    is_labelled = bool(labelled and labelled[2] and words.is_tool_label(labelled[1]))
    text = labelled[2] if labelled and is_labelled else text
    if alone := re.fullmatch(r"([\w./-]+)(\(.*)?", text):
        is_code = alone[2] or _is_marked_as_code(heading) or re.search("^[a-z]|_", alone[1])
        if alone[1].isascii() and (is_code or has_inputs or is_labelled):
            return alone[1]
    marked = [
        node.content.partition("(")[0] for node in heading.walk() if node.type == "code_inline"
    ]
    coded = [word for word in re.findall(_NAME, text) if re.search("_|^[a-z]+[A-Z]", word)]
    names = [name for name in marked if re.fullmatch(_NAME, name)] or coded
    if len(names) == 1 and (has_inputs or not re.search("[A-Za-z]", text.replace(names[0], ""))):
        return names[0]
    return text if has_inputs and re.fullmatch(r"\w+", text) else ""


def _tool(
    name: str, section: _Section, words: PageWords, document: Document, problems: list[str]
) -> Tool:
    inputs, outputs = FieldList(words, problems), FieldList(words, [])
    paragraphs: list[str] = []
    unread: list[tuple[str, SyntaxTreeNode | str]] = []
    for kind, block in section.blocks:
        if not isinstance(block, str) and block.type in (*_LISTS, "table"):
            if _holds_inputs(kind, block, words):
                inputs.read(block, {"required": True, "optional": False}.get(kind))
                continue
            if kind == "returns" and words.lists_fields(block):
                outputs.read(block, False)
        text = block if isinstance(block, str) else text_of(block) or block.content
        if kind in ("description", *_INPUTS) and words.kind("marks", text) != "nothing":
            unread.append((kind, block))
            paragraphs += [text] if isinstance(block, str) or block.type in _LISTS else []
    if any(_TABLE_RULE.search(paragraph) for paragraph in paragraphs):
        raise Unusable(
            "a table of it is broken: its head and the rule below must have as many cells"
        )
    if not inputs.rows:
        _check_has_no_parameters(section, unread, problems)
    published = input_schema(inputs.schema(), document, problems)
    return Tool(
        name=name,
        description="\n\n".join(" ".join(it.split()) for it in paragraphs),
        published=published,
        parameters=published,
        returns=input_schema(outputs.schema(), document, problems) if outputs.rows else None,
    )


def _check_has_no_parameters(
    section: _Section, blocks: list[tuple[str, SyntaxTreeNode | str]], problems: list[str]
) -> None:
    if any(kind in _INPUTS for kind, _ in blocks):
        raise Unusable("its parameters are not in a table or a list")
    if re.search(r"\w\(\s*\w", text_of(section.heading)):
        raise Unusable("its heading shows parameters, but no table or list describes them")
    if any(not isinstance(block, str) for _, block in blocks):
        problems.append(
            "a table, list or code block isn't read as parameters: it has no such label"
        )
