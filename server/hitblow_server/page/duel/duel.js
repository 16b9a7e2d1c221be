// A duel from its making to its leaving.

import { keepAwake } from "../browser/device.js";
import { confirmThen } from "../browser/dialogs.js";
import { byId } from "../browser/dom.js";
import { marked, sentences, tr } from "../language/language.js";
import { showNotice } from "../lobby/cards.js";
import { showSeatLink } from "../lobby/seat-link.js";
import { goHome } from "../lobby/visit.js";
import { isGone } from "../net/client.js";
import { isRoomCode, readLink } from "../net/links.js";
import { NONSENSE } from "../net/socket.js";
import { newToken } from "../net/ticket.js";
import { Doorstep } from "./doorstep.js";
import { showFrontPage } from "./front.js";
import { Game } from "./game.js";
import { explainRules } from "./help.js";
import { showInvitation } from "./invitation.js";
import { DUEL_TICKET } from "./kept.js";
import { sendLeave } from "./leaving.js";
import { readState } from "./state.js";

// An answer that comes at once needs no talk of waiting.
const LEAVE_PATIENCE_MS = 2000;

// What is shown until the server answers `leave`, and what is added once that is overdue.
const PENDING = {
  close: {
    heading: marked("Closing the room…"),
    overdue: marked("The server has not answered, so your friend can still join."),
  },
  leave: {
    heading: marked("Leaving…"),
    overdue: marked("The server has not answered, so your friend has not been told."),
  },
  end: {
    heading: marked("Ending the game…"),
    overdue: marked("The server has not answered, so the game is still on."),
  },
};

// The kind of play that has two seats. `Visit` says what it asks of one.
export class Duel {
  feeds = new Map([["state", { read: readState, show: (state) => this.#receive(state) }]]);
  ticketKind = DUEL_TICKET;
  #visit;
  #doorstep;
  #game = null;
  #state = null;
  #overdueTimer;

  constructor(visit) {
    this.#visit = visit;
    this.#doorstep = new Doorstep(visit);
    byId("close-room").onclick = () => this.#askToCloseRoom();
  }

  showFront() {
    showFrontPage({
      make: (rules) => this.#makeRoom(rules),
      resume: (record) => this.#visit.sit(record),
    });
  }

  showRoom(room, glimpse, remark) {
    this.#doorstep.show(room, glimpse, remark);
  }

  begin() {
    const { client, ticket } = this.#visit;
    this.#doorstep.stopWatching();
    // The game screen is wired to one seat for the life of the page.
    if (this.#game) {
      client.stop(); // or the room would show for a moment before the reload
      return location.reload();
    }
    this.#game = new Game(client, ticket, {
      leave: (how) => this.#leave(how),
      moveToDevice: () => showSeatLink(ticket),
    });
    client.sit(ticket);
    const unfinishedLeave = ticket.recall("leaving");
    if (unfinishedLeave) this.#leave(unfinishedLeave);
  }

  setLink(up) {
    this.#game?.setLink(up);
  }

  stop() {
    clearTimeout(this.#overdueTimer);
    this.#doorstep.stopWatching();
  }

  #receive(state) {
    this.#state = state;
    this.#showState();
  }

  #showState() {
    const { ticket } = this.#visit;
    const state = this.#state;
    if (!ticket || !state || ticket.recall("leaving")) return;
    ticket.remember("phase", state.phase);
    explainRules(state.rules);
    keepAwake(state.phase !== "over");
    if (state.phase === "waiting") showInvitation(ticket, state.rules);
    else this.#game.update(state);
  }

  async #makeRoom(rules) {
    const token = newToken();
    const claim = newToken();
    showNotice(() => [tr("Making your room…")]);
    const answer = await this.#visit.client.send("create", { token, rules, place: claim });
    if (!answer.ok) return this.#visit.showProblem(answer);
    const { room, link } = answer;
    const makesSense = isRoomCode(room) && readLink(String(link)).origin !== undefined;
    if (!makesSense) return this.#visit.showProblem(NONSENSE);
    this.#visit.sit({ room, token, link, place: claim, kept: { phase: "waiting" } });
  }

  #askToCloseRoom() {
    confirmThen({
      question: tr("Close this room?"),
      consequence: tr("Its link will stop working."),
      label: tr("Close the room"),
      action: () => this.#leave({}),
      stands: () => this.#state.phase === "waiting",
    });
  }

  // `how` is as `sendLeave` takes it. With `abandon` the game screen returns, to show the ending or
  // to play on. Resolves to the server's answer.
  async #leave(how) {
    const { client, ticket } = this.#visit;
    if (!ticket) return goHome();
    ticket.remember("leaving", how);
    this.#showPending(how);
    const answer = this.#state?.left ? { ok: true } : await sendLeave(client, how);
    clearTimeout(this.#overdueTimer);
    // If the state says so, the server had heard `leave`, and only its answer was lost.
    const hasLeft = answer.ok || this.#state?.left;
    if (hasLeft && !how.abandon) {
      ticket.forget();
      goHome();
    } else if (!hasLeft && isGone(answer)) {
      this.#visit.showProblem(answer);
    } else {
      ticket.remember("leaving", undefined);
      if (hasLeft || answer.error === "opponent_present") this.#showState();
      else this.#visit.showProblem(answer);
    }
    return answer;
  }

  #showPending({ abandon }) {
    let pending = PENDING.leave;
    if (abandon) pending = PENDING.end;
    else if (this.#visit.ticket.recall("phase") === "waiting") pending = PENDING.close;
    const { heading, overdue } = pending;
    showNotice(() => [tr(heading)]);
    this.#overdueTimer = setTimeout(() => {
      const words = () => [tr(heading), sentences(tr(overdue), tr("This page will keep trying."))];
      showNotice(words, { [marked("Stop waiting")]: () => this.#visit.openFront() });
    }, LEAVE_PATIENCE_MS);
  }
}
