// Which language the page speaks. An answer follows its question's, whatever is chosen here.

import { fill } from "./dom.js";
import { icon } from "./icons.js";
import { device } from "./storage.js";
import { WORDS } from "./words.js";

const preferred = device.get("language") ?? navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag)) ?? "en";
export let language = /^zh/i.test(preferred) ? "zh" : "en";

export const locale = () => (language === "zh" ? "zh-CN" : "en-GB");

/** The entry of words.js, with each {name} filled in. */
export function t(key, values = {}) {
  return (WORDS[key]?.[language === "zh" ? 0 : 1] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  device.set("language", language);
}

/** Words the elements of index.html. */
export function translatePage() {
  const each = (selector) => document.querySelectorAll(selector);
  document.documentElement.lang = locale();
  for (const node of each("[data-text], [data-icon]")) {
    fill(node, node.dataset.icon && icon(node.dataset.icon), node.dataset.text && t(node.dataset.text));
  }
  for (const node of each("[data-label]")) node.setAttribute("aria-label", t(node.dataset.label));
  for (const node of each("[data-hint]")) node.placeholder = t(node.dataset.hint);
}
