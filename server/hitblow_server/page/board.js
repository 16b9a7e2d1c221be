// The lobby's picture of a game. As on the desktop, the camera is orthographic: turn by the yaw, then squash
// by the sine of the pitch. Tiles get their sides from shadows stacked towards the viewer.

import { make } from "./dom.js";
import { boardSize, pieces } from "./pieces.js";

const THICKNESS = 0.7;

const radians = (degrees) => (degrees * Math.PI) / 180;

export class Board {
  #area;
  #board = make("div", "board");
  #digits;
  #pose;

  constructor(area) {
    this.#area = area;
    area.replaceChildren(this.#board);
    new ResizeObserver(() => this.#fit()).observe(area);
  }

  draw(scene, pose) {
    this.#digits = scene.digits;
    this.#pose = pose;
    this.#board.replaceChildren(...pieces(scene).map(pieceElement));
    this.#fit();
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#area;
    if (!this.#pose || !clientWidth) return;
    const { width, depth } = boardSize(this.#digits);
    const { yaw, pitch } = this.#pose;
    const [sine, cosine] = [Math.sin(radians(yaw)), Math.cos(radians(yaw))];
    const squash = Math.sin(radians(pitch));
    const rise = Math.cos(radians(pitch));
    const wide = width * cosine + depth * Math.abs(sine);
    const tall = (width * Math.abs(sine) + depth * cosine) * squash + THICKNESS * rise;
    const unit = Number.parseFloat(getComputedStyle(this.#board).fontSize);
    const scale = Math.min(clientWidth / wide, clientHeight / tall) / unit;
    const { style } = this.#board;
    style.width = `${width}em`;
    style.height = `${depth}em`;
    style.setProperty("--down-x", (sine * rise) / squash);
    style.setProperty("--down-y", (cosine * rise) / squash);
    const lift = (-THICKNESS * rise * scale) / 2;
    style.transform = `translateY(${lift}em) scale(${scale}, ${scale * squash}) rotate(${yaw}deg)`;
  }
}

function pieceElement({ kind, x, y, width = 1, text = "", halves }) {
  const faces = halves?.map(([number, letter], index) => {
    const face = make("b", "", String(number), make("small", "", number ? letter : ""));
    return make("div", `tile ${index ? "slate" : "gold"} ${number ? "" : "zero"}`, face);
  });
  const element = make("div", `piece ${kind}`, ...(faces ?? [make("b", "", text)]));
  const place = { x, y, width, depth: Math.round(y * 20 + x) };
  for (const [name, value] of Object.entries(place)) element.style.setProperty(`--${name}`, value);
  return element;
}
