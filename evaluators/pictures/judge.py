"""A vision model grades an answer from 0 to 5, by its task's rubric."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, field_validator

from caiwen.answer import Usage
from caiwen.evaluators.pictures.dataset import Row
from caiwen.models import Message, connect
from caiwen.pictures.picture import Picture
from caiwen.settings import Settings

_HERE = Path(__file__).parent


class Grade(BaseModel):
    reason: str = ""
    grade: int = Field(ge=0, le=5)

    @field_validator("grade", mode="before")
    @classmethod
    def _not_a_verdict(cls, grade: Any) -> Any:
        if isinstance(grade, bool):  # true would be read as 1
            raise ValueError("it must be a number")  # noqa: TRY004 - pydantic reports only a ValueError
        return grade


def instructions(task: str) -> str:
    rubric = (_HERE / "rubrics" / f"{task.lower().replace(' ', '-')}.txt").read_text(encoding="utf-8")
    return (_HERE / "judge.txt").read_text(encoding="utf-8").replace("{rubric}", rubric)


class Judge:
    def __init__(self, settings: Settings, name: str) -> None:
        self._model = connect(settings.model_copy(update={"model": name, "vision_model": name}))

    def grade(self, row: Row, answer: str, picture: Picture) -> tuple[Grade, Usage]:
        """The client retries an unreadable reply, and then raises ModelError."""
        case = {"question": row.question, "background": row.background, "reference": row.answer, "answer": answer}
        messages = [
            Message(role="system", content=instructions(row.task_category)),
            Message(role="user", content=json.dumps(case, ensure_ascii=False)),
        ]
        meter = self._model.turn()
        return meter.ask("vision", messages, Grade, picture.for_service()), meter.usage

    def close(self) -> None:
        self._model.close()
