// A table that sorts by any column. It takes {title, columns: [{name, unit, numeric}], rows, truncated}.

import { el, fill } from "./dom.js";
import { locale, t } from "./language.js";

const MOST_PLACES = 4;
const SIGNIFICANT = 4; // digits kept of a figure too small for those places

export function tableView({ title, columns, rows, truncated }) {
  const formats = columns.map(
    (column, at) =>
      column.format ??
      formatOf(
        column,
        rows.map((row) => row[at]),
      ),
  );
  const cell = (value, at) => {
    const text = value === null ? "–" : typeof value === "number" ? formats[at](value) : value;
    const long = typeof text === "string" && text.length > 40;
    return el(`td${columns[at].numeric ? ".number" : long ? ".long" : ""}`, { title: rounded(value, text) }, text);
  };
  const lines = rows.map((row) => ({ row, view: el("tr", {}, row.map(cell)) }));
  const body = el(
    "tbody",
    {},
    lines.map((line) => line.view),
  );

  // Each click moves on: one way, the other way, then back to the answer's own order.
  const sort = (at) => {
    const ways = columns[at].numeric ? ["descending", "ascending"] : ["ascending", "descending"];
    const way = ways[ways.indexOf(heads[at].getAttribute("aria-sort")) + 1];
    for (const head of heads) head.removeAttribute("aria-sort");
    if (way) heads[at].setAttribute("aria-sort", way);
    const compare = comparing(way === "ascending" ? 1 : -1);
    const sorted = way ? [...lines].sort((a, b) => compare(a.row[at], b.row[at])) : lines;
    fill(
      body,
      sorted.map((line) => line.view),
    );
  };
  const heads = columns.map(({ name, unit, numeric }, at) =>
    el(
      numeric ? "th.number" : "th",
      { scope: "col" },
      el("button", { onclick: () => sort(at) }, el("span", {}, name, unit && [" ", el("span.unit", {}, `(${unit})`)])),
    ),
  );

  const count = rows.length.toLocaleString("en");
  return el(
    "figure.card.table",
    {},
    title && el("figcaption", {}, title),
    el(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-label": title || t("table") },
      el("table", {}, el("thead", {}, el("tr", {}, heads)), body),
    ),
    (truncated || rows.length > 10) && el("p.count", {}, t(truncated ? "firstRows" : "rows", { count })),
  );
}

/** Every figure of a column gets the same places, so that the points line up. */
function formatOf({ numeric }, values) {
  if (!numeric) return String;
  const figures = values.filter((value) => typeof value === "number");
  const needed = (value) => (String(Number(value.toFixed(MOST_PLACES))).split(".")[1] ?? "").length;
  const places = Math.max(0, ...figures.map(needed));
  const usual = new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places });
  const small = new Intl.NumberFormat("en", { maximumSignificantDigits: SIGNIFICANT });
  return (value) => (value && Math.abs(value) < 10 ** -MOST_PLACES ? small : usual).format(value);
}

/** The figure in full, where the cell shows less of it. */
function rounded(value, text) {
  return typeof value === "number" && Number(text.replaceAll(",", "")) !== value && String(value);
}

function comparing(sign) {
  const collator = new Intl.Collator(locale(), { numeric: true });
  return (a, b) => {
    if (a === null || b === null) return (a === null) - (b === null); // blanks last, either way
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b));
  };
}
