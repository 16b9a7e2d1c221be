// The questions before a game is ended or a room is left. Each says what it will cost.

import { confirmThen } from "../browser/dialogs.js";
import { marked, tr } from "../language/language.js";
import { canEndGame } from "./banner.js";

const QUESTIONS = {
  close: {
    question: marked("Close this room?"),
    consequence: marked("Its link will stop working, and this result will be gone."),
    label: marked("Close the room"),
  },
  over: {
    question: marked("Leave this room?"),
    consequence: marked("There will be no rematch."),
    label: marked("Leave the room"),
  },
  endSolved: {
    question: marked("End this game?"),
    consequence: marked("You have solved it, so you win. Your friend loses their last chance."),
    label: marked("End the game"),
  },
  end: {
    question: marked("End this game?"),
    consequence: marked("Nobody wins, and your friend will not be able to finish it."),
    label: marked("End the game"),
  },
  solved: {
    question: marked("Leave this room?"),
    consequence: marked(
      "You have solved it, and that stands. Your friend still has their last chance.",
    ),
    label: marked("Leave the room"),
  },
  unplayed: {
    question: marked("Leave this room?"),
    consequence: marked("A game that is left before the first guess has no winner."),
    label: marked("Leave the room"),
  },
  resign: {
    question: marked("Leave this room?"),
    consequence: marked("You resign this game, and there will be no rematch."),
    label: marked("Resign and leave"),
  },
};

// The key of the question that fits this state.
function wayOut(state) {
  const { phase, me, friend } = state;
  if (phase === "over") return friend.left ? "close" : "over";
  if (canEndGame(state)) return me.solved ? "endSolved" : "end";
  if (me.solved) return "solved";
  return me.rows.length || friend.rows.length ? "resign" : "unplayed";
}

// `game` has state. `actions` has leave({resign}) and abandon().
export function askToLeave(game, actions) {
  if (game.state.left) return actions.leave({});
  const gameNumber = game.state.game;
  const way = wayOut(game.state);
  const action = () => {
    if (way === "end" || way === "endSolved") actions.abandon();
    else actions.leave(way === "resign" ? { resign: gameNumber } : {});
  };
  const { question, consequence, label } = QUESTIONS[way];
  const stands = () => game.state.game === gameNumber && wayOut(game.state) === way;
  confirmThen({
    question: tr(question),
    consequence: tr(consequence),
    label: tr(label),
    action,
    stands,
  });
}

// Resolves to the server's answer. A player who was told that leaving resigns names the game in
// `resign`, or the friend's absence might leave it with no winner.
export function sendLeave(client, { abandon, resign }) {
  if (resign) client.send("resign", { game: resign });
  return client.leave(abandon ? { abandon } : {});
}
