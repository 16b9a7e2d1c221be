// What a racer's phone says about a state.

import { fits } from "../board/look-back.js";
import { labels, sentences, tr, trn } from "../language/language.js";

// Fewer guesses left than this are worth a warning.
const FEW_GUESSES = 4;

export const figure = (count) => count.toLocaleString(document.documentElement.lang);

// Until somebody scores, everyone would be first.
export function place({ you }) {
  if (you.rank === 1 && you.points === 0) return "–";
  // Translators: a racer's place, such as third.
  return tr("#{rank}", { rank: you.rank });
}

export function gain(points) {
  if (points === 0) return tr("No points this round");
  return trn("+{points} point", "+{points} points", points, { points: figure(points) });
}

export function roundName({ phase, round, rounds, racers }) {
  if (phase === "lobby") return trn("{count} racer here", "{count} racers here", racers);
  if (phase === "podium") return tr("Final results");
  return tr("Round {round} of {rounds}", { round, rounds });
}

// Beside the face-down number.
export const goal = ({ double }) => (double ? tr("Double points!") : tr("Crack this number"));

// What a row's result means, as lines of {text, tone} to stand beside it.
export function rowInWords({ hits, blows }) {
  const lines = [];
  if (hits) lines.push({ text: tr("{count} right and in place", { count: hits }), tone: "gold" });
  if (blows) lines.push({ text: tr("{count} right but misplaced", { count: blows }), tone: "" });
  return lines.length ? lines : [{ text: tr("None of these digits is in it"), tone: "" }];
}

// What to do next, while guessing.
export function advice(state) {
  const { you, guess_limit, teaches, cracked, racers } = state;
  const left = guess_limit - you.guesses.length;
  if (left < FEW_GUESSES) {
    return trn("You have only {count} guess left.", "You have only {count} guesses left.", left);
  }
  if (teaches) return lesson(state);
  const others = cracked > 0 && crackedSoFar(cracked, racers);
  return sentences(tr("Find the number that fits every row."), others);
}

function lesson({ you, rows, digits }) {
  if (you.guesses.length === 0) {
    return tr(
      "The blue rows are clues. Guess {length} different digits: every guess gives one more clue.",
      {
        length: digits,
      },
    );
  }
  const { code } = rows.at(-1);
  const broken = rows.slice(0, -1).findIndex((row) => !fits(code, row));
  if (broken < 0) return tr("{code} was a good try. Its result is one more clue.", { code });
  return tr(
    "{code} could not be it, or row {row} would have another result. Try to fit every row.",
    {
      code,
      row: broken + 1,
    },
  );
}

const crackedSoFar = (count, racers) =>
  trn("{count} of {racers} has cracked it.", "{count} of {racers} have cracked it.", count, {
    racers,
  });

export function leadersTitle({ phase }) {
  return phase === "playing" ? tr("Out in front") : tr("Top scores");
}

// The {heading, detail, tone} of the screen on which a racer waits.
export function standing(state) {
  const { phase, paused, hasCracked, cracked, racers, round, rounds } = state;
  if (phase === "lobby") {
    const detail = tr("Find your badge on the big screen. The host starts the race.");
    return { heading: tr("You’re in!"), detail, tone: "mint" };
  }
  if (phase === "podium") return finish(state);
  if (paused) {
    const detail = tr("The clock has stopped until the host goes on.");
    return { heading: tr("Paused"), detail, tone: "sky" };
  }
  if (phase === "countdown") {
    const length = tr("{length} digits", { length: state.digits });
    const detail = labels(length, state.double && tr("Double points!"));
    return { heading: tr("Get ready"), detail, tone: "" };
  }
  const tone = hasCracked ? "gold" : "";
  if (phase === "playing") {
    const heading = hasCracked ? tr("Cracked!") : tr("No guesses left");
    return { heading, detail: crackedSoFar(cracked, racers), tone };
  }
  const heading = hasCracked ? tr("Cracked!") : tr("Not this time");
  const next = round < rounds ? tr("The next round starts by itself.") : tr("Next: the podium!");
  return { heading, detail: next, tone };
}

function finish({ you }) {
  const detail = tr("Keep this page open, and you are in the next race.");
  const hasWon = you.rank === 1 && you.points > 0;
  if (hasWon) return { heading: tr("You win!"), detail, tone: "gold" };
  return { heading: tr("You finished #{rank}", { rank: you.rank }), detail, tone: "" };
}
