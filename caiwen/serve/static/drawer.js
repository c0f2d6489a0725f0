// On a narrow screen the sidebar is a drawer over the conversation.

import { byId } from "./dom.js";

const narrow = matchMedia("(max-width: 760px)"); // as in layout.css

function setOpen(open) {
  document.body.classList.toggle("drawer-open", open);
  document.querySelector("main").inert = open;
  byId("open-drawer").setAttribute("aria-expanded", open);
  byId(open ? "close-drawer" : "open-drawer").focus();
}

export function closeDrawer() {
  if (document.body.classList.contains("drawer-open")) setOpen(false);
}

export function watchDrawer() {
  byId("open-drawer").addEventListener("click", () => setOpen(true));
  byId("shade").addEventListener("click", closeDrawer);
  narrow.addEventListener("change", closeDrawer);
  byId("sidebar").addEventListener("keydown", (event) => event.key === "Escape" && closeDrawer());
  // Captured, so that a dialog opened from the drawer returns focus to something that is still shown.
  byId("sidebar").addEventListener("click", (event) => event.target.closest("a, button") && closeDrawer(), true);
}
