// A party race on a racer's phone, from joining it to leaving it.

import { keepAwake } from "../browser/device.js";
import { confirmThen } from "../browser/dialogs.js";
import { byId, openDialog } from "../browser/dom.js";
import { onSettingChange } from "../browser/settings.js";
import { marked, tr } from "../language/language.js";
import { showNotice } from "../lobby/cards.js";
import { goHome } from "../lobby/visit.js";
import { Bar } from "./bar.js";
import { Doorstep, rememberName } from "./doorstep.js";
import { RACE_TICKET } from "./kept.js";
import { tellNews } from "./news.js";
import { Round } from "./round.js";
import { showSidelines } from "./sidelines.js";
import { readState } from "./state.js";

// Refusals after which the visitor is back at the door.
const TURNED_AWAY = ["bad_name", "name_taken", "race_full", "race_locked", "no_seat"];
// The door itself says that a race is full or locked.
const DOOR_IS_SHUT = ["race_full", "race_locked"];

// The kind of play that has a roomful of racers. `Visit` says what it asks of one.
export class Race {
  feeds = new Map([["race", { read: readState, show: (state) => this.#receive(state) }]]);
  ticketKind = RACE_TICKET;
  #visit;
  #doorstep;
  #bar = new Bar();
  #round = null;
  // What is on show, or null while a card is.
  #state = null;
  #isLeaving = false;

  constructor(visit) {
    this.#visit = visit;
    this.#doorstep = new Doorstep(visit);
    byId("leave-race").onclick = () => this.#askToLeave();
    onSettingChange(() => {
      if (this.#state) this.#draw();
    });
  }

  showRoom(room, glimpse, remark) {
    this.#doorstep.show(room, glimpse, remark);
  }

  begin() {
    this.#doorstep.stopWatching();
    this.#visit.client.sit(this.#visit.ticket);
  }

  setLink(up) {
    this.#bar.setLink(up);
  }

  stop() {
    this.#state = null;
    this.#isLeaving = false;
    this.#doorstep.stopWatching();
    this.#bar.stop();
    this.#round?.hungUp();
  }

  // Returns whether the refusal was one that a race has its own way to show.
  showRefusal(problem) {
    const { ticket } = this.#visit;
    if (!ticket) return false;
    if (problem.error === "removed") {
      // The ticket stays, so that a reload says the same and does not offer "Join".
      ticket.remember("phase", "removed");
      showEnd(marked("You are out of this race"), marked("The host has removed you."));
    } else if (problem.error === "room_closed") {
      this.#visit.dropTicket();
      showEnd(marked("This race is over"), marked("The host has closed it. Thanks for playing!"));
    } else if (TURNED_AWAY.includes(problem.error)) {
      this.#visit.dropTicket();
      this.#visit.lookAtRoom(
        ticket.room,
        DOOR_IS_SHUT.includes(problem.error) ? undefined : problem,
      );
    } else return false;
    return true;
  }

  #receive(sent) {
    const { ticket } = this.#visit;
    if (!ticket || this.#isLeaving) return;
    const before = this.#state;
    if (!before) rememberName(sent.you.name);
    ticket.remember("phase", sent.phase);
    if (sent.phase === "playing" && !ticket.recall("firstRound")) {
      ticket.remember("firstRound", sent.roundKey);
    }
    // A latecomer is taught in whichever round they meet first.
    const firstRound = ticket.recall("firstRound") ?? sent.roundKey;
    const state = { ...sent, teaches: sent.round === 1 || firstRound === sent.roundKey };
    this.#state = state;
    keepAwake(true);
    // The clock is running, so nothing may cover the rows.
    if (state.canGuess && !before?.canGuess) openDialog()?.close();
    this.#bar.setClock(state);
    this.#round ??= new Round(this.#visit);
    this.#round.update(state);
    this.#draw();
    tellNews(before, state);
  }

  #draw() {
    this.#bar.draw(this.#state);
    if (this.#state.canGuess) this.#round.show();
    else showSidelines(this.#state);
  }

  #askToLeave() {
    confirmThen({
      question: tr("Leave this race?"),
      consequence: tr("Your points will be gone."),
      label: tr("Leave the race"),
      action: () => this.#leave(),
      stands: () => true,
    });
  }

  async #leave() {
    this.stop();
    this.#isLeaving = true;
    showNotice(() => [tr("Leaving…")]);
    const answer = await this.#visit.client.leave({});
    if (!answer.ok) return this.#visit.showProblem(answer);
    this.#visit.dropTicket();
    location.reload();
  }
}

function showEnd(heading, detail) {
  showNotice(() => [tr(heading), tr(detail)], { [marked("Front page")]: goHome });
}
