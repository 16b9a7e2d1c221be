// A racer's badge and name. The big screen draws the same badges.

import { make } from "../browser/dom.js";

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = [
  "#ff6b5e",
  "#ffb238",
  "#ffe066",
  "#6fdc6f",
  "#35d6c3",
  "#5ab8ff",
  "#8f8cff",
  "#d98bff",
  "#ff8ac2",
  "#f2ead8",
];

// SVG paths, from -100 to 100 across and down. `centre` is where a lopsided shape's emblem goes.
const SHAPES = Object.values({
  circle: { path: "M-92 0A92 92 0 0 0 92 0A92 92 0 0 0 -92 0Z" },
  square: { path: "M-80 -80H80V80H-80Z" },
  triangle: { path: "M0 -100L100 75H-100Z", centre: "0 20" },
  diamond: { path: "M0 -100L100 0L0 100L-100 0Z" },
  star: { path: "M0 -99L34 -41L100 -26L55 24L62 91L0 64L-62 91L-55 24L-100 -26L-34 -41Z" },
  heart: { path: "M0 95L-82 2A52 52 0 1 1 0 -61A52 52 0 1 1 82 2Z" },
  hexagon: { path: "M-100 0L-50 -87H50L100 0L50 87H-50Z" },
  cross: { path: "M-42 -95H42V-42H95V42H42V95H-42V42H-95V-42H-42Z" },
  moon: { path: "M92 -25A95 95 0 1 1 25 -92A50 50 0 1 0 92 -25Z", centre: "-22 24" },
  bolt: { path: "M-25 -100H70L42 -38H92L-35 105L-22 38H-82Z" },
});
// Each is drawn with a round pen of this width, so a stroke of no length makes a dot.
const EMBLEMS = Object.values({
  none: { pen: 0, path: "" },
  dot: { pen: 46, path: "M0 0h0" },
  ring: { pen: 15, path: "M-27 0A27 27 0 0 0 27 0A27 27 0 0 0 -27 0Z" },
  horizontalBar: { pen: 22, path: "M-28 0H28" },
  verticalBar: { pen: 22, path: "M0 -28V28" },
  twoDots: { pen: 30, path: "M-22 0h0M22 0h0" },
  slash: { pen: 22, path: "M-22 22L22 -22" },
  chevron: { pen: 19, path: "M-27 14L0 -16L27 14" },
  plus: { pen: 17, path: "M-28 0H28M0 -28V28" },
  threeDots: { pen: 26, path: "M0 -24h0M21 12h0M-21 12h0" },
});

export function badgePicture(badge) {
  const tens = Math.floor(badge / 10);
  const { path, centre = "0 0" } = SHAPES[badge % 10];
  const emblem = EMBLEMS[tens];
  const colour = COLOURS[(badge + tens) % 10];
  const picture = svg("svg", { class: "badge", viewBox: "-108 -108 216 216", "aria-hidden": true });
  picture.append(
    svg("path", { d: path, fill: colour, stroke: colour }),
    svg("path", {
      d: emblem.path,
      class: "emblem",
      "stroke-width": emblem.pen,
      transform: `translate(${centre})`,
    }),
  );
  return picture;
}

// Isolated, so that a right-to-left name cannot reorder what stands beside it.
export function nameTag(name) {
  const tag = make("bdi", "name", name);
  tag.translate = false;
  return tag;
}

function svg(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
