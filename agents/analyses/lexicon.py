"""An analysis's own words, which are lifted out of a question before the rest is tagged."""

from collections.abc import Iterable, Mapping

from caiwen.catalog.words import atoms, normalise, spellings, word_key
from caiwen.language.tags import Tag

_LONGEST = 12  # atoms in a phrase


class Lexicon:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        """`patterns` maps each key to its words, in the pack's word syntax."""
        self._keys = {word_key(each): key for key, words in patterns.items() for each in spellings(words)}
        self._openings = {key[:1] for key in self._keys}

    def lift(self, question: str, tags: Iterable[Tag] = (), leaving: Mapping[str, str] = {}) -> tuple[list[str], str]:
        """The keys of the phrases found, longest first at each place, and the question without them.

        A phrase within a longer name, term or time among `tags` is left alone. `leaving` gives the keys whose phrases
        are not dropped, but put into other words.
        """
        text = normalise(question)
        pieces = [each for each in atoms(text) if each.stem]
        stems = [each.stem for each in pieces]
        names = (each.text for each in tags if each.has("thing", "term", "value", "time") and each.text in text)
        kept = [range(text.find(name), text.find(name) + len(name)) for name in names]
        found, rest, copied, at = [], "", 0, 0
        while at < len(pieces):
            farthest = min(at + _LONGEST, len(pieces)) if stems[at][0] in self._openings else at
            for end in range(farthest, at, -1):
                start, stop = pieces[at].start, pieces[end - 1].end
                key = self._keys.get("".join(stems[at:end]))
                if key and not any(start in name and stop - 1 in name and len(name) > stop - start for name in kept):
                    found.append(key)
                    rest += f"{text[copied:start]} {leaving.get(key, '')} "
                    copied, at = stop, end - 1
                    break
            at += 1
        return found, rest + text[copied:]
