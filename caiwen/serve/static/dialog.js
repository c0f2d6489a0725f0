// A modal dialog. The browser traps focus in it, closes it on Escape, and returns focus to what opened it.

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

export function openDialog(kind, title, ...content) {
  const close = el("button.plain.square", { "aria-label": t("close"), onclick: () => dialog.close() }, icon("close"));
  const dialog = el(
    `dialog.${kind}`,
    { "aria-label": title, onclose: () => dialog.remove() },
    el("header", {}, el("h2", {}, title), close),
    el("div.content", {}, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves to whether the user agreed. */
export function agree(title, detail, verb) {
  const dialog = openDialog(
    "small",
    title,
    el("p", {}, detail),
    el(
      "div.buttons",
      {},
      el("button", { autofocus: true, onclick: () => dialog.close() }, t("cancel")),
      el("button.primary", { onclick: () => dialog.close("yes") }, verb),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

export const problem = (error) => el("p.problem", { role: "alert" }, error.message);
