// Small sounds, made from oscillators.

import { settings } from "./settings.js";

const MIDDLE_C_HZ = 261.63;
const RING_BEATS = 2.5;

// `notes` are semitones above middle C, played `beat` seconds apart.
const CUES = {
  tile: { notes: [7], beat: 0.02, wave: "triangle", volume: 0.1 },
  refusal: { notes: [-7, -8], beat: 0.07, wave: "triangle", volume: 0.14 },
  hit: { notes: [12], beat: 0.09, wave: "triangle", volume: 0.18 },
  blow: { notes: [0], beat: 0.07, wave: "sine", volume: 0.18 },
  miss: { notes: [-10], beat: 0.07, wave: "triangle", volume: 0.16 },
  close: { notes: [24, 28, 31], beat: 0.05, wave: "sine", volume: 0.09 },
  turn: { notes: [12, 19], beat: 0.1, wave: "sine", volume: 0.12 },
  lastChance: { notes: [-3, -2, -3, -2], beat: 0.14, wave: "triangle", volume: 0.18 },
  win: { notes: [12, 16, 19, 24, 19, 24], beat: 0.11, wave: "triangle", volume: 0.16 },
  loss: { notes: [7, 3, 0], beat: 0.2, wave: "sine", volume: 0.14 },
  draw: { notes: [7, 12, 7], beat: 0.16, wave: "sine", volume: 0.14 },
};

let context = null;

function wake() {
  if (settings.sound === "off" || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume();
}

// A browser lets a page make sound only once the player has pressed something.
for (const press of ["click", "pointerup", "keydown"]) addEventListener(press, wake);
// An iPhone interrupts the sound when it is locked, and does not start it again.
document.addEventListener("visibilitychange", () => {
  if (context && !document.hidden) wake();
});

// `higher` raises the cue by that many semitones.
export function play(name, { afterMs = 0, higher = 0 } = {}) {
  if (settings.sound === "off" || context?.state !== "running") return;
  const { notes, beat, wave, volume } = CUES[name];
  for (const [index, note] of notes.entries()) {
    const start = context.currentTime + afterMs / 1000 + index * beat;
    const end = start + beat * RING_BEATS;
    const frequency = MIDDLE_C_HZ * 2 ** ((note + higher) / 12);
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(volume, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
