// What the page says when the server refuses, or a link is faulty.

import { canTranslate, marked, sentences, tr } from "../language/language.js";
import { canMakeRooms } from "../net/hosting.js";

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

// A refusal in the player's language, or else in the server's English.
export function serverMessage({ message, template, blanks }) {
  if (canTranslate(template)) return tr(template, blanks).slice(0, LONGEST_MESSAGE);
  if (typeof message === "string" && message) return message.slice(0, LONGEST_MESSAGE);
  return tr("The server gave no reason.");
}

// A heading and its detail, for a refusal that ends the visit.
export function explain(problem) {
  if (!PROBLEMS.has(problem.error)) return [tr("The server refused"), serverMessage(problem)];
  const [heading, ...detail] = PROBLEMS.get(problem.error).map((message) => tr(message));
  // Only the server knows whether someone was let in.
  if (problem.error === "replaced" && problem.message) return [heading, serverMessage(problem)];
  return [heading, sentences(...detail)];
}

// What is wrong with a link that `readLink` has read, or undefined if nothing is known to be.
export function linkFault({ wrongSign: sign, cutShort }) {
  if (sign) return tr("That room code is mistyped: no code has {sign} in it.", { sign });
  if (cutShort) return tr("That link to your seat is cut short. Copy all of it, and try again.");
}
