// A turn that is still being answered: its question, and each agent as it starts.

import { announce, el } from "./dom.js";
import { t } from "./language.js";
import { thumbnail } from "./picture.js";

export class Progress {
  #steps = el("ol.progress");

  constructor(question, image) {
    const asked = [el("h2.question", {}, question), image && thumbnail(image)];
    this.view = el("article.turn.waiting", { "aria-busy": "true" }, asked, this.#steps);
    this.#steps.append(el("li", {}, t("sending")));
  }

  add({ agent, detail }) {
    this.#steps.append(el("li", {}, t(agent), detail && el("span", {}, detail)));
    this.#steps.lastElementChild.scrollIntoView({ block: "nearest" });
    announce(t(agent));
  }
}
