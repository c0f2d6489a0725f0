"""What every rewrite knows of its clause."""

from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Catalog, Term
from caiwen.language.clauses import Clause, are_rivals, is_version
from caiwen.language.context import Context
from caiwen.language.tags import Tag, terms_named
from caiwen.language.time import Span
from caiwen.language.time.moments import Fixed


class Rewriter:
    def __init__(self, clause: Clause, catalog: Catalog, context: Context, today: date) -> None:
        self.clause, self.catalog, self.context, self.today = clause, catalog, context, today
        self.tags = [each for each in clause.tags if not each.has("filler")]

    def _side_by_side(self, *parts: list[Tag]) -> list[Clause]:
        return [
            replace(self.clause, tags=part, beside=self.clause.beside or at > 0, footing=self.context)
            for at, part in enumerate(parts)
        ]

    def _terms(self, tag: Tag) -> list[Term]:
        return terms_named(tag, self.catalog)

    def _measures(self, tags: list[Tag]) -> list[Tag]:
        return [each for each in tags if any(term.type == "number" for term in self._terms(each))]

    def _rival_versions(self) -> list[Tag]:
        versions = [each for each in self.tags if is_version(each, self.catalog)]
        return [tag for tag in versions if any(are_rivals(tag, other, self.catalog) for other in versions)]

    def _paths(self, tag: Tag) -> list[Term]:
        """The terms that lead to another thing. 行业总市值 leads to the industry, as 行业 does."""
        paths = [term for term in self._terms(tag) if term.refers]
        for kind in self.catalog.kinds.values() if not paths and tag.has("term") else ():
            led = self.catalog.kinds[next(iter(self.catalog.kinds))].peers
            theirs = all(kind.id in table.links for term in self._terms(tag) for table in self.catalog.tables_of(term))
            if led and theirs and self.catalog.term(led).refers == kind.id and tag.text.startswith(kind.label.zh):
                return [self.catalog.term(led)]
        return sorted(paths, key=lambda term: term.table not in self.context.tables)


def time_tag(span: Span) -> Tag:
    return Tag(span.label("zh"), "time", time=Fixed(span))
