// What the page says of a duel.

import { GUESS_LIMIT, solves } from "../board/rules.js";
import { houseRules } from "../board/words.js";
import { terms } from "../browser/settings.js";
import { labels, marked, sentences, tr, trn, unbroken } from "../language/language.js";

// In words, since a figure would read as one of the guess's digits.
const COUNTS = [
  marked("none"),
  marked("one"),
  marked("two"),
  marked("three"),
  marked("four"),
  marked("five"),
];
// The line over the board that says how far the game has got.
export function progress({ phase, game, me, series }) {
  const gameName = game > 1 && tr("Game {number}", { number: game });
  if (phase === "over") return gameName || tr("Playing a friend");
  const score = gameName && shortScore(series);
  if (phase === "setup") {
    return labels(me.first ? tr("You guess first") : tr("They guess first"), score);
  }
  const nextGuess = Math.min(me.rows.length + 1, GUESS_LIMIT);
  const n = solves(me.rows.at(-1)) ? me.rows.length : nextGuess;
  return labels(tr("Guess {n} of {limit}", { n, limit: GUESS_LIMIT }), score);
}

const shortScore = ({ you: wins, opponent: losses, draws }) =>
  draws
    ? tr("You {wins}, friend {losses}, drawn {draws}", { wins, losses, draws })
    : tr("You {wins}, friend {losses}", { wins, losses });

// One game is not yet a series.
export function seriesScore(series) {
  if (series.you + series.opponent + series.draws < 2) return "";
  const score = { wins: series.you, losses: series.opponent };
  if (!series.draws) return tr("Series: you {wins}, your friend {losses}", score);
  return trn(
    "Series: you {wins}, your friend {losses}, {count} draw",
    "Series: you {wins}, your friend {losses}, {count} draws",
    series.draws,
    score,
  );
}

// `advice` is what to do next, or why the game ended. `tone` is the headline's colour.
const statusOf = (headline, advice, tone) => ({ headline, advice, tone });

// What stands over the board. `pending` names something that the server has yet to confirm.
export function status(state, { pending = "", cutOff = false } = {}) {
  const { phase, me, friend, rules, lastChance } = state;
  const length = rules.digits;
  if (phase === "over") return ending(state);
  if (pending) return statusOf(pending, tr("This counts as soon as the server answers."), "sky");
  if (cutOff && me.ready && !me.toGuess) {
    return statusOf(
      tr("Waiting to reconnect…"),
      tr("Keep this page open. Your seat is safe."),
      "sky",
    );
  }
  if (friend.awaySince !== null && me.ready && !me.toGuess) {
    const advice = lastChance
      ? tr("You have solved it. They have one last chance to draw.")
      : tr("The game goes on when your friend is back.");
    return statusOf(tr("Waiting for them…"), advice, "sky");
  }
  if (phase === "setup" && me.ready) {
    const advice = tr("You can type your first guess meanwhile.");
    return statusOf(tr("Your friend is choosing…"), advice, "sky");
  }
  if (phase === "setup") {
    const advice = tr("Choose {length} different digits for your friend to find.", { length });
    const theyAreReady = friend.ready && tr("They are ready.");
    return statusOf(tr("Set your number"), sentences(advice, theyAreReady), "plain");
  }
  if (!me.toGuess) {
    if (lastChance)
      return statusOf(tr("Solved!"), tr("Your friend has one last chance to draw."), "gold");
    const advice = lastResult(me.rows) ?? tr("You can type your first guess meanwhile.");
    return statusOf(tr("Your friend is thinking…"), advice, "sky");
  }
  if (lastChance) {
    const advice = friend.left
      ? tr("Your friend has solved it, and left. Solve it with this guess to draw.")
      : tr("Your friend has solved it. Solve it with this guess to draw.");
    return statusOf(tr("Your turn: last chance"), advice, "gold");
  }
  const advice = tr("Guess your friend’s number: {length} different digits.", { length });
  return statusOf(tr("Your turn"), lastResult(me.rows) ?? advice, "plain");
}

