// A burst of confetti, as large as the feat.

import { make } from "../browser/dom.js";

const SCRAPS = { brilliant: 120, good: 50, plain: 12 };
const LIFE_MS = 3600;

export function celebrate(area, feat) {
  const scraps = Array.from({ length: SCRAPS[feat] }, () => {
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
