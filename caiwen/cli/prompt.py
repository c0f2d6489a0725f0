"""The line that `chat` reads at a terminal: editing, history and completion."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, completion_is_selected, has_completions
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from caiwen.agents.resources import resources
from caiwen.catalog.completion import Endings
from caiwen.catalog.index import Index
from caiwen.cli.terminal import note
from caiwen.errors import CaiwenError

if TYPE_CHECKING:
    from caiwen.settings import Settings


def typed_lines(settings: "Settings", commands: Mapping[str, str]) -> Iterator[str]:
    """Until Ctrl-D. As in a shell, Ctrl-C drops only the line."""
    session: PromptSession[str] = PromptSession(
        [("ansicyan bold", "> ")],
        history=_history(settings.home / "history"),
        auto_suggest=AutoSuggestFromHistory(),
        completer=_Completer(settings, commands),
        complete_while_typing=Condition(lambda: get_app().current_buffer.text.startswith("/")),
        key_bindings=_keys(),
        reserve_space_for_menu=6,
        output=create_output(always_prefer_tty=True),  # `chat | tee` still shows the prompt
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            note("Leave with /quit or Ctrl-D.")
        except EOFError:
            return


class _Completer(Completer):
    """Commands appear as they are typed. Names wait for Tab, since almost any Chinese character begins one."""

    def __init__(self, settings: "Settings", commands: Mapping[str, str]) -> None:
        self._settings, self._commands = settings, commands
        self._ready: tuple[Index, Endings] | None = None

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before = document.text_before_cursor
        if before.startswith("/"):
            for usage, does in self._commands.items():
                if (name := usage.split()[0]).startswith(before):
                    yield Completion(name, -len(before), usage, does)
        elif endings := self._endings():
            for text, replaces, hint in endings.of(before):
                yield Completion(_printable(text), -replaces, display_meta=_printable(hint))

    def _endings(self) -> Endings | None:
        try:
            index = resources(self._settings).index  # another one after an import
        except CaiwenError:  # the next question will name the fault
            return None
        if self._ready is None or self._ready[0] is not index:
            self._ready = index, Endings(index)
        return self._ready[1]


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("tab", filter=~has_completions)
    def _take_the_first(event: KeyPressEvent) -> None:
        """A ticker is no beginning of its name, so there is no common part to insert."""
        buffer = event.current_buffer
        # At once rather than by start_completion, which gives up if another key is already waiting.
        asked = CompleteEvent(completion_requested=True)
        if completions := list(buffer.completer.get_completions(buffer.document, asked)):
            buffer.complete_state = CompletionState(buffer.document, completions)
            buffer.go_to_completion(0)
            if len(completions) == 1:
                buffer.complete_state = None

    @keys.add("enter", filter=completion_is_selected)
    def _keep_the_choice(event: KeyPressEvent) -> None:
        event.current_buffer.complete_state = None

    return keys


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        try:
            _make_private(Path(os.fsdecode(self.filename)))  # it may have been deleted, to erase it
            super().store_string(string)
        except (OSError, UnicodeError):  # a full disk or a stray byte must not cost the question
            return


def _history(path: Path) -> History:
    try:
        _make_private(path)
    except OSError as error:
        note(f"The history is not kept, since {path} cannot be written: {error.strerror}.")
        return InMemoryHistory()
    return _History(path)


def _make_private(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    path.chmod(0o600)
