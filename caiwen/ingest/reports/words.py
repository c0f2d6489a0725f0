"""Text as the words that the index holds. A change here needs a new format version.

Chinese has no spaces, so it is indexed as overlapping pairs of characters, which needs no dictionary.
"""

import re

from caiwen.catalog.words import normalise

_RUN = re.compile(r"[一-鿿]+|[a-z]+|\d+(?:,\d{3})*(?:\.\d+)?")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|(?<![su])s|e|y)$")


def index_words(text: str) -> list[str]:
    found: list[str] = []
    for run in _RUN.findall(normalise(text).lower()):
        if run[0].isdigit():
            found.append(run.replace(",", "").replace(".", "p"))
        elif run.isascii():
            found.append(_ENDING.sub("", run))
        else:
            found += [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
    return found
