// One answered turn: the question, the answer, and what stands behind it.

import { actionsView } from "./actions.js";
import { turnPath } from "./api.js";
import { chartView } from "./chart.js";
import { el } from "./dom.js";
import { locale, t } from "./language.js";
import { pictureView } from "./picture.js";
import { arranged } from "./prose.js";
import { tableView } from "./table.js";
import { textView } from "./text.js";

const NARROW_COLUMNS = 2;
const NARROW_ROWS = 20;

/** `reply(text)` answers a question that was asked back; `corrected()` is called once a correction is saved. */
export function turnView(thread, turn, { heading, reply, corrected }) {
  const { status, assumptions, candidates, sources } = turn.answer;
  const { text, tables, repeated } = arranged(turn);
  return el(
    `article.turn.${status}`,
    {},
    el("header", {}, el("h2.question", {}, heading), timeView(new Date(turn.asked))),
    turn.has_picture && pictureView(turnPath(thread, turn)),
    textView(text),
    candidates.length > 0 && candidatesView(candidates, reply),
    assumptions.length > 0 &&
      el(
        "div.assumptions",
        {},
        el("h3", {}, t("assumed")),
        el(
          "ul",
          {},
          assumptions.map((each) => el("li", {}, each)),
        ),
      ),
    exhibitsView(turn.has_chart && chartView(turnPath(thread, turn), heading), tables),
    repeated.length > 0 &&
      el("details.repeated", {}, el("summary", {}, t("asTable")), el("div.exhibits", {}, repeated.map(tableView))),
    sources.length > 0 &&
      el("div.sources", {}, el("h3", {}, t(status === "declined" ? "closest" : "sources")), sources.map(sourceView)),
    status !== "clarify" && actionsView(thread, turn, corrected),
  );
}

function candidatesView(candidates, reply) {
  const choice = (name, at) =>
    el("button", { onclick: () => reply(`${at + 1}`) }, el("span", {}, `${at + 1}`), " ", name);
  return el("fieldset.candidates.last-only", { "aria-label": t("candidates") }, candidates.map(choice));
}

/** A chart and a narrow table sit side by side. The answer's own words are the title of a lone table. */
function exhibitsView(chart, tables) {
  const lone = tables.length === 1;
  const paired = chart && lone && tables[0].columns.length <= NARROW_COLUMNS && tables[0].rows.length <= NARROW_ROWS;
  const views = tables.map((table) => tableView(lone ? { ...table, title: "" } : table));
  return (chart || tables.length > 0) && el(paired ? "div.exhibits.paired" : "div.exhibits", {}, chart, views);
}

function timeView(date) {
  const day = date.toDateString() === new Date().toDateString() ? {} : { month: "short", day: "numeric" };
  const text = date.toLocaleString(locale(), { ...day, hour: "2-digit", minute: "2-digit" });
  return el("time", { datetime: date.toISOString() }, text);
}

function sourceView({ file, page, line, text, company, period }) {
  const place = page ? t("page", { page }) : line && t("line", { line });
  const about = [company, period].filter(Boolean).join(" ");
  return el(
    "details",
    {},
    el("summary", {}, [file, place].filter(Boolean).join(" · "), about && el("span", {}, about)),
    el("blockquote", {}, text),
  );
}
