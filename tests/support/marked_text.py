"""Case files whose texts show each expected find in ⟦brackets⟧."""

from pathlib import Path

import yaml


def load_cases(name):
    return yaml.safe_load((Path(__file__).parents[1] / "language" / "cases" / name).read_text(encoding="utf-8"))


def unmarked(text):
    return text.replace("⟦", "").replace("⟧", "")


def marked(text, finds):
    for start, end, *_ in reversed(finds):
        text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
    return text


def assert_disjoint(text, finds):
    edges = [0, *(edge for find in finds for edge in find[:2]), len(text)]
    assert edges == sorted(edges)
    assert all(start < end for start, end, *_ in finds)
