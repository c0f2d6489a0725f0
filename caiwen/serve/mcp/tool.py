"""What a tool is, whatever carries it: its arguments, its words in either language, and one call of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from caiwen.arena.contest import Arena
from caiwen.catalog.words import Language
from caiwen.errors import InputError
from caiwen.graph.assistant import Caiwen
from caiwen.market.strategies import STRATEGIES
from caiwen.market.yardsticks import YARDSTICKS
from caiwen.serve.mcp.fitting import fitted
from caiwen.yaml_files import read_yaml

_OMITTED = {"type": "array", "items": {"type": "string"}}


class Arguments(BaseModel):
    # A misspelt name must not be passed over, and a ticker is often sent as a number.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Caller:
    """Who is calling, and what their call may use."""

    caiwen: Caiwen
    language: Language
    arena: Arena | None = None
    user: str = ""  # with no name, whoever started the server


@dataclass(frozen=True)
class Tool:
    name: str
    arguments: type[Arguments]
    result: type[BaseModel]
    run: Callable[[Caller, Any], BaseModel]
    read_only: bool = True
    idempotent: bool = True

    def call(self, caller: Caller, given: Mapping[str, Any]) -> dict[str, Any]:
        """Blocks. Raises CaiwenError for whatever the caller can act on."""
        try:
            # Models write null for an argument that they mean to leave out.
            arguments = self.arguments.model_validate({key: value for key, value in given.items() if value is not None})
        except ValidationError as error:
            raise InputError(self._fault(error)) from None
        return fitted(self.run(caller, arguments))

    def title(self, language: Language) -> str:
        return said(language, self.name, "title")

    def description(self, language: Language) -> str:
        return said(language, self.name, "description")

    def input_schema(self, language: Language) -> dict[str, Any]:
        schema = _plain(self.arguments.model_json_schema())
        for name, entry in schema["properties"].items():
            if "anyOf" in entry:  # some clients' models take only one type for an argument
                entry |= entry.pop("anyOf")[0]
            entry["description"] = said(language, self.name, "arguments", name)
        return schema

    def output_schema(self) -> dict[str, Any]:
        schema = _plain(self.result.model_json_schema(mode="serialization"))
        schema["properties"]["omitted"] = _OMITTED
        return schema

    def _fault(self, error: ValidationError) -> str:
        """It never repeats a value, which may be a token."""
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))[:40]
        if first["type"] == "missing":
            return f"{self.name} needs the argument {name}."
        if first["type"] == "extra_forbidden":
            known = ", ".join(self.arguments.model_fields) or "none"
            return f"{self.name} has no argument {name!r}; it takes {known}."
        return f"The argument {name} cannot be used: {first['msg'][0].lower()}{first['msg'][1:]}."


def said(language: Language, *path: str) -> str:
    entry = _words()
    for key in path:
        entry = entry[key]
    return str(entry[language]).replace("{strategies}", ", ".join([*STRATEGIES, *YARDSTICKS]))


@cache
def _words() -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))


def _plain(schema: dict[str, Any]) -> dict[str, Any]:
    """With references written out, and without the titles and docstrings that pydantic takes from the code."""
    definitions = schema.pop("$defs", {})

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return [plain(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(definitions[node["$ref"].rpartition("/")[2]])
        return {
            key: {name: plain(each) for name, each in value.items()} if key == "properties" else plain(value)
            for key, value in node.items()
            if key not in ("title", "description") and value is not None
        }

    return dict(plain(schema))
