// The front page: making a room, and going back to a game that is under way.

import { button, byId, keepDrawn, keepTitle, make, setText } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { showCard } from "../lobby/cards.js";
import { setUpFinder } from "../lobby/finder.js";
import { errand, isGone } from "../net/client.js";
import { canMakeRooms } from "../net/hosting.js";
import { amendSeat, forgetSeat, newToken, rememberedSeats, withoutClaim } from "../net/ticket.js";
import { DUEL_TICKET } from "./kept.js";
import { sendLeave } from "./leaving.js";

const STANDINGS = {
  waiting: { title: marked("Your room is open"), label: marked("Back to my room") },
  playing: { title: marked("You have a game under way"), label: marked("Back to my game") },
  over: { title: marked("Your game is over"), label: marked("See the result") },
};
const RACING = { title: marked("You are in a race"), label: marked("Back to my race") };

// `actions` has make(rules) and resume(record).
export function showFrontPage(actions) {
  history.replaceState(null, "", "/");
  keepTitle(() => "");
  byId("maker").onsubmit = (event) => {
    event.preventDefault();
    actions.make(chosenRules(event.target.elements));
  };
  setUpFinder();
  byId("maker").hidden = !canMakeRooms;
  byId("guests-only").hidden = canMakeRooms;
  keepDrawn("seats", () => offerSeats(actions));
  showCard("front");
  for (const record of rememberedSeats()) {
    if (record.kept?.leaving) finishLeaving(record).then(() => offerSeats(actions));
  }
  checkSeats().then(() => offerSeats(actions));
}

const heldSeats = () =>
  rememberedSeats().filter(({ kept }) => !kept?.leaving && kept?.phase !== "removed");

function standingOf({ kind, kept }) {
  if (kind === "race") return RACING;
  return STANDINGS[kept?.phase] ?? STANDINGS.playing;
}

const chosenRules = ({ digits, leading_zero, equal_turns, coin_toss }) => ({
  digits: Number(digits.value),
  leading_zero: leading_zero.checked,
  equal_turns: equal_turns.checked,
  coin_toss: coin_toss.checked,
});

function offerSeats({ resume }) {
  const seats = heldSeats();
  const lines = seats.map((record, index) => {
    const { title, label } = standingOf(record);
    const room = tr("Room {code}", { code: record.room });
    const about = make("div", "", make("h2", "", tr(title)), make("p", "", room));
    // A tab that has closed is carried on. Taking the seat from an open one is a new press.
    const back = () => resume(record.open ? withoutClaim(record) : record);
    return make("div", "seat", about, button(index === 0 ? "primary" : "", tr(label), back));
  });
  // Buttons that were made anew would lose the focus, and a press that is on its way.
  const said = lines.map((line) => line.textContent).join("");
  if (said !== byId("under-way").textContent) byId("under-way").replaceChildren(...lines);
  byId("under-way").hidden = !seats.length;
  byId("make-room").classList.toggle("primary", !seats.length);
  const leaving = rememberedSeats().find((record) => record.kept?.leaving);
  setText("still-leaving", leaving ? tr("Still trying to tell your friend that you left…") : "");
}

// For a player who left while the server could not be reached.
async function finishLeaving(record) {
  const answer = await errand((client) => {
    client.sit({ joinCommand: () => DUEL_TICKET.joinCommand(record, newToken()), granted() {} });
    return sendLeave(client, record.kept.leaving);
  });
  // The seat of a game that was ended stays, so that its result can be seen.
  if ((answer.ok || isGone(answer)) && !record.kept.leaving.abandon) forgetSeat(record);
  else amendSeat(record, { leaving: undefined });
}

// `glimpse` is the answer to a `peek`.
function phaseOf(glimpse) {
  if (glimpse.over) return "over";
  return glimpse.full ? "playing" : "waiting";
}

// Brings each remembered seat up to date with its room.
async function checkSeats() {
  for (const record of heldSeats()) {
    const answer = await errand((client) => client.send("peek", { room: record.room }));
    const phase = phaseOf(answer);
    const isDuel = answer.ok && !answer.race;
    if (isGone(answer)) forgetSeat(record);
    else if (isDuel && record.kept?.phase !== "joining") amendSeat(record, { phase });
  }
}
