"""What an analysis works with: the turn, the things and times that it names, and guarded queries."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.agents.work import Statement, Task, Work
from caiwen.catalog.model import Kind, Meaning
from caiwen.catalog.words import Label
from caiwen.errors import QueryError
from caiwen.language.composing.binder import Binder
from caiwen.language.context import Things
from caiwen.language.parsing.timing import resolve
from caiwen.language.phrases import Frame
from caiwen.language.senses import surest
from caiwen.language.style import Style
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag
from caiwen.language.time import Span, Unanchored, Window
from caiwen.language.trouble import Ambiguous, NotUnderstood, misplaced, unknown, unreferred
from caiwen.memory.conversation import Recap
from caiwen.query import Query
from caiwen.sql.compiler import compile_query
from caiwen.sql.engine import Result

IDLE = ("filler", "comma", "stop", "open", "close", "be", "with", "correction", "likewise", "ask.again")
"""The roles that no analysis has to account for."""
PRONOUNS = ("refer.it", "refer.this", "refer.these", "refer.them")


class Desk:
    def __init__(self, work: Work, resources: Resources, task: Task) -> None:
        self.work, self.resources, self.task = work, resources, task
        self.catalog, self.context, self.language = resources.catalog, work.context, work.language
        self.today: date = work.context.today or resources.today
        self._binders: list[Binder] = []

    @property
    def earlier(self) -> Recap | None:
        """What this analysis was asked in the turn just before, for "and in 2020?" to edit."""
        recap = self.work.memory.turns[-1].analysis if self.work.memory.turns else None
        return recap if recap and recap.name == self.task.analysis else None

    @property
    def style(self) -> Style:
        return self.work.style

    @property
    def horizon(self) -> date | None:
        """A today that the user set hides what came after it. The default one is only the main market's last day."""
        return self.context.today or self.resources.settings.today

    def say(self, chinese: str, english: str) -> str:
        return Label(chinese, english)(self.language)

    def note(self, *notes: Label | str) -> None:
        """Adds to the answer's assumptions."""
        self.task.assumptions += [each if isinstance(each, str) else each(self.language) for each in notes]

    def tags(self, text: str, in_play: Iterable[str] = (), avoid: Collection[str] = ()) -> list[Tag]:
        return tag(text, self.resources.index, [*self.context.in_play, *in_play], avoid=avoid)

    def named(self, tags: Iterable[Tag], kind: Kind) -> Things | None:
        """The things of a kind that the tags name. A name of anything else is refused."""
        found = {(thing := self._thing(each, kind)).value: thing.name for each in tags if each.has("thing")}
        return Things(kind=kind.id, keys=list(found), names=list(found.values())) if found else None

    def span(self, time: Tag, kind: Kind) -> Span:
        return resolve(time, kind, self.context, self.today)

    def stretch(self, time: Tag, kind: Kind) -> Span:
        """As `span`, but a window such as "the last 20 days" also counts back from today."""
        if not isinstance(time.time, Window):
            return self.span(time, kind)
        try:
            return time.time.span(self.today, kind.trading_days)
        except Unanchored:
            raise unreferred(time.text) from None

    def binder(self, frame: Frame) -> Binder:
        """The rules' own builder of rows and values. The defaults that it applies become assumptions."""
        self._binders.append(Binder(frame, self.catalog, self.today, self.language, self.context.standing_versions))
        return self._binders[-1]

    def run(self, query: Query | str, max_rows: int = limits.RESULT_ROWS, *, abridged: bool = False) -> Result:
        """Guards and runs a query, or SQL in SQLite's dialect, as a step of the answer. Its rows are never cut.

        With `abridged`, the step shows only as many of them as any other step does.
        """
        statement = Statement(query if isinstance(query, str) else compile_query(query, settled=True))
        self.task.statements.append(statement)
        try:
            admitted = self.resources.guard.check(statement.written)
            statement.sql = self.resources.engine.as_run(admitted)
            statement.result = result = self.resources.engine.run(admitted, max_rows)
        except QueryError as error:
            statement.error = str(error)
            raise
        finally:
            rows = len(statement.result.rows) if statement.result else None
            self.work.log("calculate", sql=statement.sql or statement.written, error=statement.error, rows=rows)
        if result.truncated:
            raise self.failure(f"more than {len(result.rows):,} rows")
        if abridged and len(result.rows) > limits.RESULT_ROWS:
            statement.result = replace(result, rows=result.rows[: limits.RESULT_ROWS], truncated=True)
        self.note(*(note for binder in self._binders for note in binder.notes if note not in self.task.assumptions))
        return result

    @staticmethod
    def failure(error: str) -> NotUnderstood:
        return NotUnderstood(f"查询失败（{error}）", f"the query failed ({error})")

    def _thing(self, name: Tag, kind: Kind) -> Meaning:
        candidates = [each for each in surest(name) if each.target == kind.id]
        if not candidates:
            other = self.catalog.kinds[surest(name)[0].target].label
            raise NotUnderstood(
                f"“{name.text}”是{other.zh}，这项分析不适用",
                f'this analysis does not apply to the {other.en} "{name.text}"',
            )
        known = {key for things in self.context.things if things.kind == kind.id for key in things.keys}
        spoken_of = [each for each in candidates if each.value in known]
        if len(candidates) > 1 and not spoken_of:
            if name.text not in self.work.choices:
                raise Ambiguous(name.text, candidates)
            if (picked := self.work.choices[name.text]) is not None and picked < len(candidates):
                return candidates[picked]
        best = (spoken_of or candidates)[0]
        if best.via not in ("name", "ticker") or len(candidates) > 1:
            self.note(Label(f"“{name.text}”按{best.name}理解", f'"{name.text}" is taken to mean {best.name}'))
        return best


def unaccounted(tags: Iterable[Tag], *roles: str) -> NotUnderstood | None:
    """The complaint, naming the word, if any tag has none of the roles that the analysis reads."""
    left = [each for each in tags if not each.has(*IDLE, *roles)]
    if strangers := [each for each in left if each.has("unknown")]:
        return unknown(strangers)
    return misplaced(left[0].text) if left else None
