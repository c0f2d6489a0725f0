// The row under an answer: its SQL and tokens, exports, and confirming or correcting it.

import * as api from "./api.js";
import { copyButton } from "./copy.js";
import { openCorrection } from "./correction.js";
import { announce, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { notify } from "./notice.js";
import { sqlView } from "./sql.js";

export function actionsView(thread, turn, corrected) {
  const { status, steps, answer } = turn.answer;
  const answered = status === "answered";
  const workings = el("div.workings", { hidden: true });
  const toggle = ({ currentTarget }) => {
    workings.hidden = !workings.hidden;
    currentTarget.setAttribute("aria-expanded", !workings.hidden);
    fill(workings, !workings.hidden && workingsOf(turn));
    workings.scrollIntoView({ block: "nearest" });
  };
  const download = (label, file) =>
    el(
      "button.plain",
      { "aria-label": t("download", { label }), onclick: () => save(thread, turn, file) },
      icon("download"),
      label,
    );
  return [
    el(
      "div.actions",
      {},
      el(
        "button.plain",
        { "aria-expanded": "false", onclick: toggle },
        icon("code"),
        t(steps.length ? "sql" : "tokens"),
      ),
      answered && copyButton(answer),
      turn.tables.length > 0 && [download("CSV", "export.csv"), download("Excel", "export.xlsx")],
      turn.has_chart && download("PNG", "chart.png"),
      !turn.on_picture &&
        el(
          "fieldset.verdict.last-only",
          {},
          answered && steps.length > 0 && confirmButton(thread, turn),
          el("button.plain", { onclick: () => openCorrection(thread, turn, corrected) }, icon("edit"), t("correct")),
        ),
    ),
    workings,
  ];
}

function workingsOf({ answer: { steps, usage }, seconds }) {
  const counts = Object.fromEntries(Object.entries(usage).map(([name, count]) => [name, count.toLocaleString("en")]));
  const step = ({ sql, rows, truncated }, at) =>
    el(
      "figure.card.statement",
      {},
      el(
        "figcaption",
        {},
        t("statement", { number: at + 1, count: `${rows.length.toLocaleString("en")}${truncated ? "+" : ""}` }),
        copyButton(sql, t("copySql")),
      ),
      sqlView(sql),
    );
  const time = seconds !== null && ` · ${t("seconds", { seconds: seconds.toFixed(2) })}`;
  return [el("p.usage", {}, t(usage.calls ? "usage" : "noUsage", counts), time), steps.map(step)];
}

function confirmButton(thread, turn) {
  const onclick = async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true"; // `disabled` would drop the focus
    try {
      await api.post(`${api.threadPath(thread)}/confirm?turn=${turn.id}`);
      fill(button, icon("check"), t("confirmed"));
      announce(t("confirmed"));
    } catch (error) {
      button.ariaDisabled = "false";
      notify(error.message);
    }
  };
  const button = el("button.plain", { title: t("confirmDetail"), onclick }, icon("check"), t("confirm"));
  return button;
}

async function save(thread, turn, file) {
  try {
    const href = URL.createObjectURL(await api.blob(`${api.turnPath(thread, turn)}/${file}`));
    const stem =
      turn.question
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "caiwen";
    el("a", { href, download: `${stem}.${file.split(".")[1]}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify(error.message, () => save(thread, turn, file));
  }
}
