// Importing files, dropped anywhere on the page or picked, with what became of each.

import * as api from "./api.js";
import { openDialog } from "./dialog.js";
import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { isPicture } from "./picture.js";

// What a file may not say of itself: the option of `caiwen import`, and an example of it.
const OPTIONS = {
  code: "609001",
  name: "星河酒业",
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

  /** `attach(file)` takes a dropped picture, which is for a question and not for the database. */
  constructor(imported, attach) {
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
    watch(
      "drop",
      () => false,
      ({ dataTransfer }) => {
        const files = [...dataTransfer.files];
        const others = files.filter((file) => !isPicture(file));
        if (files.some(isPicture)) attach(files.find(isPicture));
        if (others.length) this.open(others);
      },
    );
  }

  open(files = []) {
    if (!this.#dialog?.open) {
      const content = this.obstacle ? el("p", {}, t(this.obstacle)) : this.#content();
      this.#dialog = openDialog("import", t("importFile"), content);
    }
    if (this.obstacle || !files.length) return;
    const form = this.#dialog.querySelector("details form");
    const options = optionsIn(form);
    form.reset(); // or the next file would quietly be given this one's code
    for (const file of files) this.#send(file, options, this.#outcomes().appendChild(el("li")));
  }

  #outcomes() {
    return this.#dialog.querySelector(".outcomes");
  }

  #content() {
    const onchange = () => {
      this.open([...picker.files]);
      picker.value = "";
    };
    const picker = el("input", { type: "file", multiple: true, hidden: true, onchange });
    const label = [icon("upload"), t("pick"), el("small", {}, t("importKinds"))];
    const fields = el(
      "form.options",
      {},
      Object.keys(OPTIONS).map((name) => fieldFor(name)),
    );
    return [
      el("button.picker", { autofocus: true, onclick: () => picker.click() }, label),
      picker,
      el("details", {}, el("summary", {}, t("importOptions")), fields),
      el("ul.outcomes", { "aria-live": "polite" }),
    ];
  }

  #send(file, options, item) {
    fill(item, outcomeView(file, { status: "reading" }));
    this.#queue = this.#queue.then(async () => {
      const again = (changes) => this.#send(file, { ...options, ...changes }, item);
      const given = Object.entries(options).filter(([, value]) => value);
      const query = [["name", file.name], ...given.map(([name, value]) => [parameter(name), value])];
      try {
        const { files, written } = await api.upload("import", query, file);
        fill(
          item,
          files.map((outcome) => outcomeView(file, outcome)),
        );
        if (written) this.#imported();
      } catch ({ message }) {
        fill(item, outcomeView(file, { status: "refused", summary: message }), remedyView(message, options, again));
      }
      if (!item.isConnected) {
        this.open(); // it was closed meanwhile, and the outcome must still be seen
        this.#outcomes()?.append(item);
      }
      item.querySelector("input")?.focus();
      item.scrollIntoView({ block: "nearest" });
    });
  }
}

const optionsIn = (form) => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));

function fieldFor(name, value) {
  const label = el("span", {}, t(name), el("code", {}, `--${name}`));
  return el("label.field", {}, label, el("input", { name, value, placeholder: OPTIONS[name] }));
}

function outcomeView(file, { status, summary, notes = [] }) {
  return [
    el("p", {}, el("strong", {}, file.name), el(`span.badge.${status}`, {}, t(status))),
    summary && el("p", {}, summary),
    notes.map((note) => el("p.quiet", {}, note)),
  ];
}

/** A field for each option that the refusal names or that was given, and a button for each switch. */
function remedyView(reason, options, again) {
  const named = (name) => reason.includes(`--${name}`);
  const fields = Object.keys(OPTIONS).filter((name) => named(name) || options[name]);
  const onsubmit = (event) => {
    event.preventDefault();
    again(optionsIn(event.target));
  };
  const offer = (name) => el("button", { type: "button", onclick: () => again({ [name]: true }) }, t(name));
  return el(
    "form",
    { onsubmit },
    fields.length > 0 &&
      el(
        "div.options",
        {},
        fields.map((name) => fieldFor(name, options[name])),
      ),
    el("div.buttons", {}, el("button", {}, t("retry")), SWITCHES.filter(named).map(offer)),
  );
}
