// What the page says.

import { canMakeRooms } from "./hosting.js";
import { canTranslate, commas, labels, marked, sentences, tr, trn, unbroken } from "./language.js";
import { terms } from "./settings.js";
import { GUESS_LIMIT, STANDARD, solves } from "./state.js";

// In words, since a figure would read as one of the guess's digits.
const COUNTS = [
  marked("none"),
  marked("one"),
  marked("two"),
  marked("three"),
  marked("four"),
  marked("five"),
];
const LONGEST_MESSAGE = 200;
const ASK_AGAIN = canMakeRooms
  ? marked("Ask your friend for a new link, or make a room of your own.")
  : marked("Ask your friend for a new link.");

// A heading, and then sentences.
const PROBLEMS = new Map(
  Object.entries({
    no_room: [marked("No such room"), marked("The link may be mistyped, or very old."), ASK_AGAIN],
    room_expired: [
      marked("This link has expired"),
      marked("Rooms do not last for ever."),
      ASK_AGAIN,
    ],
    room_closed: [marked("This room was closed"), ASK_AGAIN],
    room_full: [marked("This room is full"), marked("It has two players already."), ASK_AGAIN],
    no_seat: [
      marked("You have no seat here"),
      marked("A link to a seat may have been cut short. Copy all of it, and try again."),
    ],
    replaced: [
      marked("Your game is open elsewhere"),
      marked("Another tab or device has taken your seat."),
    ],
    bad_protocol: [
      marked("This page is out of date"),
      marked("The server runs another version of the game."),
    ],
    nonsense: [
      marked("Something went wrong"),
      marked("The server sent something that this page cannot read."),
    ],
  }),
);

// Spaced, so that a screen reader says 0123 digit by digit.
export const spelt = (code) => [...code].join(" ");

export function spokenRow({ code, hits, blows }) {
  const value = commas(
    trn("{count} {hit}", "{count} {hit}s", hits),
    trn("{count} {blow}", "{count} {blow}s", blows),
  );
  return tr("{name}: {value}", { name: spelt(code), value });
}

// A refusal in the player's language, or else in the server's English.
export function serverMessage({ message, template, blanks }) {
  if (canTranslate(template)) return tr(template, blanks).slice(0, LONGEST_MESSAGE);
  if (typeof message === "string" && message) return message.slice(0, LONGEST_MESSAGE);
  return tr("The server gave no reason.");
}

export function explain(problem) {
  if (!PROBLEMS.has(problem.error)) return [tr("The server refused"), serverMessage(problem)];
  const [heading, ...detail] = PROBLEMS.get(problem.error).map((message) => tr(message));
  // Only the server knows whether someone was let in.
  if (problem.error === "replaced" && problem.message) return [heading, serverMessage(problem)];
  return [heading, sentences(...detail)];
}

// Undefined if nothing is known to be wrong with it.
export function linkFault({ wrongSign: sign, cutShort }) {
  if (sign) return tr("That room code is mistyped: no code has {sign} in it.", { sign });
  if (cutShort) return tr("That link to your seat is cut short. Copy all of it, and try again.");
}

export function houseRules(rules) {
  const changes = commas(
    rules.digits !== STANDARD.digits && tr("{length} digits", { length: rules.digits }),
    !rules.leading_zero && tr("no leading 0"),
    !rules.equal_turns && tr("first to solve wins"),
    rules.coin_toss && tr("coin toss to start"),
  );
  return changes && tr("House rules: {rules}", { rules: changes });
}

export function progress({ phase, game, me, series }) {
  const which = game > 1 && tr("Game {number}", { number: game });
  if (phase === "over") return which || tr("Playing a friend");
  const score = which && shortScore(series);
  if (phase === "setup") {
    return labels(me.first ? tr("You guess first") : tr("They guess first"), score);
  }
  const n = solves(me.rows.at(-1)) ? me.rows.length : Math.min(me.rows.length + 1, GUESS_LIMIT);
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

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// A headline, what to do next or why the game ended, and a colour. `pending` names something
// that the server has yet to confirm.
export function status(state, pending, cutOff) {
  const { phase, me, friend, rules, lastChance } = state;
  const length = rules.digits;
  if (phase === "over") return ending(state);
  if (pending) return [pending, tr("This counts as soon as the server answers."), "sky"];
  if (cutOff && me.ready && !me.toGuess) {
    return [tr("Waiting to reconnect…"), tr("Keep this page open. Your seat is safe."), "sky"];
  }
  if (friend.awaySince !== null && me.ready && !me.toGuess) {
    const advice = lastChance
      ? tr("You have solved it. They have one last chance to draw.")
      : tr("The game goes on when your friend is back.");
    return [tr("Waiting for them…"), advice, "sky"];
  }
  if (phase === "setup" && me.ready) {
    const advice = tr("You can type your first guess meanwhile.");
    return [tr("Your friend is choosing…"), advice, "sky"];
  }
  if (phase === "setup") {
    const advice = tr("Choose {length} different digits for your friend to find.", { length });
    return [
      tr("Set your number"),
      sentences(advice, friend.ready && tr("They are ready.")),
      "plain",
    ];
  }
  if (!me.toGuess) {
    if (lastChance) return [tr("Solved!"), tr("Your friend has one last chance to draw."), "gold"];
    const advice = lastResult(me.rows) ?? tr("You can type your first guess meanwhile.");
    return [tr("Your friend is thinking…"), advice, "sky"];
  }
  if (lastChance) {
    const advice = friend.left
      ? tr("Your friend has solved it, and left. Solve it with this guess to draw.")
      : tr("Your friend has solved it. Solve it with this guess to draw.");
    return [tr("Your turn: last chance"), advice, "gold"];
  }
  const advice = tr("Guess your friend’s number: {length} different digits.", { length });
  return [tr("Your turn"), lastResult(me.rows) ?? advice, "plain"];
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

// It shows each result, and no digit.
export function resultToShare(state) {
  const [headline] = ending(state);
  const lines = state.me.rows.map(({ code, hits, blows }) => {
    const misses = code.length - hits - blows;
    return "🟡".repeat(hits) + "⚪".repeat(blows) + "⚫".repeat(misses);
  });
  const summary = state.me.won && state.me.solved ? verdict(state) : headline;
  const heading = labels("Hit and Blow", summary, houseRules(state.rules));
  return unbroken([heading, ...lines].join("\n"));
}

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
  if (reason === "abandoned") return [tr("Game ended"), whyAbandoned(state), "plain"];
  const count = (friend.won ? friend : me).rows.length;
  if (reason === "both_solved") {
    const detail = trn(
      "Both numbers were solved in {count} guess.",
      "Both numbers were solved in {count} guesses.",
      count,
    );
    return [tr("A draw"), detail, "plain"];
  }
  if (!me.won && !friend.won) {
    return [tr("A draw"), tr("Neither number was solved in {count} guesses.", { count }), "plain"];
  }
  if (reason === "solved" && me.won) {
    const detail = trn(
      "You found the number in {count} guess.",
      "You found the number in {count} guesses.",
      count,
    );
    return [tr("You win!"), detail, "gold"];
  }
  if (reason === "solved") {
    const detail = trn(
      "They found your number in {count} guess.",
      "They found your number in {count} guesses.",
      count,
    );
    return [tr("Your friend wins"), detail, "coral"];
  }
  const detail =
    me.ready && friend.ready
      ? tr("Both numbers are now face up.")
      : tr("It ended before the first guess.");
  return me.won
    ? [tr("Your friend resigned"), detail, "plain"]
    : [tr("You resigned"), detail, "coral"];
}
