// The game screen: sends this player's moves, and draws each state that comes back.

import { drawBanner } from "./banner.js";
import { Board, POSES } from "./board.js";
import { celebrate } from "./confetti.js";
import { confirmThen } from "./dialogs.js";
import { announce, byId, focus, make, replay, setText, showScreen } from "./dom.js";
import { Entry } from "./entry.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { Notes } from "./notes.js";
import { changeSetting, onSettingChange, settings } from "./settings.js";
import { drawTable } from "./table.js";
import * as words from "./words.js";

// Most moves are answered at once, and saying "Sending" for those would only flicker.
const SLOW_MS = 400;

export class Game {
  state = null;
  #client;
  #leave;
  #left = false;
  #linkUp = true;
  #sending = "";
  #slow = false;
  #declined = false;
  #entry = new Entry(this);
  #keypad = new Keypad((key) => this.#press(key));
  #board = new Board(byId("board"), (key) => this.#press(key));
  #notes;

  // `leave` gives up the seat, and resolves to the server's answer.
  constructor(client, seat, leave) {
    this.#client = client;
    this.#leave = leave;
    this.#notes = new Notes(seat, () => this.draw());
    this.#wireButtons();
    onSettingChange(() => this.draw());
    listenToKeyboard({
      press: (key) => this.#press(key),
      paste: (text) => this.state.phase === "over" || this.#entry.paste(text),
      notes: () => this.#notes.open(),
      view: () => changeSetting("view", settings.view === "angled" ? "top-down" : "angled"),
    });
  }

  get wantsSecret() {
    return this.state.phase === "setup" && !this.state.me.ready && !this.#sending;
  }

  get wantsGuess() {
    return this.state.me.toGuess && !this.#sending;
  }

  get canRematch() {
    return !this.#left && !this.state.friend.left;
  }

  update(state) {
    const before = this.state?.game === state.game ? this.state : null;
    const ended = state.phase === "over" && before?.phase !== "over";
    const arrived = byId("game").hidden;
    this.state = state;
    if (!before) this.#notes.begin(state.game, state.rules.digits);
    if (!before || ended) {
      this.#entry.hold("");
      this.#sending = "";
      this.#declined = false;
      byId("confirm").close();
      byId("notes").close();
    } else {
      const { me } = state;
      if (me.ready !== before.me.ready || me.rows.length !== before.me.rows.length) {
        this.#sending = "";
      }
      this.#declined ||= before.me.rematch && !me.rematch;
    }
    if (this.wantsGuess) this.#entry.turnCame();
    showScreen("game");
    this.draw();
    this.#tell(before);
    if (!before || ended || arrived) {
      focus(byId(state.phase === "over" ? "rematch" : "field"));
      scrollTo(0, 0); // on a phone, Resign lies below the board
    }
    if (before && ended && state.me.won && state.reason === "solved") celebrate(byId("stage"));
  }

