// The list of earlier conversations. The open one is named by the URL's hash.

import * as api from "./api.js";
import { agree } from "./dialog.js";
import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { locale, t } from "./language.js";
import { notify } from "./notice.js";

const DAY = 86_400_000;
let threads = [];

export const hashOf = (thread) => `#${encodeURIComponent(thread)}`;

export function threadInUrl() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

export async function loadThreads() {
  threads = await api.get("threads");
  drawThreads();
}

export function drawThreads() {
  const list = byId("threads");
  const focused = list.contains(document.activeElement) && document.activeElement.getAttribute("href");
  const groups = new Map();
  for (const thread of threads) {
    const when = age(new Date(thread.updated));
    groups.set(when, [...(groups.get(when) ?? []), thread]);
  }
  fill(
    list,
    [...groups].map(([when, members]) => [el("h2", {}, when), el("ul", {}, members.map(entry))]),
    !threads.length && el("p", {}, t("noConversations")),
  );
  [...list.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

function age(date) {
  const days = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(date).setHours(0, 0, 0, 0)) / DAY);
  if (days < 7) return t(days < 1 ? "today" : days < 2 ? "yesterday" : "thisWeek");
  return date.toLocaleDateString(locale(), { year: "numeric", month: "long" });
}

function entry(thread) {
  const { id, title } = thread;
  return el(
    "li",
    {},
    el("a", { href: hashOf(id), title, "aria-current": id === threadInUrl() && "page" }, title),
    el(
      "button.plain.square",
      { "aria-label": t("deleteNamed", { title }), onclick: () => erase(thread) },
      icon("trash"),
    ),
  );
}

async function erase({ id, title }) {
  if (!(await agree(t("deleteTitle"), title, t("delete")))) return;
  try {
    await api.remove(api.threadPath(id));
    await loadThreads();
    byId("new").focus();
    if (id === threadInUrl()) location.replace("#");
  } catch (error) {
    notify(error.message);
  }
}
