"""Every rule's severity and scope. A rule's module is loaded only when it is needed."""

from importlib import import_module
from inspect import cleandoc
from types import ModuleType
from typing import Literal, NamedTuple

from deckc.findings import Severity


class Rule(NamedTuple):
    code: str
    severity: Severity
    scope: Literal["card", "option", "any-options", "any-items", "list", "text", "deck", "waiver"]
    """What the rule runs on: each card, each card answered this way, the deck, or the waivers.

    `any-options` adds `select` cards to `option`, and `any-items` adds `order` and `match` too.
    """
    english_only: bool = False
    summed_up: bool = False
    """Whether many findings in one file are told as one, since an import may bring hundreds."""

    @property
    def module(self) -> ModuleType:
        return import_module(f"deckc.lint.rules.{self.code.replace('-', '_')}")


RULES = {
    rule.code: rule
    for rule in (
        Rule("duplicate-option", "error", "any-items"),
        Rule("equal-options", "warning", "any-items"),
        Rule("overlapping-ranges", "warning", "option"),
        Rule("wrong-sum", "warning", "card"),
        Rule("figure-disagrees", "warning", "card"),
        Rule("alt-tells-answer", "warning", "card"),
        Rule("misspelling", "warning", "deck", english_only=True),
        Rule("conflicting-keys", "warning", "deck"),
        Rule("repeated-card", "warning", "deck"),
        Rule("answer-in-question", "warning", "option"),
        Rule("art-hints-at-key", "warning", "card"),
        Rule("key-contradicted", "warning", "option", english_only=True),
        Rule("all-of-the-above", "warning", "any-options"),
        Rule("none-of-the-above", "warning", "any-options"),
        Rule("combined-options", "warning", "any-options"),
        Rule("no-key-words", "warning", "text", summed_up=True),
        Rule("key-words-in-question", "warning", "text"),
        Rule("hedged-answer", "warning", "text", english_only=True),
        Rule("too-few-accepted", "warning", "list"),
        Rule("repeated-accept", "warning", "list"),
        Rule("need-mismatch", "warning", "card", english_only=True),
        Rule("unreachable-bonus", "warning", "list"),
        Rule("garbled-text", "warning", "card"),
        Rule("malformed-standard", "warning", "card"),
        Rule("bunched-keys", "warning", "deck"),
        Rule("unbalanced-categories", "warning", "deck"),
        Rule("starved-category", "warning", "deck"),
        Rule("unknown-waiver", "warning", "waiver"),
        Rule("option-length", "advice", "option"),
        Rule("negative-question", "advice", "any-options", english_only=True),
        Rule("blank-in-question", "advice", "card"),
        Rule("unordered-numbers", "advice", "any-options"),
        Rule("vague-term", "advice", "any-options", english_only=True),
        Rule("absolute-term", "advice", "any-options", english_only=True),
        Rule("word-repeat", "advice", "option", english_only=True),
        Rule("grammar-cue", "advice", "option", english_only=True),
        Rule("reading-level", "advice", "deck", english_only=True),
        Rule("unused-waiver", "advice", "waiver"),
    )
}


def manual() -> dict[str, str]:
    """Each rule's manual entry, as Markdown: what, why, a bad example and a better one."""
    return {code: _entry(rule) for code, rule in RULES.items()}


def _entry(rule: Rule) -> str:
    summary, _, rest = cleandoc(rule.module.__doc__ or "").partition("\n\n")
    reach = " English decks only." if rule.english_only else ""
    return f"{summary}\n\nLevel: {rule.severity}.{reach}\n\n{rest}"
