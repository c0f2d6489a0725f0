"""A formula that the question defines becomes a term like any of the pack's, so it can be shown, tested or ranked."""

import re
from dataclasses import replace

from caiwen.catalog.model import Term
from caiwen.catalog.pack import Unit
from caiwen.catalog.words import Label
from caiwen.language.clauses import joined
from caiwen.language.labels import unit_family
from caiwen.language.parsing.draft import Draft
from caiwen.language.phrases import Plain
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced


def spread(tags: list[Tag]) -> list[Tag]:
    """Lays each formula's operands out after it, so that their senses are chosen with the clause's other words."""
    laid: list[Tag] = []
    for tag in tags:
        laid.append(replace(tag, meanings=()) if tag.operands else tag)
        for operand in tag.operands:
            laid += [*joined(list(operand), []), Tag(tag.key, "operand")]
    return laid


def read_formulas(draft: Draft) -> None:
    for at, tag in draft.tags("formula"):
        terms: list[Term] = []
        for _ in tag.operands:
            word, end = draft.tag_at(at + 1, "term"), draft.tag_at(at + 2, "operand")
            if not word or not end or draft.term(word).type != "number":
                raise misplaced(tag.key)
            terms.append(draft.term(word))
            draft.drop(word, end)
        operands = tuple((term.id, f":o{n}" in tag.detail) for n, term in enumerate(terms))
        sql, label = tag.detail.replace(":o", ":v"), Label(tag.key, tag.key)
        note = Label(f"{tag.key}按问题给出的公式计算", f"{tag.key} follows the formula in the question")
        draft.swap(
            tag, Plain(Term("", tag.key, sql, label, "number", unit=_unit(sql, terms), note=note, operands=operands))
        )


def _unit(sql: str, terms: list[Term]) -> Unit | None:
    alike = len({unit_family(term.unit) for term in terms}) == 1
    if alike and re.search(r"/ [:(]", sql):
        return "percent" if re.search(r"\* 100$|^100 \*", sql) else "fraction"
    return terms[0].unit if alike and "* :" not in sql else None
