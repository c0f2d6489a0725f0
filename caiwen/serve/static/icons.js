// Line icons on a grid of 20.

const PATHS = {
  book: "M10 5.5C8.5 4 6 3.8 3 4v11c3-.2 5.5 0 7 1.5 1.5-1.5 4-1.7 7-1.5V4c-3-.2-5.5 0-7 1.5v11",
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  code: "m7 6-4 4 4 4m6-8 4 4-4 4",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  edit: "m3 17 1-4L14 3l3 3L7 16z",
  flag: "M5 18V3h11l-2.5 4 2.5 4H5",
  globe: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14c-4 4-4 10 0 14 4-4 4-10 0-14M3 10h14",
  menu: "M3 5h14M3 10h14M3 15h14",
  picture: "M3 4h14v12H3zM3 14l4.5-4.5L12 14l2-2 3 3M13 7.5h.01",
  plus: "M10 4v12M4 10h12",
  send: "M10 16V4M5 9l5-5 5 5",
  trash: "M4 6h12M8 6V3h4v3M5.5 6l.7 11h7.6l.7-11",
  upload: "M10 13V3M6 7l4-4 4 4M4 17h12",
};
const SVG = "http://www.w3.org/2000/svg";

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
