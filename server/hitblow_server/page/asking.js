// A full room, as someone without a seat sees it: asking to be let in, and waiting for the answer.

import { marked, sentences, tr } from "./language.js";
import { showNotice, showRequest } from "./lobby.js";
import { newToken } from "./seat.js";
import { serverMessage } from "./words.js";

// `remark` is a refusal that led here, if any. `choices` are the other ways on.
export function showFullRoom({ canKnock, remark, ask, choices }) {
  const advice = canKnock
    ? marked("If one of its seats is meant for you, the other player can let you in.")
    : marked("If one of its seats is yours, stay here. You can ask for it once it shows as away.");
  const words = () => [
    canKnock ? tr("Is this your game?") : tr("This room is full"),
    sentences(remark ? serverMessage(remark) : tr("This room has two players."), tr(advice)),
  ];
  showNotice(words, canKnock ? { [marked("Ask to be let in")]: ask, ...choices } : choices);
}

// `outcomes` has admitted(token), refused(answer) and cancelled().
export function askToBeLetIn(client, room, outcomes) {
  // Kept before it is sent, so that a reload cannot lose a seat that has just been given.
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
