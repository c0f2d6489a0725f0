// A picture that goes with a question: pasted, dropped or picked, and shown before it is sent and afterwards.

import * as api from "./api.js";
import { announce, byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { clearNotice, notify } from "./notice.js";

const MOST_MEGABYTES = 20; // PICTURE_BYTES; the server checks too, but only after the upload

export const isPicture = (file) => file.type.startsWith("image/");

/** A browser that cannot draw the format, as with TIFF, shows these words instead. */
export const thumbnail = (src) => el("img.thumbnail", { src, alt: t("picture") });

/** The picture of an earlier turn. It is fetched first, since an <img> cannot send a token. */
export function pictureView(path) {
  const image = thumbnail(null);
  const enlarge = () => (button.ariaExpanded = button.ariaExpanded !== "true");
  const button = el("button.picture", { "aria-expanded": "false", onclick: enlarge }, image);
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  api.blob(`${path}/picture.jpg`).then(
    (blob) => (image.src = URL.createObjectURL(blob)),
    () => (button.disabled = true),
  );
  return button;
}

export class Attachment {
  #image = null;

  constructor() {
    const picker = byId("picture-file");
    byId("attach").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files.length) this.take(picker.files[0]);
      picker.value = "";
    });
    addEventListener("paste", (event) => {
      const file = [...event.clipboardData.files].find(isPicture);
      if (!file || document.querySelector("dialog[open]")) return;
      // A spreadsheet copies its cells as text and as a picture, and the text is what was meant.
      const text = event.clipboardData.getData("text/plain").trim();
      if (text && event.clipboardData.types.includes("text/html") && !/^https?:\S+$/.test(text)) return;
      event.preventDefault();
      this.take(file);
    });
  }

  /** As a data URL, or null. */
  get image() {
    return this.#image;
  }

  set image(image) {
    this.#image = image;
    const remove = () => {
      this.image = null;
      byId("question").focus();
    };
    const label = { type: "button", "aria-label": t("removePicture"), onclick: remove };
    fill(byId("attachment"), image && [thumbnail(image), el("button.plain.square", label, icon("close"))]);
  }

  take(file) {
    if (file.size > MOST_MEGABYTES * 1e6) return notify(t("pictureTooLarge", { most: MOST_MEGABYTES }));
    const reader = new FileReader();
    reader.onerror = () => notify(t("pictureUnread"));
    reader.onload = () => {
      clearNotice();
      this.image = reader.result;
      announce(t("pictureAttached"));
      byId("question").focus();
    };
    reader.readAsDataURL(file);
  }
}
