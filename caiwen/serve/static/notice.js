// The line above the composer that says what went wrong.

import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

export function notify(message, retry) {
  const then = (action) => () => {
    clearNotice();
    byId("question").focus();
    action?.();
  };
  fill(
    byId("notice"),
    el("p", {}, message),
    retry && el("button", { onclick: then(retry) }, t("retry")),
    el("button.plain.square", { "aria-label": t("close"), onclick: then() }, icon("close")),
  );
}

export function clearNotice() {
  fill(byId("notice"));
}
