"""Imports one document, once: neither the same file nor the same report in another form is stored twice."""

import hashlib
from dataclasses import replace
from pathlib import Path

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Outcome
from caiwen.ingest.reports.identity import KINDS, PERIODIC, Identity, from_name, from_opening
from caiwen.ingest.reports.passages import Passage, passages
from caiwen.ingest.reports.reading import check_size, read
from caiwen.ingest.reports.store import Document, Store
from caiwen.ingest.reports.words import index_words
from caiwen.ingest.securities import register

_ALIKE = 0.75  # two extractions of one report share about nine tenths of their words and figures


def import_file(db: Database, path: Path, options: Options) -> Outcome:
    check_size(path)
    store = Store(db.conn)
    file = path.name.encode(errors="replace").decode()
    with path.open("rb") as opened:
        digest = hashlib.file_digest(opened, "sha256").hexdigest()
    named = from_name(Path(file).stem)
    stored = store.documents()
    if same := next((each for each in stored if each.digest == digest and _agree(each.identity, named)), None):
        return _again(db, store, same, path, named, options)

    contents = read(path)
    found = passages(contents.lines)
    if not found:
        raise InputError("it holds no text but a table of contents")
    inside = from_opening(contents.opening)
    identity = _settled(db, named.filled(inside), options)
    notes = contents.notes + _disagreements(named, inside) + _advice(identity, options)
    for other in (each for each in stored if _agree(each.identity, identity)):
        theirs = store.passages(other)
        better = contents.form == "PDF" and other.form != "PDF"  # its pages can be opened and checked
        if theirs == found and not better:
            return _again(db, store, other, path, identity, options)
        one_report = other.form != contents.form or (identity.kind in PERIODIC and other.identity.kind == identity.kind)
        twin = one_report and _alike(theirs, found)
        if not twin and (other.file != file or other.identity != identity):
            continue
        if options.replace or (twin and better):
            store.remove(other)
            identity = identity.filled(other.identity)
            notes.append(f"it takes the place of {other.file}")
        elif twin and other.form != contents.form:
            return Outcome(path, "unchanged", f"{_described(identity)}, already stored from {other.file}")
        else:
            raise InputError(f"it differs from the stored copy, {other.file}; give --replace to store this one instead")
    store.add(file, contents.form, digest, identity, found)
    pages = f", {contents.pages:,} page{'s' * (contents.pages != 1)}" if contents.pages else ""
    return Outcome(path, "imported", f"{_described(identity)} ({contents.form}{pages})", len(found), notes)


def _again(db: Database, store: Store, document: Document, path: Path, known: Identity, options: Options) -> Outcome:
    """A second import may settle what the first left open."""
    identity = _settled(db, document.identity.filled(known), options)
    notes = _advice(identity, options)
    if identity == document.identity:
        return Outcome(path, "unchanged", _described(identity), notes=notes)
    store.tie(document, identity)
    return Outcome(path, "imported", f"already stored, and now filed as: {_described(identity)}", notes=notes)


def _settled(db: Database, identity: Identity, options: Options) -> Identity:
    given = Identity(name=options.name if not identity.code or not options.code else None, year=options.year)
    identity = identity.filled(given)
    if code := identity.code or options.code:
        security = register(db, code, name=identity.name, full_name=identity.full_name)
        identity = replace(identity, code=security.code)
    return identity


def _agree(one: Identity, other: Identity) -> bool:
    """Whether nothing says that they are of different companies or years."""
    pairs = [(one.code, other.code), (one.full_name, other.full_name), (one.name, other.name)]
    company = next((mine == theirs for mine, theirs in pairs if mine and theirs), True)
    return company and (not one.year or not other.year or one.year == other.year)


def _alike(one: list[Passage], other: list[Passage]) -> bool:
    mine, theirs = (
        {word for each in found for word in index_words(f"{each.heading}\n{each.header}\n{each.text}")}
        for found in (one, other)
    )
    figures = [{word for word in words if word[0].isdigit()} for words in (mine, theirs)]
    return all(len(a & b) >= _ALIKE * max(len(a), len(b)) for a, b in ((mine, theirs), figures))


def _described(identity: Identity) -> str:
    kind = KINDS[identity.kind][1].en if identity.kind else "document"
    company = " ".join(filter(None, [identity.name or identity.full_name, identity.code]))
    return " ".join(filter(None, [str(identity.year or ""), kind, company and f"of {company}"]))


def _disagreements(named: Identity, inside: Identity) -> list[str]:
    return [
        f"its name says {mine} and its first pages say {theirs}; the name is believed, so rename it if that is wrong"
        for mine, theirs in ((named.code, inside.code), (named.year, inside.year))
        if mine and theirs and mine != theirs
    ]


def _advice(identity: Identity, options: Options) -> list[str]:
    notes = []
    if not (identity.code or identity.name or identity.full_name):
        notes.append("no company was found in its name or first pages; --code or --name ties it to one")
    elif not identity.code:
        notes.append("no stock code was found, so it is known by name alone; --code ties it to a listed company")
    elif options.code and identity.code not in options.code.upper():
        notes.append(f"--code was not used, since the file is about {identity.code}")
    if not identity.year:
        notes.append("no year was found; --year gives it one")
    elif options.year and options.year != identity.year:
        notes.append(f"--year was not used, since the file is of {identity.year}")
    return notes
