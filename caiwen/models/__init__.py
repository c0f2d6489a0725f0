"""Clients for language models: GLM, and any OpenAI-compatible server."""

from caiwen.models.attachments import Attachment
from caiwen.models.client import Meter, Model, connect
from caiwen.models.faults import PromptTooLong
from caiwen.models.replies import Message

__all__ = ["Attachment", "Message", "Meter", "Model", "PromptTooLong", "connect"]
