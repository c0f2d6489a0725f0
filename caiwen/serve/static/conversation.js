// The open conversation: loading it, asking in it, and keeping its turns on the page.

import * as api from "./api.js";
import { Composer } from "./composer.js";
import { announce, byId, fill } from "./dom.js";
import { t } from "./language.js";
import { clearNotice, notify } from "./notice.js";
import { Progress } from "./progress.js";
import { gist } from "./prose.js";
import { drawThreads, hashOf, loadThreads, threadInUrl } from "./threads.js";
import { turnView } from "./turn.js";

// randomUUID is missing from a page served over plain HTTP.
const newThread = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

/** A reply of "2" is shown as the candidate that it chose. */
const spelledOut = (question, before) =>
  (/^\d+$/.test(question) && before?.answer.candidates[question - 1]) || question;

export class Conversation {
  composer = new Composer((message) => this.ask(message));
  #thread = "";
  #turns = [];
  #waiting = new Map(); // thread -> Progress; an answer keeps coming while another conversation is open
  #loading = null;

  /** Shows the conversation that the URL names. */
  async open() {
    const thread = (this.#thread = threadInUrl());
    const loading = (this.#loading = thread ? api.get(api.threadPath(thread)) : null);
    this.#turns = [];
    clearNotice();
    drawThreads();
    this.draw();
    if (!loading) return;
    const found = await loading.catch((error) => {
      if (loading !== this.#loading || this.#waiting.has(thread)) return;
      if (error.status === 404) notify(t("noSuchConversation"));
      else notify(error.message, () => this.open());
    });
    if (loading !== this.#loading) return;
    this.#loading = null;
    this.#turns = found?.turns ?? [];
    this.draw();
  }

  draw() {
    const views = this.#turns.map((turn) => this.#view(turn));
    fill(byId("turns"), views, this.#waiting.get(this.#thread)?.view);
    this.#settle();
  }

  async ask(message) {
    if (this.#loading || this.#waiting.has(this.#thread)) return;
    if (!this.#thread) history.pushState(null, "", hashOf((this.#thread = newThread())));
    const thread = this.#thread;
    const progress = new Progress(spelledOut(message.question, this.#turns.at(-1)), message.image);
    this.#waiting.set(thread, progress);
    clearNotice();
    byId("turns").append(progress.view);
    this.#settle();
    this.composer.focus();
    const turn = await api
      .ask({ ...message, thread }, (step) => progress.add(step))
      .catch((error) => this.#unanswered(thread, message, error));
    this.#waiting.delete(thread);
    progress.view.remove();
    if (turn) this.#add(thread, turn);
    else if (thread === this.#thread) this.#settle();
  }

  #unanswered(thread, message, error) {
    const again = () => {
      this.composer.withdraw(message);
      this.ask(message);
    };
    this.composer.restore(message);
    // Asked again in another conversation, a follow-up would mean something else.
    notify(`${error.message} ${t("questionKept")}`, thread === this.#thread && again);
  }

  #add(thread, turn) {
    loadThreads().catch(() => {}); // the list catches up after the next answer
    if (thread !== this.#thread) return;
    if (this.#loading) return void this.open();
    if (!this.#turns.some((each) => each.id === turn.id)) {
      this.#turns.push(turn);
      byId("turns").append(this.#view(turn));
    }
    this.#settle();
    announce(gist(turn));
  }

  #view(turn) {
    const thread = this.#thread;
    const corrected = async () => {
      if (thread === this.#thread) await this.open();
      this.composer.focus();
      announce(t("corrected"));
    };
    const heading = spelledOut(turn.question, this.#turns[this.#turns.indexOf(turn) - 1]);
    return turnView(thread, turn, { heading, reply: (question) => this.ask({ question }), corrected });
  }

  /** Brings everything around the turns into line with them. */
  #settle() {
    const last = byId("turns").lastElementChild;
    const title = this.#turns[0]?.question;
    // The server takes a reply, a confirmation or a correction only for the last turn.
    for (const group of byId("turns").querySelectorAll(".last-only")) group.disabled = !last.contains(group);
    this.composer.busy = Boolean(this.#loading) || this.#waiting.has(this.#thread);
    this.composer.earlier = this.#turns.map((turn) => turn.question);
    byId("welcome").hidden = Boolean(last || this.#loading);
    byId("title").textContent = title ?? t("newConversation");
    document.title = [title, "财问 caiwen"].filter(Boolean).join(" · ");
    last?.scrollIntoView({ block: "start" });
  }
}
