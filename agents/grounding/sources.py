"""Wording that tells the picture's part of an answer from the data's."""

from caiwen.agents.grounding.scene import Scene
from caiwen.agents.work import Finding


def from_picture(scene: Scene, text: str, *more: str) -> Finding:
    return Finding("\n".join([scene.say(f"来自图片：{text}", f"From the picture: {text}"), *filter(None, more)]))


def from_data(scene: Scene, text: str, *more: str, daily: bool, used: str = "") -> Finding:
    """`used` is anything else that the question took from the picture."""
    when, notes = "", [each(scene.look.language) for each in scene.securities.notes]
    if daily and (days := scene.days):
        when = scene.say(f"{days.first}至{days.last}", f"{days.first} to {days.last}")
        when = str(days.last) if days.first == days.last else when
        if not days.exact:
            notes.append(
                scene.say(
                    f"横轴没有标出两端，图的范围最宽可能是{days.earliest}至{days.latest}；这不影响答案",
                    f"The axis does not label its ends, so the chart may reach from {days.earliest} to "
                    f"{days.latest}; the answer is the same",
                )
            )
        elif days.source == "axis":
            notes.append(
                scene.say(
                    "起止日期按横轴的刻度和图形的两端推定",
                    "The first and last day are worked out from the axis and the ends of the drawing",
                )
            )
        if "复权" in scene.text.replace("不复权", "") or "adjusted" in scene.text.lower().replace("unadjusted", ""):
            notes.append(
                scene.say(
                    "图是复权的，而数据按库中所存，两者可能不同",
                    "The chart is adjusted and the data is as stored, so they may differ",
                )
            )
    elif not daily and scene.reports:
        first, last = scene.reports.start.year, scene.reports.end.year
        when = (
            scene.say(f"{first}至{last}年", f"{first} to {last}") if first < last else scene.say(f"{last}年", str(last))
        )
    read = scene.say("，", "; ").join(filter(None, [scene.named, when, used]))
    lines = [
        scene.say(f"来自数据：{text}", f"From the data: {text}"),
        scene.say(f"来自图片：{read}。", f"From the picture: {read}."),
    ]
    return Finding("\n".join([*lines, *filter(None, more)]), assumptions=notes)


def declined(scene: Scene, chinese: str, english: str) -> Finding:
    return Finding(scene.say(chinese, english), "declined")


def not_applicable(scene: Scene, chinese: str, english: str) -> Finding:
    return Finding(scene.say(chinese, english), "not_applicable")
