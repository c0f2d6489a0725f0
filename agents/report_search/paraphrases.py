"""Puts a report's terms in place of the everyday phrases of paraphrases.yaml."""

from functools import cache

from caiwen.agents.report_search.vocabulary import Key, atoms_of, data_file, glossary, key_of, longest, word_key
from caiwen.catalog.words import spellings

_LONGEST_PART = 10  # atoms


def reworded(atoms: list[str]) -> list[str]:
    keys, inside = key_of(atoms), _inside_terms(atoms)
    # No part may cut a term, as 收入 would 利息收入. The longest are tried first.
    spans = [
        range(start, start + size)
        for size in range(_LONGEST_PART, 0, -1)
        for start in range(len(atoms) - size + 1)
        if start not in inside and start + size not in inside
    ]
    worded = [(span, keys[span.start : span.stop]) for span in spans]
    changed: dict[int, list[str]] = {}
    for terms, parts in _rules():
        taken: list[int] = []
        for part in parts:
            found = (
                span for span, key in worded if key in part and not any(at in changed or at in taken for at in span)
            )
            if not (span := next(found, None)):
                break
            taken += span
        else:
            changed |= {at: [","] for at in taken} | {taken[0]: terms}
    return [each for at, atom in enumerate(atoms) for each in changed.get(at, [atom])]


def _inside_terms(atoms: list[str]) -> set[int]:
    inside: set[int] = set()
    at = 0
    while at < len(atoms):
        length, entry = longest(atoms, at, glossary())
        if not entry or not entry.spellings or entry.weak:
            length = 1
        inside.update(range(at + 1, at + length))
        at += length
    return inside


@cache
def _rules() -> list[tuple[list[str], list[set[Key]]]]:
    return [
        (atoms_of(f",{terms.replace(' ', ',')},"), [_keys(part) for part in parts])
        for terms, *parts in data_file("paraphrases")
    ]


def _keys(part: str) -> set[Key]:
    words = spellings(part)
    entries = (glossary().get(word_key(word)) for word in words)
    synonyms = [
        word for each in entries if each and each.spellings and each.spellings[0] in words for word in each.spellings
    ]
    return {word_key(word) for word in words + synonyms}
