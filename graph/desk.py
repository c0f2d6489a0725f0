"""A server's view of the assistant: the same database and corrections, and one user's threads."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from caiwen.agents import planner
from caiwen.graph.assistant import Caiwen
from caiwen.graph.progress import Tell
from caiwen.graph.state import Input
from caiwen.memory.transcript import Entry, Recorded

if TYPE_CHECKING:
    from caiwen.pictures.picture import Picture


class Desk(Caiwen):
    """It costs nothing to make. The user with no name shares the command line's threads."""

    def __init__(self, caiwen: Caiwen, user: str) -> None:
        vars(self).update(vars(caiwen))
        self.threads = self._threads = caiwen._threads.of(user)

    def take(
        self,
        question: str,
        thread: str | None,
        *,
        display: bool = True,
        tell: Tell | None = None,
        picture: "Picture | None" = None,
    ) -> Recorded:
        """`ask`, asking back if need be, and giving the turn as it is kept."""
        planner.check_question(question)
        self._open()
        asked = Input(question=question, ask_back=True, display=display)
        if thread is not None:
            return self._converse(thread, asked, tell, picture)
        entry = self._answer(self._graph, asked, {"configurable": {"picture": picture}}, question, tell)
        return Recorded(id=0, asked=datetime.now(UTC).replace(microsecond=0), entry=entry)

    def redo(self, thread: str, sql: str | Sequence[str]) -> Recorded:
        """`correct`, giving the turn that it adds."""
        self._threads.last(thread)
        _, entry = self._correct(sql, None, thread)
        return self._converse(thread, Input(question=entry.question, ask_back=False, display=True, memory=entry.memory))

    def _record_alone(self, entry: Entry) -> None:
        """Nothing is kept, or the owner's `caiwen confirm` would be about a caller's question."""
