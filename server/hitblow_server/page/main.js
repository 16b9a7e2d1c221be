// Decides what this address should show, and leads from there to a seat in a game.

import { askToBeLetIn, showFullRoom } from "./asking.js";
import { Client } from "./client.js";
import { dropOfflineCopy, keepAwake, suggestBrowser } from "./device.js";
import { confirmThen, explainRules, setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { showFront } from "./front.js";
import { Game } from "./game.js";
import { canMakeRooms } from "./hosting.js";
import { marked, tr } from "./language.js";
import { setUpLanguage } from "./language-choice.js";
import { readLink } from "./links.js";
import { showHostedRoom, showInvitation, showLinkState, showNotice, showPending } from "./lobby.js";
import { showSeatLink } from "./moving.js";
import { newToken, Seat, seatsIn, seatToResume } from "./seat.js";
import { NONSENSE } from "./socket.js";
import { isGone, isRoomCode, readRules } from "./state.js";
import { explain, linkFault } from "./words.js";

// An answer that comes at once needs no talk of waiting.
const LEAVE_PATIENCE_MS = 2000;
// A lost connection keeps its seat until it times out, so a full room is looked at again.
const LOOK_AGAIN_MS = 3000;

let client = newClient();
let seat = null;
let game = null;
let state = null;
let patience;
let nextLook;

function newClient() {
  return new Client({
    onState(latest) {
      state = latest;
      showState();
    },
    onLink(up, problem) {
      showLinkState(up, problem);
      game?.setLink(up);
    },
    onEnd: showProblem,
  });
}

// Drops the connection, and all that was waiting on it.
function hangUp() {
  keepAwake(false);
  clearTimeout(patience);
  stopWatching();
  client.stop();
  showLinkState(true);
}

function showState() {
  if (!seat || !state || seat.recall("leaving")) return;
  seat.remember("phase", state.phase);
  explainRules(state.rules);
  keepAwake(state.phase !== "over");
  if (state.phase === "waiting") showInvitation(seat, state.rules);
  else game.update(state);
}

const goHome = () => location.assign("/");
const NEW_ROOM = { [canMakeRooms ? marked("Make a new room") : marked("Front page")]: goHome };

// Unlike goHome, this needs no server.
function openFront() {
  hangUp();
  seat?.putAside();
  seat = null;
  client = newClient();
  showFront({ make: makeRoom, resume: sit });
}

function typeCode() {
  openFront();
  byId("wanted-room").focus();
}

function showWrongAddress(link) {
  const words = () => [
    link.wrongSign ? tr("This link is mistyped") : tr("This link is incomplete"),
    linkFault(link) ??
      tr("It may have been cut short. A room’s link ends in 8 letters and digits."),
  ];
  showNotice(words, { [marked("Type a room code")]: typeCode, ...NEW_ROOM });
}

function showProblem(problem) {
  hangUp();
  if (seat && isGone(problem)) return loseSeat(problem);
  let choices = {
    [marked("Try again")]: () => location.reload(),
    [marked("Front page")]: openFront,
  };
  if (isGone(problem)) choices = { ...NEW_ROOM, [marked("Type a room code")]: typeCode };
  else if (problem.error === "replaced" && seat) {
    seat.release();
    choices = { [marked("Play here instead")]: takeSeatBack };
  }
  showNotice(() => explain(problem), choices);
}

function loseSeat(problem) {
  const { room } = seat;
  const leaving = seat.recall("leaving");
  const wasSeated = seat.recall("phase") !== undefined;
  seat.forget();
  seat = null;
  client = newClient();
  if (leaving?.abandon) {
    showNotice(() => [tr("The game has ended"), tr("You have left its room.")], NEW_ROOM);
  } else if (leaving) goHome();
  else if (problem.error === "room_full") lookAtRoom(room, problem);
  else if (problem.error === "no_seat" && wasSeated) lookAtRoom(room);
  else showProblem(problem);
}

function takeSeatBack() {
  showNotice(() => [tr("Joining…"), tr("Taking your seat back.")]);
  seat.takeAnew();
  client.start();
}

function sit(record) {
  stopWatching();
  suggestBrowser(false);
  showNotice(() => [tr("Joining…"), tr("Taking your seat.")]);
  seat = new Seat(record);
  // The game screen is wired to one seat for the life of the page.
  if (game) {
    client.stop(); // or the room would show for a moment before the reload
    return location.reload();
  }
  game = new Game(client, seat, { leave, moveToDevice: () => showSeatLink(seat) });
  client.sit(seat);
  if (seat.recall("leaving")) leave(seat.recall("leaving"));
}

// The server lets the newer of two connections keep a seat, and ours may have waited a while.
function takeOver(record) {
  client.start();
  sit({ ...record, place: undefined });
}

// With `abandon` the game screen returns, to show the ending or to play on.
async function leave(how = {}) {
  if (!seat) return goHome();
  const { abandon } = how;
  const purpose = abandon ? "end" : seat.recall("phase") === "waiting" ? "close" : "leave";
  seat.remember("leaving", how);
  showPending(purpose);
  patience = setTimeout(() => showPending(purpose, openFront), LEAVE_PATIENCE_MS);
  const answer = state?.left ? { ok: true } : await client.leave(how);
  clearTimeout(patience);
  // If the state says so, the server had heard `leave`, and only its answer was lost.
  const left = answer.ok || state?.left;
  if (left && !abandon) {
    seat.forget();
    goHome();
  } else if (!left && isGone(answer)) showProblem(answer);
  else {
    seat.remember("leaving", undefined);
    if (left || answer.error === "opponent_present") showState();
    else showProblem(answer);
  }
  return answer;
}

async function makeRoom(rules) {
  const [token, place] = [newToken(), newToken()];
  showNotice(() => [tr("Making your room…")]);
  const answer = await client.send("create", { token, rules, place });
  const { room, link } = answer;
  if (!answer.ok) showProblem(answer);
  else if (!isRoomCode(room) || readLink(String(link)).origin === undefined) showProblem(NONSENSE);
  else sit({ room, token, link, place, kept: { phase: "waiting" } });
}

function askForSeat(room) {
  stopWatching();
  const lookAfresh = (remark) => {
    hangUp(); // a request lapses with its connection
    client = newClient();
    lookAtRoom(room, remark);
  };
  askToBeLetIn(client, room, {
    admitted: (token) => sit({ room, token, kept: { phase: "playing" } }),
    refused: lookAfresh,
    cancelled: () => lookAfresh(),
  });
}

// `remark` is the refusal that led here, if any.
async function lookAtRoom(room, remark) {
  showNotice(() => [tr("Finding the room…")]);
  showRoom(room, await client.send("peek", { room }), remark);
}

function watchFullRoom(room, shown) {
  const look = setTimeout(async () => {
    const answer = await client.send("peek", { room });
    if (nextLook !== look) return; // the player has gone on meanwhile
    if (JSON.stringify(answer) === JSON.stringify(shown)) watchFullRoom(room, shown);
    else showRoom(room, answer);
  }, LOOK_AGAIN_MS);
  nextLook = look;
}

function stopWatching() {
  clearTimeout(nextLook);
  nextLook = null;
}

function showRoom(room, answer, remark) {
  const rules = readRules(answer.rules);
  if (!answer.ok || !rules) return showProblem(answer.ok ? NONSENSE : answer);
  explainRules(rules);
  const [own] = seatsIn(room);
  const back = () => takeOver(own);
  const join = () => sit({ room, token: newToken(), kept: { phase: "joining" } });
  const show = (heading, detail, choices) =>
    showNotice(() => [tr(heading), tr(detail, { length: rules.digits })], choices, rules);
  if (own && answer.full) {
    const standing = answer.over ? marked("Your game is over") : marked("Your game is under way");
    const heading = answer.left ? marked("One of you has left") : standing;
    show(heading, marked("This browser has a seat in the room."), {
      [marked("Back to my seat")]: back,
    });
  } else if (answer.left) {
    const detail = marked("One of its players has left, so nobody can join or come back.");
    showNotice(() => [tr("This game is over"), tr(detail)], NEW_ROOM);
  } else if (answer.full) {
    const ask = () => askForSeat(room);
    showFullRoom({ canKnock: answer.can_knock === true, remark, ask, choices: NEW_ROOM });
    watchFullRoom(room, answer);
  } else if (own && own.kept?.phase !== "joining") {
    const detail = marked("Send this link to your friend. The game starts when they join.");
    show(marked("This is your room"), detail, { [marked("Back to my room")]: back });
  } else {
    const detail = marked("Each of you hides {length} different digits. Who finds them first?");
    // Looked up at the press, since another tab may have pressed Join meanwhile.
    const joinOnce = () => (seatsIn(room).length ? takeOver(seatsIn(room)[0]) : join());
    if (answer.own) showHostedRoom(room, rules, joinOnce);
    else show(marked("You’re invited to play"), detail, { [marked("Join")]: joinOnce });
    suggestBrowser(true);
  }
}

// Moves a private link's token from the address bar into this tab's history entry.
function takeOfferedSeat() {
  const { room, token } = readLink(location.href);
  const offered = room && token && { room, token };
  if (offered) history.replaceState({ offered }, "", `/r/${room}`);
  else if (location.hash) history.replaceState(history.state, "", location.pathname);
  return offered;
}

function begin() {
  const link = readLink(location.href);
  const { room } = link;
  if (room && link.cutShort) return showWrongAddress(link);
  takeOfferedSeat();
  if (!room) return location.pathname === "/" ? openFront() : showWrongAddress(link);
  history.replaceState(history.state, "", `/r/${room}`);
  const offered = history.state?.offered;
  if (offered) return takeOver(offered);
  const record = seatToResume(room);
  return record ? sit(record) : lookAtRoom(room);
}

function askToCloseRoom() {
  confirmThen(
    tr("Close this room?"),
    tr("Its link will stop working."),
    tr("Close the room"),
    () => leave(),
    () => state.phase === "waiting",
  );
}

byId("close-room").onclick = askToCloseRoom;
byId("stop-trying").onclick = openFront;
byId("move-room").onclick = () => showSeatLink(seat);
addEventListener("hashchange", () => {
  if (!readLink(location.href).cutShort && !takeOfferedSeat()) return;
  seat?.putAside();
  location.reload();
});
// A page brought back by the Back button has lost its connection, and perhaps its seat.
addEventListener("pageshow", (event) => event.persisted && location.reload());
dropOfflineCopy();
setUpLanguage().then(() => {
  setUpDialogs();
  begin();
});
