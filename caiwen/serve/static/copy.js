// A button that copies text.

import { announce, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

export function copyButton(text, label = t("copy")) {
  const onclick = async () => {
    const done = await copy(text);
    const outcome = t(done ? "copied" : "notCopied");
    fill(button, icon(done ? "check" : "close"), outcome);
    announce(outcome);
    setTimeout(() => fill(button, icon("copy"), label), 1500);
  };
  const button = el("button.plain", { onclick }, icon("copy"), label);
  return button;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no navigator.clipboard.
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return done;
  }
}
