"""PostgreSQL and Trino fold names to lower case. The catalog is given them as the packs write them."""

import re
from pathlib import Path

from caiwen.catalog.pack import Packs, pack_files
from caiwen.catalog.reader import Schema
from caiwen.catalog.terms import families


def restored(schema: Schema, pack: Path | None) -> Schema:
    packed = Packs(pack_files(pack)).pack
    anywhere = _spellings(packed.model_dump_json())
    own = {
        name.lower(): _spellings(" ".join([spec.model_dump_json(), *(key for _, _, key, _ in families(spec))]))
        for name, spec in packed.tables.items()
    }

    def spelt(table: str, column: str) -> str:
        if table.lower() not in own or not (column.islower() or column.isupper()):
            return column
        words, name = own[table.lower()], column.lower()
        parts = ((name[:cut], name[cut:]) for cut in range(1, len(name)))  # a measure, and a window's suffix
        joined = (words[stem] + words[suffix] for stem, suffix in parts if stem in words and suffix in words)
        return words.get(name) or anywhere.get(name) or next(joined, column)

    return {table: {spelt(table, name): kind for name, kind in columns.items()} for table, columns in schema.items()}


def _spellings(text: str) -> dict[str, str]:
    return {word.lower(): word for word in re.findall(r"\b[A-Z]\w*", text, re.ASCII)}
