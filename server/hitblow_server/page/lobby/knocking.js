// Asking to be let in to a seat that another token holds, and waiting for the answer.

import { spelt } from "../board/words.js";
import { announce, byId, setText } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { newToken } from "../net/ticket.js";
import { showNotice } from "./cards.js";

// `seat` is {room}, with `racer` in a race. `outcomes` has admitted(token), refused(answer),
// cancelled(), and the marked `advice` to show while waiting.
export function askToBeLetIn(client, seat, outcomes) {
  // The token goes into the history before it is sent, so a reload cannot lose the new seat.
  const token = history.state?.asking ?? newToken();
  history.replaceState({ ...history.state, asking: token }, "");
  showNotice(() => [tr("Asking…")]);
  client.knock(
    { ...seat, token },
    {
      onWaiting: (id) => showRequest(id, outcomes),
      onAdmitted: () => outcomes.admitted(token),
      onRefused: outcomes.refused,
    },
  );
}

// `id` is shown to whoever decides, too.
function showRequest(id, { advice, cancelled }) {
  const words = () => [tr("Waiting to be let in"), tr(advice)];
  showNotice(words, { [marked("Stop asking")]: cancelled });
  const stop = byId("notice-choices").firstChild;
  stop.classList.remove("primary");
  stop.blur(); // or the Enter that sent the request could also press this button
  byId("notice").classList.add("busy");
  setText("notice-code", id);
  announce(spelt(id));
}
