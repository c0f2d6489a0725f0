"""Everything that can be configured. Each field is also read from the variable CAIWEN_<FIELD>."""

import os
from datetime import date
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, field_serializer
from pydantic_settings import BaseSettings, SettingsConfigDict

from caiwen.address import shown

Agent = Literal["planner", "writer", "formatter", "vision"]


class Settings(BaseSettings):
    """Plain, serialisable values. Keys are not among them: they are read from the environment when used."""

    model_config = SettingsConfigDict(
        env_prefix="CAIWEN_", frozen=True, env_ignore_empty=True, hide_input_in_errors=True
    )

    db: str | None = Field(
        default=None, repr=False, description="A SQLite file, or a server's URL. Default: the demo market."
    )
    dictionary: Path | None = Field(
        default=None, description="A data dictionary: the .xlsx workbook or the .txt listing."
    )
    pack: Path | None = Field(
        default=None, description="Your own pack file, or a folder of them, laid over the built-in one."
    )
    today: date | None = Field(
        default=None, description="The day that 'today' means. Default: the data's last trading day."
    )
    no_rules: bool = Field(default=False, description="Send every turn to the model.")

    model: str = Field(default_factory=lambda: "glm-4-plus" if os.environ.get("ZHIPUAI_API_KEY") else "none")
    provider: Literal["zhipu", "openai"] = Field(default="zhipu", description="openai is any OpenAI-compatible server.")
    base_url: str | None = None
    planner_model: str | None = None
    writer_model: str | None = None
    formatter_model: str | None = None
    vision_model: str | None = Field(
        default=None, description="Reads pictures. Default: glm-4.6v, or with openai the model. none uses local OCR."
    )
    embedding_model: str | None = Field(default=None, description="Lets the schema linker search columns by meaning.")
    model_timeout: float = Field(default=120, gt=0, description="Seconds to wait for one reply.")
    model_concurrency: int = Field(default=16, ge=1, description="Requests in flight at once.")
    response_cache: bool = Field(default=True, description="Reuse the reply to an identical request.")
    turn_tokens: int = Field(default=30_000, ge=1, description="A turn makes no further call after spending this many.")
    run_tokens: int | None = Field(default=None, ge=1, description="A run stops, resumably, after spending this many.")

    home: Path = Field(default_factory=lambda: user_data_path("caiwen"), description="Conversations and corrections.")
    conversations: str | None = Field(
        default=None, repr=False, description="A postgresql:// URL where servers share conversations. Default: home."
    )
    cache: Path = Field(default_factory=lambda: user_cache_path("caiwen"), description="What can be rebuilt.")

    @field_serializer("db", "conversations")
    def _without_password(self, db: str | None) -> str | None:
        return db and shown(db)

    @property
    def has_model(self) -> bool:
        return self.model != "none"

    @property
    def has_vision(self) -> bool:
        return self.has_model and self.vision_model != "none"

    def model_for(self, agent: Agent) -> str:
        if agent == "vision":
            return self.vision_model or ("glm-4.6v" if self.provider == "zhipu" else self.model)
        chosen = {"planner": self.planner_model, "writer": self.writer_model, "formatter": self.formatter_model}
        return chosen[agent] or self.model
