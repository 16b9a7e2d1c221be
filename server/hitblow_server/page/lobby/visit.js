// The way from an address to a seat, and back out when the server refuses.

import { keepAwake, suggestBrowser } from "../browser/device.js";
import { byId } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { Client, isGone } from "../net/client.js";
import { canMakeRooms } from "../net/hosting.js";
import { newToken, seatsIn, Ticket, withoutClaim } from "../net/ticket.js";
import { showLinkState, showNotice } from "./cards.js";
import { explain, linkFault } from "./refusals.js";
import { showSeatLink } from "./seat-link.js";

export const goHome = () => location.assign("/");

const HOME_LABEL = canMakeRooms ? marked("Make a new room") : marked("Front page");
// A choice for `showNotice`.
export const NEW_ROOM = { [HOME_LABEL]: goHome };

// This tab's client and ticket. What is played with them is left to a kind of play, which has:
// - `feeds` for the client, and `ticketKind` for the ticket;
// - showRoom(room, glimpse, remark), for the answer to a `peek`;
// - begin(), which takes the ticket's seat;
// - setLink(up), and stop(), which ends whatever waits on the connection;
// - perhaps showRefusal(problem), which returns whether it had its own way to show that.
// The duel also has showFront(), since the front page is where one is made.
export class Visit {
  client;
  ticket = null;
  #plays;
  #play;
  // The kind of play that has had a seat, and so has wired the game screen for itself.
  #seatedPlay = null;

  // `makePlays` gives {duel, race}.
  constructor(makePlays) {
    this.#plays = makePlays(this);
    this.#turnTo("duel");
    this.client = this.#newClient();
    byId("stop-trying").onclick = () => this.openFront();
    byId("move-room").onclick = () => showSeatLink(this.ticket);
  }

  // Unlike goHome, this needs no server.
  openFront() {
    this.startAfresh();
    this.ticket?.putAside();
    this.ticket = null;
    this.#turnTo("duel");
    this.#play.showFront();
  }

  // Drops the connection, and gets ready to make another.
  startAfresh() {
    this.#hangUp();
    this.client = this.#newClient();
  }

  // `remark` is the refusal that led here, if any.
  async lookAtRoom(room, remark) {
    showNotice(() => [tr("Finding the room…")]);
    const glimpse = await this.client.send("peek", { room });
    this.#turnTo(glimpse.race ? "race" : "duel");
    this.#play.showRoom(room, glimpse, remark);
  }

  sit(record) {
    suggestBrowser(false);
    showNotice(() => [tr("Joining…"), tr("Taking your seat.")]);
    this.#turnTo(record.kind === "race" ? "race" : "duel");
    this.ticket = new Ticket(record, this.#play.ticketKind);
    this.#seatedPlay ??= this.#play;
    if (this.#seatedPlay === this.#play) this.#play.begin();
    else location.reload();
  }

  // Asks for a new seat, unless another tab has pressed Join meanwhile and has one.
  join(record) {
    const [own] = seatsIn(record.room);
    if (own) this.takeOver(own);
    else this.sit({ ...record, token: newToken() });
  }

  // Forgets a seat that is of no more use.
  dropTicket() {
    this.ticket.forget();
    this.ticket = null;
    this.startAfresh();
  }

  // The server lets the newer of two connections keep a seat, and ours may have waited a while.
  takeOver(record) {
    this.client.start();
    this.sit(withoutClaim(record));
  }

  showWrongAddress(link) {
    const words = () => [
      link.wrongSign ? tr("This link is mistyped") : tr("This link is incomplete"),
      linkFault(link) ??
        tr("It may have been cut short. A room’s link ends in 8 letters and digits."),
    ];
    showNotice(words, { [marked("Type a room code")]: () => this.#typeCode(), ...NEW_ROOM });
  }

  // For a refusal that waiting will not clear.
  showProblem(problem) {
    this.#hangUp();
    if (this.#play.showRefusal?.(problem)) return;
    if (this.ticket && isGone(problem)) return this.#loseSeat(problem);
    let choices = {
      [marked("Try again")]: () => location.reload(),
      [marked("Front page")]: () => this.openFront(),
    };
    if (isGone(problem)) {
      choices = { ...NEW_ROOM, [marked("Type a room code")]: () => this.#typeCode() };
    } else if (problem.error === "replaced" && this.ticket) {
      this.ticket.release();
      choices = { [marked("Play here instead")]: () => this.#takeSeatBack() };
    }
    showNotice(() => explain(problem), choices);
  }

  #turnTo(kind) {
    this.#play = this.#plays[kind];
    document.body.dataset.play = kind;
  }

  #newClient() {
    const feeds = Object.values(this.#plays).flatMap((play) => [...play.feeds]);
    return new Client({
      feeds: new Map(feeds),
      onLink: (up, problem) => {
        showLinkState(up, problem);
        this.#play.setLink(up);
      },
      onEnd: (problem) => this.showProblem(problem),
    });
  }

  #hangUp() {
    keepAwake(false);
    this.#play.stop();
    this.client.stop();
    showLinkState(true);
  }

  #typeCode() {
    this.openFront();
    byId("wanted-room").focus();
  }

  #loseSeat(problem) {
    const { room } = this.ticket;
    const leaving = this.ticket.recall("leaving");
    const wasSeated = this.ticket.recall("phase") !== undefined;
    this.dropTicket();
    if (leaving?.abandon) {
      showNotice(() => [tr("The game has ended"), tr("You have left its room.")], NEW_ROOM);
    } else if (leaving) goHome();
    else if (problem.error === "room_full") this.lookAtRoom(room, problem);
    else if (problem.error === "no_seat" && wasSeated) this.lookAtRoom(room);
    else this.showProblem(problem);
  }

  #takeSeatBack() {
    showNotice(() => [tr("Joining…"), tr("Taking your seat back.")]);
    this.ticket.takeAnew();
    this.client.start();
  }
}
