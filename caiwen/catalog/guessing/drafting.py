"""Putting the guesses together as a pack's kinds and tables."""

import re
from collections.abc import Collection
from typing import Any

from caiwen.catalog.guessing.columns import Terms
from caiwen.catalog.guessing.headers import Lenders, header, knowledge, worded
from caiwen.catalog.guessing.samples import Column, Sample
from caiwen.catalog.guessing.shapes import Layout, layout_of, line_name
from caiwen.catalog.guessing.things import Mention, Thing, find_things, table_noun
from caiwen.catalog.guessing.writing import Entry
from caiwen.catalog.model import Catalog
from caiwen.catalog.pack import VERSION, Pack
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import sql_name
from caiwen.catalog.words import word_key

_Links = list[tuple[Thing, Mention]]
_SHOWN = 4


class Draft:
    def __init__(self, samples: list[Sample], reader: Reader, catalog: Catalog, pack: Pack) -> None:
        self.samples, self.lenders, self.beside_others = samples, Lenders(pack), bool(catalog.kinds)
        self._taken = {name.lower() for name in (*pack.tables, *pack.kinds, *catalog.tables)}
        self.things = find_things([each for each in samples if each.size], reader, catalog, pack)
        self.layouts = {sample: layout_of(sample, self._links(sample)) for sample in samples}
        packed = {name.lower() for name in pack.tables}
        self.ids = {sample: self._table_id(sample, packed) for sample in samples}
        for thing in self.things:
            thing.id = thing.id or self._new_id(f"own_{thing.like}" if thing.like else thing.mentions[0].noun, "kind")
        self.kinds, self.tables = dict[str, Entry](), dict[str, Entry]()

    def pack(self) -> dict[str, Any]:
        own = sorted(
            (each for each in self.things if not each.known),
            key=lambda each: (each.like != "share", -len(each.mentions)),
        )
        self.tables = {self.ids[sample]: self._table(sample) for sample in self.samples}
        for place, thing in enumerate(own):
            self.kinds[thing.id] = Entry(self._kind(thing), priority=-1 - place)
        if not self.kinds and not self.beside_others:
            self._stand_in()
        return {"version": VERSION, "kinds": self.kinds, "tables": self.tables}

    def _links(self, sample: Sample) -> _Links:
        """Of two columns of one kind (payer and payee), neither is the one that a row belongs to."""
        links = []
        for thing in self.things:
            own = [each for each in thing.mentions if each.sample is sample]
            if len(own) == 1 or (own and own[0].unique):
                links.append((thing, own[0]))
        return sorted(links, key=lambda link: (not link[1].unique, sample.columns.index(link[1].column)))

    def _new_id(self, wanted: str, ending: str) -> str:
        name = re.sub(r"\W+", "_", wanted.lower()).strip("_") or "x"
        while name in self._taken or sql_name(name) != name:
            name = f"{name}_{ending}" if name[0].isalpha() else f"t_{name}"
        self._taken.add(name)
        return name

    def _table_id(self, sample: Sample, packed: Collection[str]) -> str:
        """A table whose name a pack cannot use is described through a view."""
        name = sample.name
        folds = all(each.isascii() or each == each.lower() for each in name)
        keyword = name.isidentifier() and sql_name(name) != name
        usable = not sample.view and folds and not keyword and "." not in name and name.lower() not in packed
        return name if usable else self._new_id(name, "rows")

    def _table(self, sample: Sample) -> Entry:
        layout, links = self.layouts[sample], self._links(sample)
        table = Entry(self._table_words(sample, layout), layout.why, shape=layout.shape)
        if self.ids[sample] != sample.name:
            table["view"] = sample.view or f"SELECT * FROM {sample.source}"
        if layout.shape == "reference":
            return table
        if links:
            table["of"] = {thing.id: _link(thing, mention) for thing, mention in links}
        table |= {key: column.name for key in ("time", "until") if (column := getattr(layout, key))}
        if layout.choose:
            table["choose"] = [each.name for each in layout.choose]
            table.why.append("rows that differ in `choose` are never mixed")
        # Of a fund's shares and its convertibles, it is the table that names the shares that holds them.
        indirect = any(
            not mention.names and any(each.names and not each.leads for each in thing.mentions)
            for thing, mention in links[1:]
        )
        if self.beside_others or indirect:
            table["priority"] = -self.beside_others - indirect
        naming = [column for _, mention in links for column in (mention.column, *mention.names)]
        like = links[0][0].like if links else None
        terms = Terms(sample, layout, self.lenders if like else None, like, modest=self.beside_others)
        # A thing's code and name are its master's terms, unless the row relates it to another thing.
        repeated = [] if not links or self._is_master(*links[0]) else [links[0][1].column, *links[0][1].names]
        repeated = [] if layout.shape == "event" and links and not (links[0][0].like or links[0][1].names) else repeated
        kept = [each for each in sample.columns if each not in repeated]
        columns = {each.name: terms.entry(each, names_a_thing=each in naming) for each in kept}
        for thing in self.things:
            for each in thing.mentions:
                own = bool(links) and each is links[0][1] and each.unique
                if each.sample is sample and each.column in kept and not (own or each.link or each.names or thing.like):
                    columns[each.column.name] = _reference(thing, each)
        for thing, mention in links[1:]:  # bare, these words mean the related thing's own code and name
            for column in (mention.column, *mention.names) if mention.names or thing.like else ():
                columns[column.name] = _localised(columns[column.name])
        if verbs := _verbs(sample):
            table["verbs"] = verbs
        more, conditions = terms.derived()
        if len(links) == 1 and (prices := terms.prices(columns)):
            table["prices"] = prices
        if layout.shape in ("event", "list"):
            table |= _rows(sample, links, kept, columns)
        return Entry(
            {**table, "columns": columns | more, **({"conditions": conditions} if conditions else {})}, *table.why
        )

    def _table_words(self, sample: Sample, layout: Layout) -> dict[str, str]:
        """A word for a kind or a column keeps that meaning."""
        whole = header(sample.name).text
        short = re.sub("(明细|记录|流水)$", "", table_noun(sample.name))
        used = {word_key(each.header.text) for each in sample.columns}
        used |= {word_key(thing.mentions[0].noun) for thing in self.things if self._has_noun(thing)}
        texts = [table_noun(sample.name), short, whole] if layout.shape in ("event", "list", "spell") else [whole]
        return worded(*(text for text in texts if word_key(text) not in used))

    def _has_noun(self, thing: Thing) -> bool:
        """Orders that other tables refer to are a kind, but their word is better spent on the dated rows."""
        master = thing.master
        return not master or self.layouts[master.sample].shape != "event"

    def _is_master(self, thing: Thing, mention: Mention) -> bool:
        """Whether its table lists every thing of the kind, once."""
        if thing.master is not mention or self.layouts[mention.sample].shape != "profile":
            return False
        others = (each for each in thing.mentions[1:] if not each.link)
        return mention.sample.long or all(each.values <= mention.values for each in others)

    def _kind(self, thing: Thing) -> Entry:
        first = thing.mentions[0]
        kind = (
            Entry(like=thing.like)
            if thing.like
            else Entry(worded(first.noun, noun=True) if self._has_noun(thing) else {})
        )
        key = first.column.name
        if self._is_master(thing, first):
            table, name = self.ids[first.sample], (first.names or [first.column])[0].name
        else:
            table, name = self._gathered(thing)
        kind |= {"table": table, "key": key, "name": name}
        if full := next((each for each in first.names[1:] if each.header.says("full_name")), None):
            kind |= {"full_name": full.name} if self._is_master(thing, first) else {}
        # Short numbers would be mistaken for years and counts.
        if first.column not in first.names and all(len(each) > 4 or not each.isdigit() for each in first.values):
            kind["tickers" if any(map(str.isdigit, "".join(first.values))) or thing.like else "names"] = [
                f"{table}.{key}"
            ]
        linked = [each for each in thing.mentions if (thing, each) in self._links(each.sample)]
        linked = [each for each in linked if self.layouts[each.sample].shape != "reference"]
        linked = linked if not (first.names and self._is_master(thing, first)) else linked[:1]
        names = [f"{self.ids[each.sample]}.{column.name}" for each in linked for column in each.names]
        if names := kind.get("names", []) + names:
            kind["names"] = names
        daily = [each.sample for each in thing.mentions if self.layouts[each.sample].shape == "daily"]
        return Entry(kind, days=self.ids[daily[0]]) if len(daily) == 1 else kind

    def _gathered(self, thing: Thing) -> tuple[str, str]:
        """Adds a view of the things that the tables mention, and gives its id and its column of names."""
        first = thing.mentions[0]
        key = first.column
        named = next(
            (each.names[0] for each in thing.mentions if each.names and each.names[0] is not each.column), None
        )
        named = None if named and named.name.lower() == key.name.lower() else named
        parts = []
        for each in (each for each in thing.mentions if not each.link):
            name = f", {each.names[0].sql if each.names else 'NULL'} AS n" if named else ""
            parts.append((not each.names, f"SELECT DISTINCT {each.column.sql} AS k{name} FROM {each.sample.source}"))
        shown = f", COALESCE(MAX(n), CAST(k AS TEXT)) AS {named.sql}" if named else ""
        union = " UNION ".join(part for _, part in sorted(parts))
        view = f"SELECT k AS {key.sql}{shown} FROM ({union}) AS seen WHERE k IS NOT NULL GROUP BY k"
        columns = {key.name: Entry(worded(key.header.text) if key not in first.names else {}, type="text")}
        columns |= {named.name: Entry(worded(named.header.text), type="text")} if named else {}
        for name, lender in zip(columns, ("secumain.SecuCode", "secumain.SecuAbbr"), strict=False):
            columns[name] |= {"like": lender} if thing.like not in (None, "fund") and key not in first.names else {}
        id = self._new_id(f"{thing.id}_list", "view")
        content = {"shape": "profile", "view": view, "of": {thing.id: key.name}, "columns": columns}
        self.tables[id] = Entry(content, f"no table lists every {key.name}, so this gathers them")
        return id, (named or key).name

    def _stand_in(self) -> None:
        """The rules need some kind of thing, even where the rows belong to none."""
        if any(layout.shape != "reference" for layout in self.layouts.values()):
            kind, table = self._new_id("whole", "kind"), self._new_id("whole_list", "view")
            self.tables[table] = Entry(shape="profile", view="SELECT 'all' AS name", of={kind: "name"})
            self.kinds[kind] = Entry(
                {"table": table, "key": "name", "name": "name"}, "stands in, as no column is a key"
            )


