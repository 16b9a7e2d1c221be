// The questions before a game is ended or a room is left. Each says what it will cost.

import { canEndGame } from "./banner.js";
import { confirmThen } from "./dialogs.js";
import { marked, tr } from "./language.js";

// A heading, what follows, and the button.
const QUESTIONS = {
  close: [
    marked("Close this room?"),
    marked("Its link will stop working, and this result will be gone."),
    marked("Close the room"),
  ],
  over: [marked("Leave this room?"), marked("There will be no rematch."), marked("Leave the room")],
  endSolved: [
    marked("End this game?"),
    marked("You have solved it, so you win. Your friend loses their last chance."),
    marked("End the game"),
  ],
  end: [
    marked("End this game?"),
    marked("Nobody wins, and your friend will not be able to finish it."),
    marked("End the game"),
  ],
  solved: [
    marked("Leave this room?"),
    marked("You have solved it, and that stands. Your friend still has their last chance."),
    marked("Leave the room"),
  ],
  unplayed: [
    marked("Leave this room?"),
    marked("A game that is left before the first guess has no winner."),
    marked("Leave the room"),
  ],
  resign: [
    marked("Leave this room?"),
    marked("You resign this game, and there will be no rematch."),
    marked("Resign and leave"),
  ],
};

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
  const number = game.state.game;
  const way = wayOut(game.state);
  const act = () => {
    if (way === "end" || way === "endSolved") actions.abandon();
    else actions.leave(way === "resign" ? { resign: number } : {});
  };
  const [question, consequence, label] = QUESTIONS[way].map((message) => tr(message));
  const stands = () => game.state.game === number && wayOut(game.state) === way;
  confirmThen(question, consequence, label, act, stands);
}
