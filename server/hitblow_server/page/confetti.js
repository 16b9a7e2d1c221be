import { make } from "./dom.js";

const SCRAPS = 70;
const LIFE_MS = 3600;

export function celebrate(area) {
  const scraps = Array.from({ length: SCRAPS }, () => {
    const scrap = make("i", "");
    for (const name of ["--across", "--height", "--spin"]) {
      scrap.style.setProperty(name, Math.random());
    }
    return scrap;
  });
  const burst = make("div", "confetti", ...scraps);
  area.append(burst);
  setTimeout(() => burst.remove(), LIFE_MS);
}
