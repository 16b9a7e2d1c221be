// The game screen: draws each state that comes back, and leads each press to the part it is for.

import { drawBanner } from "./banner.js";
import { confirmThen, dropNeedlessQuestion } from "./dialogs.js";
import { byId, focus, keepTitle, replay, setText, showScreen } from "./dom.js";
import { Ending } from "./ending.js";
import { Entry } from "./entry.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { KnockSheet } from "./knock.js";
import { marked, sentences, tr } from "./language.js";
import { askToLeave } from "./leaving.js";
import { Marks } from "./marks.js";
import { Moves } from "./moves.js";
import { tellNews } from "./news.js";
import { NotesPad } from "./notes.js";
import { changeSetting, onSettingChange, settings } from "./settings.js";
import { play } from "./sounds.js";
import { drawStands } from "./stands.js";
import { isBehind, progressOf } from "./state.js";
import { Table } from "./table.js";
import * as words from "./words.js";

const FRIEND_IS_BACK = marked("Your friend is back, so the game goes on.");
const LET_IN = marked("You were let in, so your number stays face down until the game ends.");
const TAKEN_BACK = marked("Someone was let in to your seat meanwhile. It is yours again.");
const MOVES_LOST = marked("The server lost the latest moves. The game goes on from here.");
const NOTES_REPLACED = marked("The notes made here gave way to the seat’s latest notes.");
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
  #knockSheet;
  #keypad = new Keypad((key) => this.#press(key));
  #lostSince = null;

  // `room` has leave({abandon, resign}) and moveToDevice().
  constructor(client, seat, room) {
    this.#seat = seat;
    this.#room = room;
    this.#moves = new Moves(client, seat, this);
    this.#ending = new Ending(client, this);
    this.#knockSheet = new KnockSheet(client);
    this.#entry = new Entry(this, this.#moves);
    this.#marks = new Marks(this.#moves, () => this.draw());
    this.#notes = new NotesPad(this.#marks, () => this.#drawStatus());
    this.#table = new Table(this.#marks);
    this.#wireButtons();
    onSettingChange((name) => {
      // A message may be in the old language, or name a digit that is now hidden.
      if (name === "language" || name === "ownNumber") this.#entry.hold(this.#entry.typed);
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

  // Whether the number being typed is a secret that the eye hides.
  get masksEntry() {
    return settings.ownNumber === "hidden" && !this.state.me.ready;
  }

  update(state) {
    const seen = this.#seat.recall("seen");
    const movesLost = Boolean(state.caughtUp && seen) && isBehind(state, seen);
    this.#seat.remember("seen", progressOf(state));
    if (movesLost) this.#moves.holdBack();
    const before = this.state?.game === state.game && !movesLost ? this.state : null;
    const handBefore = this.#seat.recall("hand");
    const newPhase = state.phase !== before?.phase;
    const arrived = byId("game").hidden;
    const typed = handBefore.game === state.game ? this.#seat.recall("typed") : "";
    this.state = state;
    const unplayed = this.#moves.update(state);
    if (!before || arrived) this.#begin(typed);
    if (this.#moves.closed) this.#entry.hold("");
    if (newPhase || state.me.toGuess !== before.me.toGuess) this.#entry.dropMessage();
    if (unplayed.length && !this.#moves.closed) this.#entry.handBack(unplayed);
    this.#tellOfSeat({ movesLost, handBefore, arrived });
    this.#knockSheet.update(state.knock);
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
    byId("resign").hidden = over || state.me.solved || this.#moves.resigning;
    byId("leave-room").hidden = state.left;
    byId("move-seat").hidden = state.left;
    byId("random").hidden = !wantsSecret;
    byId("open-notes").hidden = state.phase !== "playing";
    this.#keypad.draw({
      digits,
      length: state.rules.digits,
      marks: this.#marks,
      wantsSecret,
      closed,
      masked: this.masksEntry,
    });
    this.#notes.draw();
    this.#ending.draw();
    drawBanner(state, this.#lostSince);
    drawStands(state, sending);
    this.#table.draw(state, state.me.ready && !over ? sending || waiting : "");
  }

  // Says what has happened to the seat while this page was not looking.
  #tellOfSeat({ movesLost, handBefore, arrived }) {
    const { game, me, takenBack } = this.state;
    const hadNotes = handBefore.arriving && handBefore.game === game && handBefore.notes !== "";
    const news = sentences(
      movesLost && tr(MOVES_LOST),
      takenBack && this.#seat.recall("toldOfTakingBack") !== game && tr(TAKEN_BACK),
      arrived && me.ready && me.secret === null && tr(LET_IN),
      hadNotes && handBefore.notes !== this.#moves.notes && tr(NOTES_REPLACED),
    );
    if (takenBack) this.#seat.remember("toldOfTakingBack", game);
    if (news) this.#entry.tell(sentences(news, !this.#moves.waiting && this.#entry.message));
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
    const code = this.masksEntry ? "●".repeat(sending.length) : sending;
    const pending =
      (resigning && tr("Resigning…")) || (slow && sending && tr("Sending {code}…", { code }));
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

  #wireButtons() {
    const inPlay = () => this.state.phase !== "over" && !this.state.me.solved;
    const exits = { leave: (how) => this.#room.leave(how), abandon: () => this.#abandon() };
    const resign = () => {
      this.#moves.resign();
      this.draw();
    };
    byId("open-menu").onclick = () => byId("menu").showModal();
    byId("move-seat").onclick = () => this.#room.moveToDevice();
    byId("eye").onclick = ({ detail }) => {
      changeSetting("ownNumber", settings.ownNumber === "hidden" ? "shown" : "hidden");
      if (detail > 0) focus(byId("field")); // or the next Enter would show the number again
    };
    for (const id of ["leave", "leave-room", "end-game"]) {
      byId(id).onclick = () => askToLeave(this, exits);
    }
    byId("resign").onclick = () =>
      confirmThen(
        tr("Resign this game?"),
        tr("Your friend wins this game."),
        tr("Resign"),
        resign,
        inPlay,
      );
  }
}
