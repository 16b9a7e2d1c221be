// Asking to be let in to a seat that another token holds, and waiting for the answer.

import { spelt } from "../board/words.js";
import { announce, byId, setText } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { newToken } from "../net/ticket.js";
import { showNotice } from "./cards.js";

// `outcomes` has admitted(token), refused(answer) and cancelled().
export function askToBeLetIn(client, room, outcomes) {
  // The token goes into the history before it is sent, so a reload cannot lose the new seat.
  const token = history.state?.asking ?? newToken();
  history.replaceState({ ...history.state, asking: token }, "");
  showNotice(() => [tr("Asking…")]);
  client.knock(
    { room, token },
    {
      onWaiting: (id) => showRequest(id, outcomes.cancelled),
      onAdmitted: () => outcomes.admitted(token),
      onRefused: outcomes.refused,
    },
  );
}

// `id` is shown to the other player too.
function showRequest(id, cancel) {
  const words = () => [
    tr("Waiting to be let in"),
    tr("The other player sees your request with this code. Tell them that it is yours."),
  ];
  showNotice(words, { [marked("Stop asking")]: cancel });
  const stop = byId("notice-choices").firstChild;
  stop.classList.remove("primary");
  stop.blur(); // or the Enter that sent the request could also press this button
  byId("notice").classList.add("busy");
  setText("notice-code", id);
  announce(spelt(id));
}
