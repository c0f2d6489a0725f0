"""The words before an answer's figures, which say how the question was understood."""

from caiwen import limits
from caiwen.catalog.words import Language
from caiwen.language.composing.binder import Binder
from caiwen.language.labels import condition_label, measure_label, say, things_label
from caiwen.language.phrases import Dated, Has, Rank


def caption(binder: Binder, *, named: bool) -> str:
    frame, language = binder.frame, binder.language
    subject = things_label(frame.subject, language) if frame.subject and named else ""
    conditions = [
        condition_label(each, language)
        for each in frame.conditions
        if not (isinstance(each, Has) or (isinstance(each, Dated) and not each.span)) or frame.target is frame.kind
    ]
    if frame.rank and frame.wants != "position":
        conditions.append(_rank_label(frame.rank, language))
    if frame.recency:
        conditions.append(
            say(
                language,
                "最近" if frame.recency.descending else "最早",
                "latest" if frame.recency.descending else "earliest",
            )
        )
    own = say(language, "，", ", ").join(filter(None, [subject, *binder.times, *binder.versions_shown, *conditions]))
    return say(language, "；", "; ").join([own, *(caption(each, named=False) for each in binder.screens)])


def _rank_label(rank: Rank, language: Language) -> str:
    name = measure_label(rank.measure, language) if rank.measure else say(language, "数量", "count")
    chinese, english = ("高", "highest") if rank.descending else ("低", "lowest")
    if rank.count == 1:
        return say(language, f"{name}最{chinese}", f"{english} {name}")
    if rank.count == limits.RESULT_ROWS:  # it is an order, and leaves none out
        return say(language, f"{name}{chinese}的在前", f"{english} {name} first")
    if rank.exactly:
        return say(language, f"{name}第{rank.count}{chinese}", f"#{rank.count} {english} {name}")
    return say(language, f"{name}最{chinese}的{rank.count}个", f"{rank.count} {english} by {name}")
