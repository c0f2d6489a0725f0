"""Question files: read in any of their forms, and written back in the same form with answers."""

import copy
import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from caiwen import limits
from caiwen.errors import InputError
from caiwen.graph.files import json_bytes
from caiwen.nesting import level_sizes
from caiwen.text import decoded

Id = str | int

_GAP = re.compile(r"[\s\ufeff]*")  # files joined with `cat` have byte-order marks between their lines


@dataclass(frozen=True)
class Question:
    """One turn. `fields` is its whole object as the file has it."""

    id: Id
    question: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class QuestionFile:
    conversations: list[list[Question]]
    digest: str
    json_lines: bool
    document: Any

    @property
    def turns(self) -> list[Question]:
        return [turn for conversation in self.conversations for turn in conversation]

    def with_answers(self, answers: Mapping[Id, str]) -> bytes:
        """The file in its own form and order, in UTF-8, with `answer` set on every turn."""
        answered = {id(turn.fields): turn.fields | {"answer": answers[turn.id]} for turn in self.turns}
        document = copy.deepcopy(self.document, answered)  # the memo swaps each turn for its answered copy
        return b"".join(map(json_bytes, document)) if self.json_lines else json_bytes(document, indent=4)


class _Mistake(Exception):
    """What is wrong with a file, worded to follow its name."""


def read_questions(path: Path, *, questions_required: bool = True) -> QuestionFile:
    """Read the tid/team form or the flat form, as JSON or JSON Lines. Results and references need no questions."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.QUESTION_FILE_BYTES + 1)
        document, json_lines = _parse(_decode(content))
        conversations = _group(document if isinstance(document, list) else [document], questions_required)
    except FileNotFoundError:
        raise InputError(f"The file {path} does not exist.") from None
    except OSError as error:
        raise InputError(f"The file {path} cannot be read: {error.strerror}.") from None
    except _Mistake as mistake:
        raise InputError(f"The file {path} {mistake}.") from None
    return QuestionFile(conversations, hashlib.sha256(content).hexdigest(), json_lines, document)


def _decode(content: bytes) -> str:
    if len(content) > limits.QUESTION_FILE_BYTES:
        raise _Mistake(f"is larger than {limits.QUESTION_FILE_BYTES:,} bytes; split it")
    text = decoded(content)
    if text is None:
        raise _Mistake("is not text in UTF-8, UTF-16 or GBK; save it as JSON in UTF-8")
    return text


def _parse(text: str) -> tuple[Any, bool]:
    """The document, and whether it was JSON Lines."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    values, position = [], 0
    while (position := _skip_gap(text, position)) < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            problem = error.msg.removesuffix(" at").removesuffix(" starting")
            found = text[error.pos : error.pos + 20].partition("\n")[0].strip()
            place = f"line {error.lineno}, column {error.colno}" + (f", where it has {found!r}" if found else "")
            raise _Mistake(f"is not valid JSON at {place}: {problem}") from None
        except (RecursionError, ValueError):
            raise _Mistake("is nested too deeply, or holds a number that is too long") from None
        if sum(1 for _ in level_sizes(value)) > limits.DOCUMENT_DEPTH:
            raise _Mistake(f"is nested more than {limits.DOCUMENT_DEPTH} levels deep")
        values.append(value)
    if len(values) == 1 and (isinstance(values[0], list) or "\n" in text.strip()):
        return values[0], False
    return values, True


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise _Mistake(f"has the field {_quoted(name)} twice in one object")
    return fields


def _group(entries: list[Any], questions_required: bool) -> list[list[Question]]:
    groups: dict[int | str, list[Question]] = {}
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict) and "team" in entry and "question" not in entry:
            if not isinstance(entry["team"], list):
                raise _Mistake(f'has a "team" that is not a list, in entry {number}')
            groups[number] = [
                _question(fields, f"turn {index} of entry {number}", questions_required)
                for index, fields in enumerate(entry["team"], 1)
            ]
        else:
            turn = _question(entry, f"entry {number}", questions_required)
            prefix = turn.id.rpartition("-")[0] if isinstance(turn.id, str) else ""
            groups.setdefault(prefix or number, []).append(turn)
    ids = Counter(str(turn.id) for turns in groups.values() for turn in turns)
    if not ids:
        raise _Mistake("holds no questions")
    [(commonest, times)] = ids.most_common(1)
    if times > 1:
        raise _Mistake(f"has the duplicate id {_quoted(commonest)}; give each question its own")
    return [turns for turns in groups.values() if turns]


def _question(fields: Any, place: str, questions_required: bool) -> Question:
    if not isinstance(fields, dict):
        raise _Mistake(f'has something other than an object with "id" and "question" as {place}')
    name = fields.get("question_id", fields.get("id"))
    if name is None:
        raise _Mistake(f'has no "id" or "question_id" in {place}')
    if isinstance(name, bool) or not isinstance(name, str | int) or not str(name).strip():
        raise _Mistake(f"has the id {_quoted(name)} in {place}; an id is text or a whole number")
    question = fields.get("question")
    if questions_required and not isinstance(question, str):
        raise _Mistake(f'has no "question" text for the id {_quoted(name)}')
    return Question(name, question if isinstance(question, str) else "", fields)


def _quoted(value: Any) -> str:
    return json_bytes(value).decode().strip()[:80]
