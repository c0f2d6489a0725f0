// The catalog: every table, a search over them, and one table's columns.

import * as api from "./api.js";
import { openDialog, problem } from "./dialog.js";
import { el, fill } from "./dom.js";
import { language, t } from "./language.js";

const TYPING_PAUSE = 250;

/** `use(word)` is called with a name that the user picks for a question. */
export function openCatalog(use) {
  const results = el("div.results");
  const count = el("p.quiet", { "aria-live": "polite" });
  const oninput = (event) => {
    clearTimeout(timer);
    if (!event.isComposing) timer = setTimeout(search, TYPING_PAUSE);
  };
  const field = el("input", {
    type: "search",
    autofocus: true,
    "aria-label": t("searchCatalog"),
    placeholder: t("searchHint"),
    oninput,
    oncompositionend: oninput,
  });
  const dialog = openDialog("catalog", t("catalog"), field, count, results);
  let timer;
  let latest;

  async function show(request, view) {
    latest = request;
    const content = await request.then((found) => () => view(found)).catch((error) => () => problem(error));
    if (request !== latest) return;
    fill(results, content());
    results.scrollTop = 0;
  }

  function search() {
    return show(api.get("catalog", { q: field.value.trim(), language }), ({ tables, derived, things }) => {
      count.textContent =
        tables.length + derived.length + things.length ? t("tablesFound", { count: tables.length }) : t("nothingFound");
      return [
        things.length > 0 &&
          el(
            "p.words",
            {},
            things.map(({ name }) => word(name)),
          ),
        derived.length > 0 &&
          el(
            "p.words",
            {},
            el("span.quiet", {}, t("derived")),
            derived.map(({ label }) => word(label)),
          ),
        tables.map((table) => el("section", {}, heading(table), columnsView(table.columns))),
      ];
    });
  }

  async function describe(name) {
    const back = el("button.plain", { onclick: () => search().then(() => field.focus()) }, `← ${t("back")}`);
    await show(api.get(`catalog/${encodeURIComponent(name)}`, { language }), (table) => {
      count.textContent = "";
      return [
        back,
        el("h3", {}, table.label, el("code", {}, table.name)),
        el("p.quiet", {}, facts(table)),
        table.about && el("p.quiet", {}, table.about),
        columnsView(table.columns),
      ];
    });
    back.focus();
  }

  function word(text) {
    const onclick = () => {
      dialog.close();
      use(text);
    };
    return el("button.word", { title: t("useWord"), onclick }, text);
  }

  function heading(table) {
    return el(
      "button.plain.heading",
      { onclick: () => describe(table.name) },
      el("strong", {}, table.label),
      el("code", {}, table.name),
      el("span", {}, facts(table)),
    );
  }

  function columnsView(columns) {
    const column = ({ name, label, unit, over_time, words, codes, more_codes, note }) => {
      const meanings = Object.entries(codes).map(([code, meaning]) => `${code} = ${meaning}`);
      const details = [
        unit,
        over_time,
        words.length && t("alsoCalled", { words: words.join(t("comma")) }),
        meanings.join(t("comma")) + (more_codes ? " …" : ""),
        note,
      ];
      return el(
        "li",
        {},
        word(label || name),
        el("code", {}, name),
        el("span", {}, details.filter(Boolean).join(" · ")),
      );
    };
    return columns.length > 0 && el("ul.columns", {}, columns.map(column));
  }

  search();
}

function facts({ row, first, last, column_count: count }) {
  return [row, first && t("span", { first, last }), t("columns", { count })].filter(Boolean).join(" · ");
}
