// A race as it looks from outside: a name and "Join", or a way back to a seat that was lost.

import { suggestBrowser } from "../browser/device.js";
import { button, byId, focus, keepDrawn, keepText, keepTitle } from "../browser/dom.js";
import { load, save } from "../browser/storage.js";
import { marked, tr } from "../language/language.js";
import { showCard } from "../lobby/cards.js";
import { askToBeLetIn } from "../lobby/knocking.js";
import { Lookout } from "../lobby/lookout.js";
import { serverMessage } from "../lobby/refusals.js";
import { NONSENSE } from "../net/socket.js";
import { seatsIn } from "../net/ticket.js";
import { badgePicture, nameTag } from "./badge.js";
import { suggestName } from "./names.js";
import { isRacer } from "./state.js";

const PARADE = [55, 74, 20, 76, 13, 69, 98];
const NAME_FAULTS = ["bad_name", "name_taken"];
const STORED_NAME = "racerName";
const TELL_THE_HOST = marked("The host sees your request with this code. Tell them it is yours.");

// Offers a visitor who has no ticket yet the ways into a race.
export class Doorstep {
  #visit;
  #room;
  #lookout;
  // The name in the field while the visitor has not changed it.
  #suggestion = "";

  constructor(visit) {
    this.#visit = visit;
    this.#lookout = new Lookout(visit);
    byId("parade").replaceChildren(...PARADE.map(badgePicture));
    byId("race-form").onsubmit = (event) => {
      event.preventDefault();
      this.#join();
    };
    byId("racer-name").oninput = () => keepText("name-problem", () => "");
    byId("another-name").onclick = () => {
      this.#suggest();
      keepText("name-problem", () => "");
    };
  }

  // `glimpse` is the answer to a `peek`. `remark` is the refusal that led here, if any.
  show(room, glimpse, remark) {
    const [own] = seatsIn(room);
    if (own) return this.#visit.takeOver(own);
    this.#room = room;
    const field = byId("racer-name");
    if (!field.value) field.value = String(load(STORED_NAME) ?? "");
    const suggestionIsTaken = remark?.error === "name_taken" && field.value === this.#suggestion;
    // A name that the visitor did not choose follows their language.
    keepDrawn("suggestion", () => {
      if (!field.value || field.value === this.#suggestion) this.#suggest();
    });
    const nameIsAtFault = NAME_FAULTS.includes(remark?.error);
    const reason = () =>
      suggestionIsTaken ? tr("That name was taken, so here is another.") : serverMessage(remark);
    keepText("name-problem", () => (nameIsAtFault ? reason() : ""));
    keepText("seat-problem", () => (remark && !nameIsAtFault ? reason() : ""));
    showCard("race-door");
    suggestBrowser(true);
    this.#draw(glimpse);
    if (nameIsAtFault) focus(field);
  }

  stopWatching() {
    this.#lookout.stop();
  }

  #suggest() {
    this.#suggestion = suggestName();
    byId("racer-name").value = this.#suggestion;
  }

  #draw(glimpse) {
    if (!glimpse.ok) return this.#visit.showProblem(glimpse);
    const { away, locked, full } = glimpse;
    if (!Array.isArray(away) || !away.every(isRacer)) return this.#visit.showProblem(NONSENSE);
    keepText("race-door-title", () => headingOf(glimpse));
    keepText("race-door-text", () => detailOf(glimpse));
    keepTitle(() => headingOf(glimpse));
    byId("race-form").hidden = locked || full;
    byId("away").hidden = away.length === 0;
    this.#drawAway(away);
    this.#lookout.lookSoon(this.#room, (later) => this.#draw(later));
  }

  // Buttons that were made anew would lose the focus, and a press that is on its way.
  #drawAway(away) {
    const list = byId("away-racers");
    const contents = JSON.stringify(away);
    if (list.dataset.contents === contents) return;
    list.dataset.contents = contents;
    const choices = away.map(({ id, name, badge }) => {
      const choice = button("", badgePicture(badge), () => this.#askForSeat(id));
      choice.append(nameTag(name));
      return choice;
    });
    list.replaceChildren(...choices);
  }

  #join() {
    const name = byId("racer-name").value.trim();
    this.#visit.join({ kind: "race", room: this.#room, kept: { name } });
  }

  #askForSeat(racer) {
    this.stopWatching();
    const seat = { room: this.#room, racer };
    askToBeLetIn(this.#visit, seat, { advice: TELL_THE_HOST, record: { kind: "race" } });
  }
}

// The next race's field starts with the name that this one accepted.
export const rememberName = (name) => save(STORED_NAME, name);

function headingOf({ locked, full }) {
  if (locked) return tr("This race is locked");
  return full ? tr("This race is full") : tr("Join the race");
}

function detailOf({ locked, full, phase, racers }) {
  if (locked) return tr("The host has stopped others from joining. Ask them to open it again.");
  if (full) return tr("It has {count} racers, which is all that a race holds.", { count: racers });
  if (phase === "lobby") return tr("Your name goes on the big screen.");
  if (phase === "podium") return tr("This race has just ended. Join now for the next one.");
  return tr("It has started, but you can still jump in.");
}
