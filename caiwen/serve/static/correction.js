// The editor in which the user gives the SQL that answers the last question.

import * as api from "./api.js";
import { openDialog, problem } from "./dialog.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";
import { laidOut } from "./sql.js";

const drafts = new WeakMap(); // by turn, so that a stray Escape loses nothing

export function openCorrection(thread, turn, corrected) {
  const { steps } = turn.answer;
  const texts = drafts.get(turn) ?? (steps.length ? steps.map((step) => laidOut(step.sql)) : [""]);
  drafts.set(turn, texts);
  const editor = (text, at) =>
    el(
      "textarea.code",
      {
        "aria-label": texts.length > 1 ? `SQL ${at + 1}` : "SQL",
        rows: texts.length > 1 ? 6 : 12,
        autofocus: at === 0,
        spellcheck: "false",
        autocapitalize: "off",
        placeholder: "SELECT …",
        oninput: ({ target }) => (texts[at] = target.value),
        onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit.click(),
      },
      text,
    );
  const outcome = el("div");
  const submit = el("button.primary", {}, t("runAndSave"));
  const onsubmit = async (event) => {
    event.preventDefault();
    const statements = texts.filter((text) => text.trim());
    if (!statements.length) return fill(outcome, problem({ message: t("sqlNeeded") }));
    submit.disabled = true;
    try {
      await api.post(`${api.threadPath(thread)}/correct?turn=${turn.id}`, { sql: statements.length > 1 ? statements : statements[0] });
      dialog.close();
      corrected();
    } catch (error) {
      submit.disabled = false;
      fill(outcome, problem(error));
      dialog.querySelector("textarea").focus();
    }
  };
  const dialog = openDialog(
    "correction",
    t("correctTitle"),
    el(
      "form",
      { onsubmit },
      el("p", {}, el("strong", {}, turn.question)),
      el("p.quiet", {}, t("correctDetail")),
      texts.map(editor),
      outcome,
      el("div.buttons", {}, el("button", { type: "button", onclick: () => dialog.close() }, t("cancel")), submit),
    ),
  );
}
