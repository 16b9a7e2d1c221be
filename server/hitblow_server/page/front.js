// The front page: a game under way, making a room, and finding one by its code or link.

import { Client } from "./client.js";
import { button, byId, keepDrawn, keepText, keepTitle, make, setText } from "./dom.js";
import { canMakeRooms } from "./hosting.js";
import { marked, tr } from "./language.js";
import { readLink, writeLink } from "./links.js";
import { showCard } from "./lobby.js";
import { amendSeat, claimOf, forgetSeat, rememberedSeats } from "./seat.js";
import { isGone } from "./state.js";
import { linkFault } from "./words.js";

const PEEK_PATIENCE_MS = 6000;
const STANDINGS = {
  waiting: [marked("Your room is open"), marked("Back to my room")],
  playing: [marked("You have a game under way"), marked("Back to my game")],
  over: [marked("Your game is over"), marked("See the result")],
};

// `actions` has make(rules) and resume(record).
export function showFront(actions) {
  history.replaceState(null, "", "/");
  keepTitle(() => "");
  byId("maker").onsubmit = (event) => {
    event.preventDefault();
    actions.make(chosenRules(event.target.elements));
  };
  byId("finder").onsubmit = (event) => {
    event.preventDefault();
    goToRoom(byId("wanted-room").value.trim());
  };
  byId("wanted-room").oninput = () => keepText("finder-problem", () => "");
  byId("maker").hidden = !canMakeRooms;
  byId("guests-only").hidden = canMakeRooms;
  keepDrawn("seats", () => offerSeats(actions));
  showCard("front");
  for (const record of rememberedSeats()) {
    if (record.kept?.leaving) finishLeaving(record).then(() => offerSeats(actions));
  }
  checkSeats().then(() => offerSeats(actions));
}

const heldSeats = () => rememberedSeats().filter((record) => !record.kept?.leaving);

const chosenRules = ({ digits, leading_zero, equal_turns, coin_toss }) => ({
  digits: Number(digits.value),
  leading_zero: leading_zero.checked,
  equal_turns: equal_turns.checked,
  coin_toss: coin_toss.checked,
});

function offerSeats({ resume }) {
  const seats = heldSeats();
  const lines = seats.map((record, index) => {
    const [title, label] = STANDINGS[record.kept?.phase] ?? STANDINGS.playing;
    const room = tr("Room {code}", { code: record.room });
    const about = make("div", "", make("h2", "", tr(title)), make("p", "", room));
    // A tab that has closed is carried on. Taking the seat from an open one is a new press.
    const back = () => resume({ ...record, place: record.open ? undefined : record.place });
    return make("div", "seat", about, button(index ? "" : "primary", tr(label), back));
  });
  // Buttons that were made anew would lose the focus, and a press that is on its way.
  const said = lines.map((line) => line.textContent).join("");
  if (said !== byId("under-way").textContent) byId("under-way").replaceChildren(...lines);
  byId("under-way").hidden = !seats.length;
  byId("make-room").classList.toggle("primary", !seats.length);
  const leaving = rememberedSeats().find((record) => record.kept?.leaving);
  setText("still-leaving", leaving ? tr("Still trying to tell your friend that you left…") : "");
}

async function goToRoom(typed) {
  const link = readLink(typed);
  const { room, token, origin = location.origin } = link;
  if (!room || link.cutShort) {
    const advice = typed
      ? marked("A room code has 8 letters and digits, and never 0, 1, I, L or O.")
      : marked("Type a room code, or paste a link.");
    return keepText("finder-problem", () => linkFault(link) ?? tr(advice));
  }
  // A private link may name an address that the host has since left for this one.
  const hasMoved = token && origin !== location.origin && (await isHere(room));
  location.assign(writeLink({ origin: hasMoved ? location.origin : origin, room, token }));
}

async function isHere(room) {
  const peek = errand((client) => client.send("peek", { room }));
  const silence = new Promise((resolve) => setTimeout(resolve, PEEK_PATIENCE_MS, { ok: false }));
  return (await Promise.race([peek, silence])).ok;
}

// A connection holds one seat, so each errand has its own. Resolves to the server's answer.
function errand(ask) {
  return new Promise((resolve) => {
    const client = new Client({ onState() {}, onLink() {}, onEnd: resolve });
    ask(client).then((answer) => {
      client.stop();
      resolve(answer);
    });
  });
}

async function finishLeaving(record) {
  const answer = await errand((client) => {
    client.sit({ claim: () => claimOf(record), granted() {} });
    return client.leave(record.kept.leaving);
  });
  // The seat of a game that was ended stays, so that its result can be seen.
  if ((answer.ok || isGone(answer)) && !record.kept.leaving.abandon) forgetSeat(record);
  else amendSeat(record, { leaving: undefined });
}

async function checkSeats() {
  for (const record of heldSeats()) {
    const answer = await errand((client) => client.send("peek", { room: record.room }));
    const phase = answer.over ? "over" : answer.full ? "playing" : "waiting";
    if (isGone(answer)) forgetSeat(record);
    else if (answer.ok && record.kept?.phase !== "joining") amendSeat(record, { phase });
  }
}
