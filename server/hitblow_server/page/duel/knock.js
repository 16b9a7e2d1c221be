// Answering someone who asks to be let in. The banner only says that they are there. Letting them
// in takes a second press, in a sheet that opens at the player's own wish.

import { byId, setText } from "../browser/dom.js";
import { tr } from "../language/language.js";

// The sheet in which a player lets someone in, or does not.
export class KnockSheet {
  #client;
  #knock = null;

  constructor(client) {
    this.#client = client;
    byId("see-knock").onclick = () => this.#open();
  }

  // An open sheet never comes to stand for a different request.
  update(knock) {
    const isSame = knock?.id === this.#knock?.id && knock?.afresh === this.#knock?.afresh;
    if (!isSame) byId("knock").close();
    this.#knock = knock;
  }

  #open() {
    const { id, afresh } = this.#knock;
    const answer = (accept) => this.#client.send("admit", { knock: id, accept });
    const effect = afresh
      ? tr("They take the other seat from whoever has it, and set a new number.")
      : tr("They take your friend’s seat, with its rows and notes. Its number stays face down.");
    setText("knock-id", id);
    setText("knock-effect", effect);
    byId("knock-yes").onclick = () => answer(true);
    byId("knock-no").onclick = () => answer(false);
    byId("knock").showModal();
  }
}
