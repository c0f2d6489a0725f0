"""The marks that each language joins words with."""

from caiwen.catalog.words import Label, Language

COLON, COMMA, SEMICOLON, STOP = Label("：", ": "), Label("，", ", "), Label("；", "; "), Label("。", ".")
LIST = Label("、", ", ")  # between the items of a list, for which Chinese has a comma of its own


def joined(mark: Label, language: Language, *parts: str) -> str:
    """Those that are not empty."""
    return mark(language).join(filter(None, parts))


def bracketed(main: str, aside: str, language: Language) -> str:
    return Label(f"{main}（{aside}）", f"{main} ({aside})")(language) if aside else main