  setLink(up) {
    this.#linkUp = up;
    if (this.state) drawBanner(this.state, up, this.#left);
  }

  async play(code) {
    const { game, me } = this.state;
    const move = this.wantsSecret
      ? ["secret", { game, code }]
      : ["guess", { game, n: me.rows.length + 1, code }];
    this.#sending = code;
    this.#slow = false;
    const timer = setTimeout(() => {
      this.#slow = true;
      this.draw();
    }, SLOW_MS);
    const answer = await this.#client.send(...move);
    clearTimeout(timer);
    if (answer.ok || this.#sending !== code) return;
    this.#sending = "";
    this.#entry.hold(code);
    this.#report(answer);
  }

  shake() {
    replay(byId("field"), "shake");
  }

  draw() {
    if (!this.state) return;
    const { state, wantsSecret } = this;
    const over = state.phase === "over";
    const [headline, advice, tone] = words.status(state, this.#slow && this.#sending);
    const { digits, message, refused } = this.#entry;
    setText("progress", words.progress(state));
    setText("house-rules", words.houseRules(state.rules));
    setText("headline", headline);
    setText("advice", advice);
    setText("message", message);
    byId("headline").dataset.tone = tone;
    byId("message").dataset.tone = refused ? "coral" : "mint";
    byId("entry").hidden = over;
    byId("resign").hidden = over;
    byId("ending").hidden = !over;
    if (!byId("game").hidden) document.title = words.windowTitle(headline, state.me.rows);
    for (const view of Object.keys(POSES)) {
      byId(view).setAttribute("aria-pressed", view === settings.view);
    }
    this.#keypad.draw(digits, state.rules.digits, this.#notes, wantsSecret);
    this.#board.draw(this.#scene(), POSES[settings.view]);
    drawTable(state);
    drawBanner(state, this.#linkUp, this.#left);
    if (over) this.#drawEnding();
  }

  #scene() {
    const { phase, rules, me, friend } = this.state;
    const typed = this.#entry.digits;
    const shown = this.#sending || typed;
    const mine = {
      name: "You",
      colour: "ivory",
      rows: me.rows,
      secret: friend.secret ?? (friend.ready ? null : ""),
      draft: phase === "playing" ? shown : "",
      active: me.toGuess,
    };
    const theirs = {
      name: "Friend",
      colour: "blue",
      rows: friend.rows,
      secret: me.secret ?? shown,
      draft: "",
      active: friend.toGuess,
    };
    return { digits: rules.digits, typed, columns: [mine, theirs] };
  }

  #drawEnding() {
    const { me, friend } = this.state;
    const gone = !this.canRematch;
    for (const [id, secret] of [
      ["their-secret", friend.secret],
      ["my-secret", me.secret],
    ]) {
      const tiles = [...(secret ?? "")].map((digit) => make("span", "cell filled", digit));
      byId(id).replaceChildren(...(secret ? tiles : ["Never set"]));
    }
    const declined = this.#declined ? "Your friend declined the rematch." : "";
    setText("rematch-news", words.rematchNews(this.state, this.#left) || declined);
    byId("rematch").hidden = gone;
    byId("rematch").setAttribute("aria-disabled", me.rematch);
    byId("decline").hidden = gone || !friend.rematch;
    byId("leave").classList.toggle("primary", gone);
    setText("leave", gone ? "Make a new room" : "Leave");
  }

  // Says what has changed, for a screen reader.
  #tell(before) {
    const { state } = this;
    const added = (side, who) =>
      state[side].rows
        .slice(before?.[side].rows.length ?? -1)
        .map((row) => `${who} guessed ${words.spokenRow(row)}.`);
    const news = [...added("me", "You"), ...added("friend", "Your friend")];
    const [headline, advice] = words.status(state, "");
    if (!before || headline !== words.status(before, "")[0]) {
      news.push(
        state.phase === "playing" && !state.lastChance ? headline : `${headline} ${advice}`,
      );
      replay(byId("headline"), "fresh");
    }
    if (news.length) announce(news.join(" "));
  }

  #press(key) {
    if (this.state.phase !== "over") this.#entry.press(key);
  }

  // A move for a game that has since been replaced needs no remark.
  #report(answer) {
    if (!answer.ok && answer.error !== "stale_game")
      this.#entry.refuse(words.serverMessage(answer));
    this.draw();
  }

  async #command(name, fields) {
    this.#report(await this.#client.send(name, { game: this.state.game, ...fields }));
  }

  async #abandon() {
    const answer = await this.#leave();
    this.#left = answer.ok;
    this.#report(answer);
  }

  #wireButtons() {
    for (const view of Object.keys(POSES)) byId(view).onclick = () => changeSetting("view", view);
    byId("open-notes").onclick = () => this.#notes.open();
    byId("rematch").onclick = () => this.#command("rematch", { accept: true });
    byId("decline").onclick = () => this.#command("rematch", { accept: false });
    byId("resign").onclick = () =>
      confirmThen(
        "Resign this game?",
        "Your friend wins, and both numbers are shown.",
        "Resign",
        () => this.#command("resign"),
      );
    byId("end-game").onclick = () =>
      confirmThen("End this game?", "Your friend will not be able to finish it.", "End game", () =>
        this.#abandon(),
      );
  }
}
