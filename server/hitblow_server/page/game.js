// The game screen: draws each state that comes back, and leads each press to the part it is for.

import { canEndGame, drawBanner } from "./banner.js";
import { confirmThen, dropNeedlessQuestion } from "./dialogs.js";
import { byId, focus, keepTitle, replay, setText, showScreen } from "./dom.js";
import { Ending } from "./ending.js";
import { Entry } from "./entry.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { marked, tr } from "./language.js";
import { Marks } from "./marks.js";
import { Moves } from "./moves.js";
import { tellNews } from "./news.js";
import { NotesPad } from "./notes.js";
import { onSettingChange } from "./settings.js";
import { play } from "./sounds.js";
import { drawStands } from "./stands.js";
import { Table } from "./table.js";
import * as words from "./words.js";

const FRIEND_IS_BACK = marked("Your friend is back, so the game goes on.");
const HOW_TO_MARK = marked("Press a digit once to rule it out, twice to rule it in.");

export class Game {
  state = null;
  #seat;
  #room;
  #moves;
  #marks;
  #notes;
  #table;
  #ending;
  #entry;
  #keypad = new Keypad((key) => this.#press(key));
  #lostSince = null;

  // `room` has leave({abandon, resign}), moveToDevice() and pasteNewLink().
  constructor(client, seat, room) {
    this.#seat = seat;
    this.#room = room;
    this.#moves = new Moves(client, seat, this);
    this.#ending = new Ending(client, this);
    this.#entry = new Entry(this, this.#moves);
    this.#marks = new Marks(this.#moves, () => this.draw());
    this.#notes = new NotesPad(this.#marks, () => this.#drawStatus());
    this.#table = new Table(this.#marks);
    this.#wireButtons();
    onSettingChange((name) => {
      if (name === "language") this.#entry.hold(this.#entry.typed); // drops a message in the old one
      this.draw();
    });
    listenToKeyboard({
      press: (key) => this.#press(key),
      paste: (text) => this.#moves.closed || this.#entry.paste(text),
      notes: () => this.state.phase === "playing" && this.#notes.toggle(),
    });
  }

  get canRematch() {
    return !this.state.left && !this.state.friend.left;
  }

