// The names that are suggested to a racer. The big screen's fonts have every sign of a catalogue.

import { marked, tr, unbroken } from "../language/language.js";

const ADJECTIVES = [
  marked("Brave"),
  marked("Bouncy"),
  marked("Cheery"),
  marked("Clever"),
  marked("Cosy"),
  marked("Curious"),
  marked("Dancing"),
  marked("Dreamy"),
  marked("Fluffy"),
  marked("Jolly"),
  marked("Mighty"),
  marked("Nimble"),
  marked("Singing"),
  marked("Sleepy"),
  marked("Sparkly"),
  marked("Sunny"),
];
const ANIMALS = [
  marked("Alpaca"),
  marked("Bunny"),
  marked("Dolphin"),
  marked("Falcon"),
  marked("Fox"),
  marked("Giraffe"),
  marked("Kitten"),
  marked("Koala"),
  marked("Lion"),
  marked("Otter"),
  marked("Owl"),
  marked("Panda"),
  marked("Penguin"),
  marked("Squirrel"),
  marked("Tiger"),
  marked("Whale"),
];

const anyOf = (words) => tr(words[Math.floor(Math.random() * words.length)]);

export function suggestName() {
  const words = { adjective: anyOf(ADJECTIVES), animal: anyOf(ANIMALS) };
  // Translators: a suggested name. With any two of its words, it has at most 16 characters.
  return unbroken(tr("{adjective} {animal}", words));
}
