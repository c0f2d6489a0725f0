// Starts the page, and ties its parts together.

import * as api from "./api.js";
import { openArena } from "./arena.js";
import { openCatalog } from "./catalog.js";
import { Conversation } from "./conversation.js";
import { byId, el, fill } from "./dom.js";
import { watchDrawer } from "./drawer.js";
import { Importer } from "./importer.js";
import { language, switchLanguage, t, translatePage } from "./language.js";
import { notify } from "./notice.js";
import { drawThreads, loadThreads } from "./threads.js";

translatePage();
const conversation = new Conversation();
const importer = new Importer(refresh, (file) => conversation.composer.attachment.take(file));

async function describe() {
  const asked = language;
  const about = await api.get("about", { language });
  if (asked !== language) return;
  const model = about.model && about.model !== "none" ? about.model : t("rulesOnly");
  const facts = [about.demo ? t("demo") : about.database, about.today && t("asOf", { today: about.today }), model];
  const suggestion = (question) =>
    el("li", {}, el("button", { onclick: () => conversation.ask({ question }) }, question));
  fill(
    byId("about"),
    facts.filter(Boolean).map((fact) => el("span", {}, fact)),
  );
  fill(byId("suggestions"), about.suggestions.map(suggestion));
  byId("open-arena").hidden = !about.has_arena;
  byId("empty").hidden = !(about.empty && about.can_import);
  document.body.classList.toggle("reader", !about.can_correct);
  importer.obstacle = about.can_import ? null : about.can_correct ? "cannotImport" : "notEditor";
}

function refresh() {
  return Promise.all([describe(), loadThreads()]).catch((error) => notify(error.message, start));
}

function start() {
  conversation.open();
  conversation.composer.focus();
  refresh();
}

const onClick = (id, action) => byId(id).addEventListener("click", action);
onClick("new", () => {
  location.hash = "";
  conversation.composer.focus();
});
onClick("language", () => {
  switchLanguage();
  translatePage();
  drawThreads();
  conversation.draw();
  refresh();
});
onClick("open-catalog", () => openCatalog((word) => conversation.composer.insert(word)));
onClick("open-import", () => importer.open());
onClick("empty", () => importer.open());
onClick("open-arena", openArena);
addEventListener("hashchange", () => {
  conversation.open();
  conversation.composer.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.closest("input, textarea, dialog")) return;
  event.preventDefault();
  byId("question").focus();
});
watchDrawer();
start();
