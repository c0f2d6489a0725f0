"""Answers a question about a picture from what was read off it, and from the data behind it."""

from caiwen.agents.look import Look
from caiwen.agents.work import Finding


def ground(look: Look) -> Finding | None:
    """None if the question is not an exact one. Only an answered finding keeps a vision model from being asked."""
    sight = look.sight
    if not (sight.securities and sight.first_day and sight.last_day):
        return None
    about = look.say(
        f"{sight.securities[0]}{sight.first_day}至{sight.last_day}",
        f"{sight.securities[0]} from {sight.first_day} to {sight.last_day}",
    )
    found = look.ask(f"{about} {look.question}")
    if not found.answered:
        return None
    look.use(found)
    return Finding(
        look.say(
            f"来自数据：{found.text}\n来自图片：{about}", f"From the data: {found.text}\nFrom the picture: {about}"
        )
    )