export function windowTitle(headline, rows) {
  const { hitLetter, blowLetter } = terms();
  const latest = rows
    .slice(-1)
    .map((row) => `${row.code} ${row.hits}${hitLetter} ${row.blows}${blowLetter}`);
  return labels(headline.replace(":", ","), ...latest);
}

// How fine a win was. A sound player needs about as many guesses as "good" allows.
export function feat({ me, rules }) {
  if (me.rows.length <= rules.digits + 1) return "brilliant";
  return me.rows.length <= rules.digits + 4 ? "good" : "plain";
}

// The ending in a few words, for the board.
export function verdict(state) {
  const { reason, me, friend } = state;
  const count = (friend.won ? friend : me).rows.length;
  if (reason === "both_solved") return tr("Both solved in {count}", { count });
  if (reason === "resigned") return me.won ? tr("You win") : tr("Your friend wins");
  if (reason === "abandoned") return me.won || friend.won ? tr("Ended early") : tr("No result");
  if (reason !== "solved") return tr("Nobody solved it");
  if (friend.won) return tr("Your friend solved it in {count}", { count });
  const praise = { brilliant: tr("Brilliant!"), good: tr("Well played!") }[feat(state)];
  return sentences(praise, tr("Solved in {count}", { count }));
}

// The text of "Copy result". It shows each result, and no digit.
export function resultToShare(state) {
  const { headline } = ending(state);
  const lines = state.me.rows.map(({ code, hits, blows }) => {
    const misses = code.length - hits - blows;
    return "🟡".repeat(hits) + "⚪".repeat(blows) + "⚫".repeat(misses);
  });
  const summary = state.me.won && state.me.solved ? verdict(state) : headline;
  const heading = labels("Hit and Blow", summary, houseRules(state.rules));
  return unbroken([heading, ...lines].join("\n"));
}

// The latest row in words, or null if there is none.
function lastResult(rows) {
  if (!rows.length) return null;
  const { code, hits, blows } = rows.at(-1);
  if (hits + blows === 0) return tr("{code}: none of those digits is in the number.", { code });
  const counts = { code, hits: tr(COUNTS[hits]), blows: tr(COUNTS[blows]) };
  return tr("{code}: {hits} in the right place, {blows} in the wrong place.", counts);
}

function whyAbandoned({ me, friend, left }) {
  if (me.won) return tr("Your friend did not come back to finish, so your win stands.");
  if (friend.won) return tr("You did not come back in time, so your friend’s win stands.");
  if (!me.rows.length && !friend.rows.length) {
    return tr("It ended before the first guess, so nobody wins.");
  }
  return left
    ? tr("You ended it while your friend was away. Nobody wins.")
    : tr("Your friend ended it while you were away. Nobody wins.");
}

function ending(state) {
  const { reason, me, friend } = state;
  if (reason === "abandoned") return statusOf(tr("Game ended"), whyAbandoned(state), "plain");
  const count = (friend.won ? friend : me).rows.length;
  if (reason === "both_solved") {
    const detail = trn(
      "Both numbers were solved in {count} guess.",
      "Both numbers were solved in {count} guesses.",
      count,
    );
    return statusOf(tr("A draw"), detail, "plain");
  }
  if (!me.won && !friend.won) {
    return statusOf(
      tr("A draw"),
      tr("Neither number was solved in {count} guesses.", { count }),
      "plain",
    );
  }
  if (reason === "solved" && me.won) {
    const detail = trn(
      "You found the number in {count} guess.",
      "You found the number in {count} guesses.",
      count,
    );
    return statusOf(tr("You win!"), detail, "gold");
  }
  if (reason === "solved") {
    const detail = trn(
      "They found your number in {count} guess.",
      "They found your number in {count} guesses.",
      count,
    );
    return statusOf(tr("Your friend wins"), detail, "coral");
  }
  const detail =
    me.ready && friend.ready
      ? tr("Both numbers are now face up.")
      : tr("It ended before the first guess.");
  return me.won
    ? statusOf(tr("Your friend resigned"), detail, "plain")
    : statusOf(tr("You resigned"), detail, "coral");
}