  update(state) {
    const before = this.state?.game === state.game ? this.state : null;
    const newPhase = state.phase !== before?.phase;
    const arrived = byId("game").hidden;
    const typed = this.#seat.recall("hand").game === state.game ? this.#seat.recall("typed") : "";
    this.state = state;
    const unplayed = this.#moves.update(state);
    if (!before || arrived) this.#begin(typed);
    if (this.#moves.closed) this.#entry.hold("");
    if (newPhase || state.me.toGuess !== before.me.toGuess) this.#entry.turnChanged();
    if (unplayed.length && !this.#moves.closed) this.#entry.handBack(unplayed);
    if (newPhase) this.#notes.close();
    const isBack = before?.friend.awaySince && state.friend.awaySince === null;
    if (isBack && byId("confirm").open && !this.#moves.closed) this.#entry.tell(tr(FRIEND_IS_BACK));
    showScreen("game");
    this.draw();
    dropNeedlessQuestion();
    tellNews(before, state, this.#table.countOutNewRows());
    if (newPhase || arrived) focus(byId(state.phase === "over" ? "verdict" : "field"));
  }

  setLink(up) {
    this.#lostSince = up ? null : (this.#lostSince ?? Date.now());
    this.draw();
  }

  shake() {
    replay(byId("field"), "shake");
    play("refusal");
  }

  // `code` is the number that was refused, if any. A move for an earlier game needs no remark.
  refused(answer, code) {
    if (code) this.#entry.hold(code);
    if (answer.error !== "stale_game") this.#entry.refuse(words.serverMessage(answer));
    this.draw();
  }

  draw() {
    if (!this.state) return;
    const { state } = this;
    const { sending, waiting, closed, wantsSecret } = this.#moves;
    const { digits, typed } = this.#entry;
    const over = state.phase === "over";
    this.#seat.remember("typed", typed);
    this.#drawStatus();
    byId("entry").hidden = over;
    byId("resign").hidden = over || this.#moves.resigning;
    byId("leave-room").hidden = !this.canRematch;
    byId("move-seat").hidden = state.left;
    byId("paste-link").hidden = state.left;
    byId("random").hidden = !wantsSecret;
    byId("open-notes").hidden = state.phase !== "playing";
    this.#keypad.draw(digits, state.rules.digits, this.#marks, wantsSecret, closed);
    this.#notes.draw();
    this.#ending.draw();
    drawBanner(state, this.#lostSince);
    drawStands(state, sending);
    this.#table.draw(state, state.phase === "playing" ? sending || waiting : "");
  }

  #begin(typed) {
    const { digits } = this.state.rules;
    this.#entry.hold(typed.slice(0, digits));
    this.#ending.begin();
    this.#marks.begin();
    this.#notes.begin(digits);
    this.#table.begin(this.state);
  }

  #drawStatus() {
    const { state } = this;
    const { sending, slow, resigning } = this.#moves;
    const { message, refused } = this.#entry;
    const pending =
      (resigning && tr("Resigning…")) ||
      (slow && sending && tr("Sending {code}…", { code: sending }));
    const [headline, advice, tone] = words.status(state, pending, this.#lostSince !== null);
    setText("progress", words.progress(state));
    setText("house-rules", state.phase === "setup" ? words.houseRules(state.rules) : "");
    setText("menu-rules", words.houseRules(state.rules));
    setText("headline", headline);
    setText("advice", this.#notes.isOpen && !state.lastChance ? tr(HOW_TO_MARK) : advice);
    setText("message", message);
    byId("headline").dataset.tone = tone;
    byId("message").dataset.tone = refused ? "coral" : "mint";
    byId("board").classList.toggle("tense", state.lastChance);
    const news = state.friend.rematch ? tr("Your friend wants a rematch") : headline;
    if (!byId("game").hidden) keepTitle(() => words.windowTitle(news, state.me.rows));
  }

  #press(key) {
    if (this.#moves.closed) return;
    const before = this.#entry.digits;
    this.#entry.press(key);
    if (this.#entry.digits !== before) play("tile");
  }

  async #abandon() {
    const answer = await this.#room.leave({ abandon: true });
    if (answer.error === "opponent_present") this.#entry.tell(tr(FRIEND_IS_BACK));
    this.draw();
  }

  #askToEnd() {
    confirmThen(
      tr("End this game?"),
      tr("You win, and your friend will not be able to finish it."),
      tr("End game"),
      () => this.#abandon(),
      () => canEndGame(this.state),
    );
  }

  #askToLeave() {
    const { game, phase } = this.state;
    const over = phase === "over";
    const leave = () => this.#room.leave(over ? {} : { resign: game });
    if (!this.canRematch) return leave();
    if (canEndGame(this.state) && this.#lostSince === null) return this.#askToEnd();
    confirmThen(
      tr("Leave this room?"),
      over
        ? tr("There will be no rematch.")
        : tr("You resign this game, and there will be no rematch."),
      tr("Leave room"),
      leave,
      () => this.state.game === game && (this.state.phase === "over") === over,
    );
  }

  #wireButtons() {
    const inPlay = () => this.state.phase !== "over";
    const resign = () => {
      this.#moves.resign();
      this.draw();
    };
    byId("open-menu").onclick = () => byId("menu").showModal();
    byId("move-seat").onclick = () => this.#room.moveToDevice();
    byId("paste-link").onclick = () => this.#room.pasteNewLink();
    byId("banner-link").onclick = () => this.#room.pasteNewLink();
    byId("leave").onclick = () => this.#askToLeave();
    byId("leave-room").onclick = () => this.#askToLeave();
    byId("resign").onclick = () =>
      confirmThen(
        tr("Resign this game?"),
        tr("Your friend wins this game."),
        tr("Resign"),
        resign,
        inPlay,
      );
    byId("end-game").onclick = () => this.#askToEnd();
  }
}
