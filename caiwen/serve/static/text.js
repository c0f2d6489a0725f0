// An answer's plain text, set as paragraphs. "> " opens a quotation and "- " an item, whose list has a heading above it.

import { el } from "./dom.js";

const HYPHENATED = /(\d{4}-\d\d-\d\d|-\d)/; // a line must not break inside a date, or after a minus sign
const HEADING_CHARACTERS = 30;

const unbroken = (text) => text.split(HYPHENATED).map((piece, at) => (at % 2 ? el("span", {}, piece) : piece));

export function textView(text) {
  const view = el("div.answer");
  const lines = text.split(/\n+/);
  for (const [at, line] of lines.entries()) {
    const list = view.lastChild?.matches("ul") && view.lastChild;
    if (line.startsWith("- ")) {
      (list || view.appendChild(el("ul"))).append(el("li", {}, unbroken(line.slice(2))));
    } else if (list && line.startsWith(" ")) {
      list.lastChild.append("\n", ...unbroken(line.trim()));
    } else if (line.startsWith("> ")) {
      view.append(el("blockquote", {}, unbroken(line.slice(2))));
    } else {
      const heading = line.length <= HEADING_CHARACTERS && lines[at + 1]?.startsWith("- ");
      view.append(el(heading ? "h3" : "p", {}, unbroken(line)));
    }
  }
  return view;
}