def _link(thing: Thing, mention: Mention) -> str:
    key = thing.mentions[0].column.name
    return mention.link or (key if mention.column.name == key else f"{mention.column.name}={key}")


def _reference(thing: Thing, mention: Mention) -> Entry:
    """The kind's own noun stays the kind's, so only a role (payer, manager) is a word for the column."""
    said = mention.column.header
    role = said.without("key") if word_key(said.without("key")) != word_key(thing.mentions[0].noun) else ""
    return Entry(worded(role, said.text if role or said.says("key") else ""), refers=thing.id)


def _localised(entry: Entry) -> Entry:
    marked = {
        key: "|".join(f"~{word.lstrip('~')}" for word in entry[key].split("|")) for key in ("zh", "en") if key in entry
    }
    return Entry({key: value for key, value in (entry | marked).items() if key != "like"}, *entry.why)


def _verbs(sample: Sample) -> list[str] | None:
    """What the rows are said to do: a table of holdings holds, and one with a 管理人 is managed."""
    said = " ".join(each.text.lower() for each in (header(sample.name), *(column.header for column in sample.columns)))
    pairs = [pair for sign, pair in knowledge()["verbs"].items() if re.search(sign, said)]
    return ["|".join(words) for words in zip(*pairs, strict=True)] or None


def _rows(sample: Sample, links: _Links, kept: list[Column], columns: dict[str, Entry]) -> dict[str, Any]:
    """What names a row, what its size is, and what to show of it."""
    name = line_name(sample, [links[0][1].column, *links[0][1].names]) if links else None
    measures = [each for each in kept if each.is_measure]
    adding = [each for each in measures if columns[each.name].get("over") in ("sum", "last")]
    texts = [each for each in kept if each.is_text and not each.is_key]
    shown = list(dict.fromkeys([*([name] if name else texts[:2]), *adding, *measures, *texts]))[:_SHOWN]
    found = {
        "name": name and name.name,
        "amount": len(adding) == 1 and adding[0].name,
        "show": [each.name for each in shown],
    }
    return {key: value for key, value in found.items() if value}
