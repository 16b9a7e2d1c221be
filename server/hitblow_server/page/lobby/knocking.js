// Asking to be let in to a seat that another token holds, and waiting for the answer.

import { spelt } from "../board/words.js";
import { announce, byId, setText } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { newToken } from "../net/ticket.js";
import { showNotice } from "./cards.js";

// `seat` is {room}, with `racer` in a race. `advice` is marked, and shows while the request waits.
// Once let in, the visitor sits down with `record` and the new token. Otherwise they are back at
// the door.
export function askToBeLetIn(visit, seat, { advice, record }) {
  const lookAfresh = (remark) => {
    visit.startAfresh(); // a request lapses with its connection
    visit.lookAtRoom(seat.room, remark);
  };
  // The token goes into the history before it is sent, so a reload cannot lose the new seat.
  const token = history.state?.asking ?? newToken();
  history.replaceState({ ...history.state, asking: token }, "");
  showNotice(() => [tr("Asking…")]);
  visit.client.knock(
    { ...seat, token },
    {
      onWaiting: (id) => showRequest(id, advice, () => lookAfresh()),
      onAdmitted: () => visit.sit({ ...record, room: seat.room, token }),
      onRefused: lookAfresh,
    },
  );
}

// `id` is shown to whoever decides, too.
function showRequest(id, advice, cancel) {
  const words = () => [tr("Waiting to be let in"), tr(advice)];
  showNotice(words, { [marked("Stop asking")]: cancel });
  const stop = byId("notice-choices").firstChild;
  stop.classList.remove("primary");
  stop.blur(); // or the Enter that sent the request could also press this button
  byId("notice").classList.add("busy");
  setText("notice-code", id);
  announce(spelt(id));
}
