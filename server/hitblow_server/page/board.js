// Draws the board. As on the desktop, the camera is orthographic: turn by the yaw, then squash
// by the sine of the pitch. Tiles get their sides from shadows stacked towards the viewer.

import { make } from "./dom.js";
import { boardSize, pieces } from "./pieces.js";

export const POSES = { angled: { yaw: 16, pitch: 52 }, "top-down": { yaw: 0, pitch: 90 } };

const THICKNESS = 0.7;
const LEAST_RISE = 0.22; // even from straight above, a sliver of side makes a tile look solid
const EXIT_MS = 700;

const radians = (degrees) => (degrees * Math.PI) / 180;

export class Board {
  #area;
  #board = make("div", "board");
  #pieces = new Map();
  #digits;
  #pose;

  constructor(area, onPress) {
    this.#area = area;
    area.replaceChildren(this.#board);
    this.#board.onclick = (event) => {
      const key = event.target.closest("[data-press]");
      if (key) onPress?.(key.dataset.press);
    };
    new ResizeObserver(() => this.#fit()).observe(area);
  }

  draw(scene, pose) {
    this.#board.classList.toggle("turning", this.#pose !== undefined);
    if (scene.digits !== this.#digits || pose !== this.#pose) {
      this.#digits = scene.digits;
      this.#pose = pose;
      this.#board.dataset.digits = scene.digits;
      this.#fit();
    }
    const before = this.#pieces;
    this.#pieces = new Map();
    for (const piece of pieces(scene)) {
      const element = before.get(piece.id) ?? this.#add(piece);
      before.delete(piece.id);
      this.#pieces.set(piece.id, element);
      element.className = `piece ${piece.kind}`;
      element.style.setProperty("--x", piece.x);
      element.style.setProperty("--y", piece.y);
      element.style.setProperty("--width", piece.width ?? 1);
      element.style.setProperty("--depth", Math.round(piece.y * 20 + piece.x));
    }
    for (const element of before.values()) {
      element.classList.add("leaving");
      setTimeout(() => element.remove(), EXIT_MS);
    }
  }

  #add({ text = "", halves, order = 0, press }) {
    const faces = halves?.map(([number, letter], index) => {
      const face = make("b", "", String(number), make("small", "", letter));
      return make("div", `tile ${index ? "slate" : "gold"}`, face);
    });
    const element = make("div", "", ...(faces ?? [make("b", "", text)]));
    element.style.setProperty("--order", order);
    if (press) element.dataset.press = press;
    this.#board.append(element);
    return element;
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#area;
    if (!this.#pose || !clientWidth) return;
    const { width, depth } = boardSize(this.#digits);
    const { yaw, pitch } = this.#pose;
    const [sine, cosine] = [Math.sin(radians(yaw)), Math.cos(radians(yaw))];
    const squash = Math.sin(radians(pitch));
    const rise = Math.max(Math.cos(radians(pitch)), LEAST_RISE);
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
