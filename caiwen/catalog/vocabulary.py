"""The words for tables, terms and codes, and what each can mean."""

import re
from collections import defaultdict
from collections.abc import Iterator

from caiwen.catalog.dictionary import Dictionary
from caiwen.catalog.model import Catalog, Meaning, Table, Term
from caiwen.catalog.pack import Pack, TermSpec
from caiwen.catalog.terms import families
from caiwen.catalog.words import word_key, words

Entry = tuple[str, Meaning]

_PLACE_ENDING = re.compile(r"(?<=..)(省|市|区|县|(壮族|回族|维吾尔)?自治区|特别行政区| province| city)$", re.IGNORECASE)


def vocabulary(catalog: Catalog, pack: Pack, dictionary: Dictionary) -> list[Entry]:
    entries = list(_packed(catalog, pack))
    return entries + list(_described(catalog, dictionary, entries))


def place_forms(name: str) -> set[str]:
    return {name, _PLACE_ENDING.sub("", name, count=1)} - {""}


def _entries(patterns: str, meaning: Meaning, *, local: bool = False) -> Iterator[Entry]:
    for word in words(patterns):
        yield word.key, meaning._replace(local=local or word.local, needs=word.needs)
        yield from ((part, Meaning("part")) for part in word.needs)


def _packed(catalog: Catalog, pack: Pack) -> Iterator[Entry]:
    for name in catalog.kinds:
        yield from _entries(f"{pack.kinds[name].zh}|{pack.kinds[name].en}", Meaning("kind", name))
    for name, term in catalog.formulas.items():
        yield from _term(term, pack.formulas[name])
    for name, spec in pack.tables.items():
        if (table := catalog.tables.get(name.lower())) is None:
            continue
        members = table.name.refers if table.name else None  # the rows of 成分股 stand for the shares themselves
        yield from _entries(
            f"{spec.zh}|{spec.en}", Meaning("kind", members, table.id) if members else Meaning("noun", table.id)
        )
        yield from _entries("|".join(spec.verbs or ()), Meaning("idle", table.id), local=True)
        for _, _, key, entry in families(spec):
            if key in table.terms:
                yield from _term(table.terms[key], entry)


def _term(term: Term, entry: TermSpec) -> Iterator[Entry]:
    yield from _entries(f"{entry.zh}|{entry.en}", Meaning("term", term.id))
    yield from _entries("|".join(entry.verbs or ()), Meaning("verb", term.id))
    for code, pair in entry.codes.items():
        yield from _entries("|".join(pair), Meaning("value", term.id, code))
    if entry.codes_from:
        for stored, label in term.codes.items():
            for form in place_forms(label.zh) | place_forms(label.en):
                yield word_key(form), Meaning("value", term.id, stored, local=entry.values == "local")


def _described(catalog: Catalog, dictionary: Dictionary, packed: list[Entry]) -> Iterator[Entry]:
    """A dictionary label stands alone only if nothing else of the same kind of thing has it."""
    claimed = {key for key, meaning in packed if not meaning.needs and meaning.type != "part"}
    own = {(key, meaning.target.partition(".")[0]) for key, meaning in packed if not meaning.needs}
    labelled: dict[str, list[tuple[Table, Term]]] = defaultdict(list)
    for table in catalog.tables.values():
        columns = dictionary[table.id].columns if table.id in dictionary else {}
        windowed = {sql for term in table.terms.values() for sql in term.windows.values() if sql != term.key}
        windowed |= {sql.partition(" ")[0] for sql in windowed}  # a flag's column, as in "IfHighestRW = 1"
        for term in table.terms.values():
            if term.type == "flag" or term.key in windowed or (entry := columns.get(term.key.lower())) is None:
                continue
            if (key := word_key(entry.label)) and (key, table.id) not in own:
                labelled[key].append((table, term))
            for code, word in entry.codes.items():
                if len(word) > 1 and (word_key(word), table.id) not in own and term.codes:
                    yield word_key(word), Meaning("value", term.id, code, local=True)
    for key, holders in labelled.items():
        for table, term in holders:
            rivals = [other for other, _ in holders if other.links.keys() & table.links.keys()]
            if rivals.count(table) <= 1:
                yield key, Meaning("term", term.id, local=key in claimed or len(rivals) > 1 or len(key) < 3)
