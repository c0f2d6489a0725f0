// One answered turn: the question, the answer, and what stands behind it.

import { actionsView } from "./actions.js";
import { turnPath } from "./api.js";
import { chartView } from "./chart.js";
import { el } from "./dom.js";
import { locale, t } from "./language.js";
import { arranged } from "./prose.js";
import { tableView } from "./table.js";

/** `reply(text)` answers a question that was asked back; `corrected()` is called once a correction is saved. */
export function turnView(thread, turn, { reply, corrected }) {
  const { status, assumptions, candidates, sources } = turn.answer;
  const { text, tables } = arranged(turn);
  const choice = (name, at) => el("button", { onclick: () => reply(name) }, el("kbd", { "aria-hidden": "true" }, `${at + 1}`), name);
  return el(
    `article.turn.${status}`,
    {},
    el("header", {}, el("h2.question", {}, turn.question), timeView(new Date(turn.asked))),
    el("p.answer", {}, status === "clarify" ? withoutNumberedLines(text) : text),
    candidates.length > 0 && el("fieldset.candidates.last-only", { "aria-label": t("candidates") }, candidates.map(choice)),
    assumptions.length > 0 &&
      el("div.assumptions", {}, el("h3", {}, t("assumed")), el("ul", {}, assumptions.map((each) => el("li", {}, each)))),
    turn.has_chart && chartView(turnPath(thread, turn), turn.question),
    tables.map(tableView),
    sources.length > 0 &&
      el("div.sources", {}, el("h3", {}, t(status === "declined" ? "closest" : "sources")), sources.map(sourceView)),
    status !== "clarify" && actionsView(thread, turn, corrected),
  );
}

const withoutNumberedLines = (text) => text.replace(/\n\s*\d+\. .*/g, "");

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
