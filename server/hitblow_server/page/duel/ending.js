// After a game: the verdict on the board, the series score, a rematch, and looking back.
//
// A rematch and leaving stand in #next, well away from where the keys were, so the rest of a
// number's taps can land only on what is harmless.

import { lookBackList } from "../board/look-back.js";
import { copyFrom } from "../browser/clipboard.js";
import { byId, focus, setText } from "../browser/dom.js";
import { sentences, tr } from "../language/language.js";
import { isHosted } from "../net/hosting.js";
import * as words from "./words.js";

const focusFirstButton = () => focus(byId("next").querySelector("button:not([hidden])"));

// The part of the game screen that shows once a game is over.
export class Ending {
  #client;
  #game;
  // The answer that this player has given and the server has yet to confirm, or null.
  #accepting = null;

  // `game` has state, canRematch, draw() and refused(answer).
  constructor(client, game) {
    this.#client = client;
    this.#game = game;
    byId("rematch").onclick = () => this.#answer(true);
    byId("decline").onclick = () => this.#answer(false);
    byId("withdraw").onclick = () => this.#answer(false);
    byId("look-back").onclick = () => this.#lookBack();
    byId("copy-result").onclick = () => this.#copyResult();
    byId("verdict").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      focusFirstButton();
    };
  }

  begin() {
    this.#accepting = null;
    byId("looking-back").close();
    setText("copied", "");
  }

  draw() {
    const { state, canRematch } = this.#game;
    const { phase, me, friend } = state;
    const focused = document.activeElement;
    byId("ending").hidden = phase !== "over";
    byId("next").hidden = phase !== "over";
    byId("verdict").hidden = phase !== "over";
    if (phase !== "over") return;
    setText("verdict", words.verdict(state));
    byId("verdict").classList.toggle("gold", me.won && state.reason === "solved");
    setText("series", words.seriesScore(state.series));
    setText("rematch-news", this.#news());
    byId("look-back").hidden = me.rows.length === 0;
    byId("rematch").hidden = !canRematch || me.rematch;
    byId("withdraw").hidden = !canRematch || !me.rematch;
    byId("decline").hidden = !canRematch || !friend.rematch;
    byId("leave").hidden = !canRematch && isHosted;
    byId("leave").classList.toggle("primary", !canRematch);
    setText("leave", canRematch ? tr("Leave") : tr("Make a new room"));
    if (focused.hidden && byId("next").contains(focused)) focusFirstButton();
  }

  #lookBack() {
    const { me, rules } = this.#game.state;
    byId("look-back-rows").replaceChildren(lookBackList(me.rows, rules));
    byId("looking-back").showModal();
  }

  async #copyResult() {
    byId("result-text").value = words.resultToShare(this.#game.state);
    const told = await copyFrom(
      byId("result-text"),
      () => tr("Result copied."),
      () => tr("This browser would not copy it."),
    );
    setText("copied", told());
    focus(byId("copy-result"));
  }

  #news() {
    const { state, canRematch } = this.#game;
    const { me, friend } = state;
    const next = isHosted ? tr("To play again, ask them for a new link.") : "";
    if (friend.left) return sentences(tr("Your friend has left the room."), next);
    if (!canRematch) return tr("You have left this room.");
    if (this.#accepting !== null) return tr("Telling your friend…");
    if (me.rematch) return tr("Rematch offered. Waiting for your friend…");
    if (friend.rematch) return tr("Your friend wants a rematch!");
    if (!friend.saidNo) return "";
    return state.offerWithdrawn
      ? tr("Your friend withdrew the offer.")
      : tr("Your friend declined the rematch.");
  }

  async #answer(accept) {
    const { game, version } = this.#game.state;
    this.#accepting = accept;
    this.draw();
    const answer = await this.#client.send("rematch", { game, accept, version });
    this.#accepting = null;
    if (answer.ok) this.draw();
    else this.#game.refused(answer);
  }
}
