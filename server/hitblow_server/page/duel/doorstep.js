// A duel's room as it looks from outside: an invitation, a way back to a seat, or a full room.

import { readRules } from "../board/rules.js";
import { suggestBrowser } from "../browser/device.js";
import { marked, sentences, tr } from "../language/language.js";
import { showNotice } from "../lobby/cards.js";
import { askToBeLetIn } from "../lobby/knocking.js";
import { Lookout } from "../lobby/lookout.js";
import { serverMessage } from "../lobby/refusals.js";
import { NEW_ROOM } from "../lobby/visit.js";
import { NONSENSE } from "../net/socket.js";
import { seatsIn } from "../net/ticket.js";
import { explainRules } from "./help.js";
import { showHostedRoom } from "./invitation.js";

const TELL_THE_PLAYER = marked(
  "The other player sees your request with this code. Tell them that it is yours.",
);

// Offers a visitor who has no ticket yet the ways into a room.
export class Doorstep {
  #visit;
  #lookout;

  constructor(visit) {
    this.#visit = visit;
    this.#lookout = new Lookout(visit);
  }

  // `glimpse` is the answer to a `peek`. `remark` is the refusal that led here, if any.
  show(room, glimpse, remark) {
    if (!glimpse.ok) return this.#visit.showProblem(glimpse);
    const rules = readRules(glimpse.rules);
    if (!rules) return this.#visit.showProblem(NONSENSE);
    explainRules(rules);
    const [own] = seatsIn(room);
    const goBack = () => this.#visit.takeOver(own);
    if (own && glimpse.full) {
      const detail = marked("This browser has a seat in the room.");
      showOffer(standingOf(glimpse), detail, rules, { [marked("Back to my seat")]: goBack });
    } else if (glimpse.left) {
      const detail = marked("One of its players has left, so nobody can join or come back.");
      showNotice(() => [tr("This game is over"), tr(detail)], NEW_ROOM);
    } else if (glimpse.full) {
      const ask = () => this.#askForSeat(room);
      showFullRoom({ canKnock: glimpse.can_knock === true, remark, ask, choices: NEW_ROOM });
      this.#watch(room, glimpse);
    } else if (own && own.kept?.phase !== "joining") {
      const detail = marked("Send this link to your friend. The game starts when they join.");
      showOffer(marked("This is your room"), detail, rules, {
        [marked("Back to my room")]: goBack,
      });
    } else {
      const detail = marked("Each of you hides {length} different digits. Who finds them first?");
      const join = () => this.#visit.join({ room, kept: { phase: "joining" } });
      if (glimpse.own) showHostedRoom(room, rules, join);
      else showOffer(marked("You’re invited to play"), detail, rules, { [marked("Join")]: join });
      suggestBrowser(true);
    }
  }

  stopWatching() {
    this.#lookout.stop();
  }

  #askForSeat(room) {
    this.stopWatching();
    const record = { kept: { phase: "playing" } };
    askToBeLetIn(this.#visit, { room }, { advice: TELL_THE_PLAYER, record });
  }

  #watch(room, shown) {
    this.#lookout.lookSoon(room, (glimpse) => {
      if (JSON.stringify(glimpse) === JSON.stringify(shown)) this.#watch(room, shown);
      else this.show(room, glimpse);
    });
  }
}

function standingOf(glimpse) {
  if (glimpse.left) return marked("One of you has left");
  return glimpse.over ? marked("Your game is over") : marked("Your game is under way");
}

function showOffer(heading, detail, rules, choices) {
  showNotice(() => [tr(heading), tr(detail, { length: rules.digits })], choices, rules);
}

// `remark` is a refusal that led here, if any. `choices` are the other ways on.
function showFullRoom({ canKnock, remark, ask, choices }) {
  const advice = canKnock
    ? marked("If one of its seats is meant for you, the other player can let you in.")
    : marked("If one of its seats is yours, stay here. You can ask for it once it shows as away.");
  const words = () => [
    canKnock ? tr("Is this your game?") : tr("This room is full"),
    sentences(remark ? serverMessage(remark) : tr("This room has two players."), tr(advice)),
  ];
  showNotice(words, canKnock ? { [marked("Ask to be let in")]: ask, ...choices } : choices);
}
