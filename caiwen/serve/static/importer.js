// Importing files, dropped anywhere on the page or picked, with what became of each.

import * as api from "./api.js";
import { openDialog } from "./dialog.js";
import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

// What a file may not say of itself: the option of `caiwen import`, and an example of it.
const OPTIONS = {
  code: "600519",
  name: "贵州茅台",
  year: "2023",
  market: "cn, hk, us, other",
  "volume-unit": "shares, lots",
  "amount-unit": "yuan, 万元",
  bar: "5m, 1h, 1d, 1w",
  prices: "unadjusted, adjusted",
  "date-order": "dmy, mdy, ymd",
  decimal: "point, comma",
  header: "date,open,high,low,close",
};

const SWITCHES = ["replace", "as-is"]; // offered as buttons, when a refusal names them

const parameter = (option) => (option === "name" ? "security" : option.replace("-", "_"));

export class Importer {
  obstacle = null; // the words for why this server or user cannot import
  #imported;
  #dialog = null;
  #queue = Promise.resolve(); // one at a time, since each writes to the same database

  constructor(imported) {
    this.#imported = imported;
    const watch = (name, shown, then) =>
      addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the browser would leave the page for the file
        byId("drop").hidden = !shown(event);
        then?.(event);
      });
    watch("dragover", () => true);
    watch("dragleave", (event) => event.relatedTarget);
    watch("drop", () => false, (event) => this.open([...event.dataTransfer.files]));
  }

  open(files = []) {
    if (!this.#dialog?.open) {
      const content = this.obstacle ? el("p", {}, t(this.obstacle)) : this.#form();
      this.#dialog = openDialog("import", t("importFile"), content);
    }
    if (!this.obstacle) files.forEach((file) => this.#add(file));
  }

  #form() {
    const onchange = () => {
      this.open([...picker.files]);
      picker.value = "";
    };
    const picker = el("input", { type: "file", multiple: true, hidden: true, onchange });
    const option = ([name, example]) =>
      el("label.field", {}, el("span", {}, t(name), el("code", {}, `--${name}`)), el("input", { name, placeholder: example }));
    return [
      el("button.picker", { autofocus: true, onclick: () => picker.click() }, icon("upload"), t("pick"), el("small", {}, t("importKinds"))),
      picker,
      el("ul.outcomes", { "aria-live": "polite" }),
      el("details", {}, el("summary", {}, t("importOptions")), el("div.options", {}, Object.entries(OPTIONS).map(option))),
    ];
  }

  #add(file) {
    const item = el("li");
    this.#dialog.querySelector(".outcomes").append(item);
    this.#send(file, item, this.#dialog);
  }

  #send(file, item, dialog, extra = {}) {
    const fields = [...dialog.querySelectorAll(".options input")];
    const given = fields.map((field) => [parameter(field.name), field.value.trim()]).filter(([, value]) => value);
    const again = (label, more) => el("button", { onclick: () => this.#send(file, item, dialog, more) }, label);
    const show = ({ status, summary = "", notes = [] }) => {
      const refused = status === "refused";
      const wanted = refused && fields.find((field) => summary.includes(`--${field.name}`));
      if (wanted) {
        wanted.closest("details").open = true;
        wanted.focus();
      }
      const offer = (name) => summary.includes(`--${name}`) && again(t(name), { [parameter(name)]: true });
      return [
        el("p", {}, el("strong", {}, file.name), el(`span.badge.${status}`, {}, t(status))),
        summary && el("p", {}, summary),
        notes.map((note) => el("p.quiet", {}, note)),
        refused && el("div.buttons", {}, again(t("retry")), SWITCHES.map(offer)),
      ];
    };
    fill(item, show({ status: "reading" }));
    this.#queue = this.#queue.then(async () => {
      const result = await api
        .upload("import", { name: file.name, ...Object.fromEntries(given), ...extra }, file)
        .catch((error) => ({ files: [{ status: "refused", summary: error.message }] }));
      fill(item, result.files.map(show));
      if (result.written) this.#imported();
      if (!dialog.open) this.#reopen(item);
    });
  }

  /** The dialog was closed during a long import, whose outcome must still be seen. */
  #reopen(item) {
    this.open();
    for (const button of item.querySelectorAll("button")) button.remove();
    this.#dialog.querySelector(".outcomes").append(item);
  }
}
