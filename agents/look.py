"""What a question about a picture works with: the turn, what was read off the picture, and the rules to query with."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass

from caiwen.agents import analyses, executor, formatter, planner, schema_linker, sql_writer, verifier
from caiwen.agents.resources import Resources
from caiwen.agents.work import Node, Work
from caiwen.answer import Answer
from caiwen.catalog.words import Label
from caiwen.language.context import Context
from caiwen.memory.conversation import Memory
from caiwen.pictures.sight import Sight

_AGENTS: dict[Node, Callable[[Work, Resources], None]] = {
    "planner": planner.plan,
    "schema_linker": schema_linker.link,
    "sql_writer": sql_writer.write,
    "execute": executor.execute,
    "calculate": analyses.calculate,
    "verifier": verifier.verify,
}


@dataclass(frozen=True)
class Inquiry:
    """A question put to the rules on the way to an answer. `work.done` has each clause's reading and rows."""

    answer: Answer
    work: Work

    @property
    def answered(self) -> bool:
        return self.answer.status == "answered"

    @property
    def text(self) -> str:
        return self.answer.answer


class Look:
    def __init__(self, work: Work, resources: Resources, sight: Sight) -> None:
        self.work, self.sight = work, sight
        self.question, self.tags, self.language = work.question, work.tags, work.language
        self.used: list[Inquiry] = []
        self._rules_only = copy(resources)
        self._rules_only.model = None
        self.resources = resources if resources.settings.has_vision else self._rules_only  # no model that cannot see

    def say(self, chinese: str, english: str) -> str:
        return Label(chinese, english)(self.language)

    def ask(self, question: str, context: Context | None = None) -> Inquiry:
        """Runs the rules on a question, with nothing in hand but `context`. It is answered in the turn's language.

        A name that fits several things is declined: the user did not write it, and so cannot be asked.
        """
        kept = self.work.context
        context = context or Context(language=kept.language, style=kept.style, today=kept.today)
        work = planner.begin(question, Memory(context=context).dump(), {}, self._rules_only)
        work.searched = True
        work.context.language = work.memory.context.language = self.language
        while work.next in _AGENTS:
            _AGENTS[work.next](work, self._rules_only)
        if work.next == "clarify" and work.ambiguity:
            name = work.ambiguity.name
            work.decline(Label(f"“{name}”可指多个对象", f'"{name}" could mean several things'))
        answer = formatter.finish(work, self._rules_only)
        self.work.log("read_picture", asked=question, status=answer.status)
        self.work.trace += work.trace
        return Inquiry(answer, work)

    def use(self, inquiry: Inquiry) -> None:
        """Its SQL, rows and assumptions become the answer's, and the last one used is what "that day" then means."""
        self.used.append(inquiry)
