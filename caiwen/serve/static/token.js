// The server's token: asked for on a 401, and kept for this tab unless the user says otherwise.

import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { t } from "./language.js";
import { device, tab } from "./storage.js";

export let token = tab.get("token") ?? device.get("token");
let asking = null;

/** Resolves to whether a token was given. Requests that are refused together share one dialog. */
export function askForToken() {
  asking ??= prompt().finally(() => (asking = null));
  return asking;
}

function prompt() {
  // The pattern keeps out what a header cannot carry.
  const field = el("input", { type: "password", required: true, autofocus: true, pattern: "\\s*[ -~]+\\s*" });
  const remember = el("input", { type: "checkbox" });
  const onsubmit = (event) => {
    event.preventDefault();
    token = field.value.trim();
    tab.set("token", token);
    device.set("token", remember.checked && token);
    dialog.close("given");
  };
  const dialog = openDialog(
    "small",
    t("tokenTitle"),
    el(
      "form",
      { onsubmit },
      token ? el("p.problem", { role: "alert" }, t("tokenWrong")) : el("p", {}, t("tokenDetail")),
      el("label.field", {}, t("token"), field),
      el("label.check", {}, remember, t("remember")),
      el("div.buttons", {}, el("button.primary", {}, t("continue"))),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "given")));
}
