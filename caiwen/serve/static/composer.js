// Where a question is typed. It hands a message, {question, image}, to whoever made it.

import { byId } from "./dom.js";
import { Attachment } from "./picture.js";
import { tab } from "./storage.js";

const IME_KEY = 229; // Safari ends a composition before its Enter arrives, and marks that key only so

export class Composer {
  attachment = new Attachment();
  #field = byId("question");
  #busy = false;
  #earlier = [];
  #recalled = null; // the index in #earlier of what the field shows

  constructor(send) {
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const question = this.#field.value.trim();
      if (!question || this.#busy) return;
      this.#set("");
      const { image } = this.attachment;
      this.attachment.image = null;
      send({ question, ...(image && { image }) });
    });
    this.#field.addEventListener("keydown", (event) => this.#press(event));
    this.#field.addEventListener("input", () => this.#changed());
    addEventListener("resize", () => this.#fit());
    this.#set(tab.get("draft") ?? "");
  }

  /** While a question is being answered, the next can be typed but not sent. */
  set busy(busy) {
    this.#busy = busy;
    this.#fit();
  }

  /** What the up arrow brings back, the oldest first. */
  set earlier(questions) {
    this.#earlier = questions;
    this.#recalled = null;
  }

  /** Puts back a message that was not answered, above whatever has been typed since. */
  restore({ question, image }) {
    if (image) this.attachment.image ??= image;
    this.#set([question, this.#field.value].filter(Boolean).join("\n"));
  }

  /** Undoes `restore`, when the message is sent again by other means. */
  withdraw({ question, image }) {
    if (this.attachment.image === image) this.attachment.image = null;
    const text = this.#field.value;
    if (text === question || text.startsWith(`${question}\n`)) this.#set(text.slice(question.length + 1));
  }

  insert(text) {
    this.#field.setRangeText(text, this.#field.selectionStart, this.#field.selectionEnd, "end");
    this.#changed();
    this.#field.focus();
  }

  /** Not on a touch screen, where focus would raise a keyboard over the answer. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.#field.focus();
  }

  #press(event) {
    if (event.isComposing || event.keyCode === IME_KEY || event.shiftKey) return;
    if (event.key === "Enter") {
      event.preventDefault();
      this.#field.form.requestSubmit();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      this.#recall(event, event.key === "ArrowUp" ? -1 : 1);
    }
  }

  #recall(event, step) {
    if (this.#field.value && this.#recalled === null) return; // never over what the user wrote
    const index = (this.#recalled ?? this.#earlier.length) + step;
    if (index < 0 || index > this.#earlier.length) return;
    event.preventDefault();
    this.#set(this.#earlier[index] ?? "");
    this.#recalled = index;
  }

  #set(text) {
    this.#field.value = text;
    this.#changed();
  }

  #changed() {
    this.#recalled = null;
    tab.set("draft", this.#field.value);
    this.#fit();
  }

  #fit() {
    byId("send").disabled = this.#busy || !this.#field.value.trim();
    this.#field.style.height = "auto";
    if (this.#field.value) this.#field.style.height = `${this.#field.scrollHeight}px`;
  }
}
