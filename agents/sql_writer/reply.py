"""What the writer may say."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from caiwen import limits


def _listed(value: Any) -> Any:
    """Models often give a lone item for a list of one, and fill the fields that they do not use with blanks."""
    return [each for each in (value if isinstance(value, list) else [value]) if each]


_Texts = Annotated[list[str], BeforeValidator(_listed)]
_Statements = Annotated[_Texts, Field(max_length=limits.STEP_STATEMENTS)]


class Peek(BaseModel):
    column: str
    like: str | None = None


class Reply(BaseModel):
    sql: _Statements = []
    rivals: Annotated[list[_Statements], BeforeValidator(_listed)] = []
    assumptions: _Texts = []
    comment: bool | None = None
    need: _Texts = []
    peek: Annotated[list[Peek], BeforeValidator(_listed)] = []
    decline: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.sql or self.need or self.peek or self.decline):
            raise ValueError('one of "sql", "need", "peek" and "decline" must be given')
        return self
