// Decides what this address should show, and leads from there to a seat in a game.

import { Client } from "./client.js";
import { explainRules, setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { showInvitation, showLinkState, showMaker, showNotice } from "./lobby.js";
import { askForNewLink, showSeatLink } from "./moving.js";
import { newToken, rememberedSeats, Seat, seatToResume } from "./seat.js";
import { NONSENSE } from "./socket.js";
import { isRoomCode, readRules } from "./state.js";
import { explain } from "./words.js";

const SEAT_IS_GONE = ["no_room", "room_expired", "room_closed", "room_full", "no_seat"];
const LEAVE_PATIENCE_MS = 1500;

let seat = null;
let game = null;

const client = new Client({
  onState(state) {
    if (!seat) return;
    explainRules(state.rules);
    if (state.phase === "waiting") showInvitation(seat, state.rules);
    else game?.update(state);
  },
  onLink(up) {
    showLinkState(up);
    game?.setLink(up);
  },
  onEnd: showProblem,
});

const goHome = () => location.assign("/");

function showProblem(problem) {
  client.stop();
  showLinkState(true);
  let choices = { "Try again": () => location.reload(), "Make a new room": goHome };
  if (SEAT_IS_GONE.includes(problem.error)) {
    seat?.forget();
    choices = { "Make a new room": goHome };
  } else if (problem.error === "replaced" && seat) {
    seat.release();
    choices = { "Play here instead": takeSeatBack };
  }
  showNotice(...explain(problem), choices);
}

function takeSeatBack() {
  showNotice("Joining…", "Taking your seat back.");
  seat.hold();
  client.start();
}

function sit(place) {
  showNotice("Joining…", "Taking your seat.");
  seat = new Seat(place);
  game = new Game(client, seat, { leave, moveToDevice, pasteNewLink });
  client.sit(seat);
}

// With `abandon` the game screen stays, to show the ending or to play on. Otherwise, home.
async function leave({ abandon = false } = {}) {
  if (!abandon) return leaveForHome();
  const answer = await client.leave({ abandon });
  if (answer.ok) seat.forget();
  return answer;
}

const moveToDevice = () => showSeatLink(seat);
const pasteNewLink = () => askForNewLink(seat);

// The player gets out even when the server cannot be told.
async function leaveForHome() {
  game = null;
  showNotice("Leaving…", "");
  await Promise.race([
    client.leave({}),
    new Promise((done) => setTimeout(done, LEAVE_PATIENCE_MS)),
  ]);
  seat.forget();
  goHome();
}

async function makeRoom(rules) {
  const token = newToken();
  showNotice("Making your room…", "");
  client.start();
  const answer = await client.send("create", { token, rules });
  const { room, link } = answer;
  if (!answer.ok) showProblem(answer);
  else if (!isRoomCode(room) || typeof link !== "string") showProblem(NONSENSE);
  else sit({ room, token, link });
}

async function lookAtRoom(room) {
  showNotice("Finding the room…", "");
  const answer = await client.send("peek", { room });
  const rules = readRules(answer.rules);
  if (!answer.ok || !rules) return showProblem(answer.ok ? NONSENSE : answer);
  explainRules(rules);
  const [own] = rememberedSeats(room);
  const back = own && { "Back to my seat": () => sit(own) };
  if (!answer.full) {
    const join = () => sit({ room, token: newToken() });
    const detail = `Each of you hides ${rules.digits} different digits. Who finds them first?`;
    showNotice("You’re invited to play", detail, { Join: join, ...back }, rules);
  } else if (own) {
    showNotice("Your game is under way", "This browser has a seat in it.", back, rules);
  } else showProblem({ error: "room_full" });
}

function begin() {
  const room = /^\/r\/([^/]+)/i.exec(location.pathname)?.[1].toUpperCase();
  if (!room) return showMaker(makeRoom);
  if (!isRoomCode(room)) return showProblem({ error: "no_room" });
  client.start();
  const place = seatToResume(room);
  return place ? sit(place) : lookAtRoom(room);
}

byId("close-room").onclick = leaveForHome;
// A page brought back by the Back button has lost its connection, and perhaps its seat.
addEventListener("pageshow", (event) => event.persisted && location.reload());
setUpDialogs();
begin();
