// The front page: a game under way, making a room, and finding one by its code or link.

import { Client } from "./client.js";
import { byId, setText } from "./dom.js";
import { canMakeRooms } from "./hosting.js";
import { readLink, writeLink } from "./links.js";
import { showCard } from "./lobby.js";
import { confirmMove } from "./moving.js";
import { cancelLeaving, forgetSeat, rememberedSeats, seatsIn } from "./seat.js";
import { isGone } from "./state.js";

const NO_CODE = "A room code has 8 letters and digits, and never 0, 1, I, L or O.";

// `actions` has make(rules) and resume(record).
export function showFront(actions) {
  history.replaceState(null, "", "/");
  document.title = "Hit and Blow";
  byId("maker").onsubmit = (event) => {
    event.preventDefault();
    actions.make(chosenRules(event.target.elements));
  };
  byId("finder").onsubmit = (event) => {
    event.preventDefault();
    goToRoom(byId("wanted-room").value.trim());
  };
  byId("wanted-room").oninput = () => setText("finder-problem", "");
  byId("maker").hidden = !canMakeRooms;
  byId("guests-only").hidden = canMakeRooms;
  offerSeat(actions);
  showCard("front");
  for (const record of rememberedSeats()) {
    if (record.kept?.leaving) finishLeaving(record).then(() => offerSeat(actions));
  }
  const latest = latestSeat();
  if (latest) forgetIfGone(latest).then(() => offerSeat(actions));
}

const latestSeat = () => rememberedSeats().find((record) => !record.kept?.leaving);

const chosenRules = ({ digits, leading_zero, equal_turns, coin_toss }) => ({
  digits: Number(digits.value),
  leading_zero: leading_zero.checked,
  equal_turns: equal_turns.checked,
  coin_toss: coin_toss.checked,
});

function offerSeat({ resume }) {
  const latest = latestSeat();
  const waiting = latest?.kept?.phase === "waiting";
  byId("under-way").hidden = !latest;
  byId("make-room").classList.toggle("primary", !latest);
  byId("resume").onclick = () => resume(latest);
  setText("under-way-title", waiting ? "Your room is open" : "You have a game under way");
  setText("resume", waiting ? "Back to my room" : "Back to my game");
  const leaving = rememberedSeats().find((record) => record.kept?.leaving);
  setText("still-leaving", leaving ? "Still trying to tell your friend that you left…" : "");
}

function goToRoom(typed) {
  const { room, token, origin = location.origin } = readLink(typed);
  if (!room) {
    return setText("finder-problem", typed ? NO_CODE : "Type a room code, or paste a link.");
  }
  const [own] = seatsIn(room);
  if (own && !token && origin !== location.origin) confirmMove(origin, own, own.kept);
  else location.assign(writeLink({ origin, room, token }));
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
    client.sit(record);
    return client.leave(record.kept.leaving);
  });
  if (answer.ok || isGone(answer)) forgetSeat(record);
  else if (answer.error === "opponent_present") cancelLeaving(record);
}

async function forgetIfGone(record) {
  if (isGone(await errand((client) => client.send("peek", { room: record.room })))) {
    forgetSeat(record);
  }
}
