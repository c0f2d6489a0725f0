// A turn's chart. The server draws it, for this width and colour scheme, once it is scrolled near.

import * as api from "./api.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";

const WIDTH_STEP = 20; // a smaller change of width only scales the picture
const dark = matchMedia("(prefers-color-scheme: dark)");

export function chartView(path, question) {
  // An <img> runs nothing that an SVG holds. It is fetched first, since an <img> cannot send a token.
  const image = el("img", { alt: t("chartOf", { question }), onload: () => URL.revokeObjectURL(image.src) });
  const figure = el("figure.card.chart.loading");
  let wanted = "";
  let near = false;
  let timer;

  async function draw() {
    if (!figure.isConnected) return stop();
    const width = Math.max(280, Math.floor(figure.clientWidth / WIDTH_STEP) * WIDTH_STEP);
    const query = `width=${width}&dark=${dark.matches}`;
    if (!near || query === wanted) return;
    wanted = query;
    try {
      const picture = await api.blob(`${path}/chart.svg?${query}`);
      if (query !== wanted) return;
      image.src = URL.createObjectURL(picture);
      await image.decode().catch(() => {}); // only a newer picture interrupts it
      fill(figure, image);
    } catch (error) {
      const again = () => {
        wanted = "";
        draw();
      };
      fill(figure, el("p", {}, error.message, el("button", { onclick: again }, t("retry"))));
    }
    figure.classList.remove("loading");
  }

  const resized = new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(draw, 200);
  });
  const seen = new IntersectionObserver(
    (entries) => {
      near = entries.at(-1).isIntersecting;
      draw();
    },
    { root: document.getElementById("scroller"), rootMargin: "400px" },
  );
  function stop() {
    resized.disconnect();
    seen.disconnect();
    dark.removeEventListener("change", draw);
  }
  resized.observe(figure);
  seen.observe(figure);
  dark.addEventListener("change", draw);
  return figure;
}
