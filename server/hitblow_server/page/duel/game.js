// The game screen: draws each state that comes back, and leads each press to the part it is for.

import { Keypad } from "../board/keypad.js";
import { Marks } from "../board/marks.js";
import { HOW_TO_MARK, NotesPad } from "../board/notes.js";
import { NumberEntry } from "../board/number-entry.js";
import { Rows } from "../board/rows.js";
import { houseRules } from "../board/words.js";
import { confirmThen, dropNeedlessQuestion } from "../browser/dialogs.js";
import {
  byId,
  focus,
  isByPointer,
  keepTitle,
  replay,
  setText,
  showScreen,
} from "../browser/dom.js";
import { listenToKeyboard } from "../browser/keyboard.js";
import { changeSetting, onSettingChange, settings } from "../browser/settings.js";
import { play } from "../browser/sounds.js";
import { marked, sentences, tr } from "../language/language.js";
import { serverMessage } from "../lobby/refusals.js";
import { drawBanner } from "./banner.js";
import { Ending } from "./ending.js";
import { STORED_SEAT } from "./kept.js";
import { KnockSheet } from "./knock.js";
import { askToLeave } from "./leaving.js";
import { Moves } from "./moves.js";
import { tellNews } from "./news.js";
import { drawStands } from "./stands.js";
import { isBehind, progressOf } from "./state.js";
import * as words from "./words.js";

const FRIEND_IS_BACK = marked("Your friend is back, so the game goes on.");
const LET_IN = marked("You were let in, so your number stays face down until the game ends.");
const TAKEN_BACK = marked("Someone was let in to your seat meanwhile. It is yours again.");
const MOVES_LOST = marked("The server lost the latest moves. The game goes on from here.");
const NOTES_REPLACED = marked("The notes made here gave way to the seat’s latest notes.");

// A duel's screen. It holds the board's parts, and is what they call back.
export class Game {
  state = null;
  #ticket;
  #room;
  #moves;
  #marks;
  #notes;
  #rows;
  #ending;
  #entry;
  #knockSheet;
  #keypad = new Keypad((key) => this.#press(key));
  #lostSince = null;

  // `room` has leave({abandon, resign}) and moveToDevice().
  constructor(client, ticket, room) {
    this.#ticket = ticket;
    this.#room = room;
    this.#moves = new Moves(client, ticket, this);
    this.#ending = new Ending(client, this);
    this.#knockSheet = new KnockSheet(client);
    this.#entry = new NumberEntry(this, this.#moves);
    this.#marks = new Marks(this.#moves, () => this.draw());
    this.#notes = new NotesPad(this.#marks, () => this.#drawStatus());
    this.#rows = new Rows(this.#marks);
    this.#wireButtons();
    onSettingChange((name) => {
      // A message may be in the old language, or name a digit that is now hidden.
      if (name === "language" || name === "ownNumber") this.#entry.hold(this.#entry.typed);
      this.draw();
    });
    listenToKeyboard({
      press: (key) => this.#press(key),
      paste: (text) => {
        if (!this.#moves.closed) this.#entry.paste(text);
      },
      notes: () => {
        if (this.state.phase === "playing") this.#notes.toggle();
      },
    });
  }

  get rules() {
    return this.state.rules;
  }

  get ownRows() {
    return this.state.me.rows;
  }

  get canRematch() {
    return !this.state.left && !this.state.friend.left;
  }

  // Whether the number being typed is a secret that the eye hides.
  get masksEntry() {
    return settings.ownNumber === "hidden" && !this.state.me.ready;
  }

  // Shows a state from the server.
  update(state) {
    const seen = this.#ticket.recall("seen");
    const movesLost = Boolean(state.caughtUp && seen) && isBehind(state, seen);
    this.#ticket.remember("seen", progressOf(state));
    if (movesLost) this.#moves.holdBack();
    const followsOn = this.state?.game === state.game && !movesLost;
    const before = followsOn ? this.state : null;
    const seatBefore = this.#ticket.recall(STORED_SEAT);
    const newPhase = state.phase !== before?.phase;
    const arrived = byId("game").hidden;
    const typed = seatBefore.game === state.game ? this.#ticket.recall("typed") : "";

    this.state = state;
    const unplayed = this.#moves.update(state);
    if (!before || arrived) this.#begin(typed);
    if (this.#moves.closed) this.#entry.hold("");
    if (newPhase || state.me.toGuess !== before.me.toGuess) this.#entry.dropMessage();
    if (unplayed.length && !this.#moves.closed)
      this.#entry.handBack(unplayed, { lastChance: state.lastChance });
    this.#tellOfSeat({ movesLost, seatBefore, arrived });
    this.#knockSheet.update(state.knock);
    if (newPhase) this.#notes.close();
    const isBack = before?.friend.awaySince && state.friend.awaySince === null;
    if (isBack && byId("confirm").open && !this.#moves.closed) this.#entry.tell(tr(FRIEND_IS_BACK));

    showScreen("game");
    this.draw();
    dropNeedlessQuestion();
    tellNews(before, state, this.#rows.countOutNewRows());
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
    if (answer.error !== "stale_game") this.#entry.refuse(serverMessage(answer));
    this.draw();
  }

  draw() {
    if (!this.state) return;
    const { state } = this;
    const { sending, closed, wantsSecret } = this.#moves;
    const { digits, typed } = this.#entry;
    const over = state.phase === "over";
    this.#ticket.remember("typed", typed);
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
    this.#rows.draw(this.#rowsView());
  }

  #rowsView() {
    const { phase, rules, me, friend } = this.state;
    const isOn = phase !== "over";
    const unanswered = this.#moves.sending || this.#moves.waiting;
    const own = {
      name: "me",
      colour: "ivory",
      isOwn: true,
      rows: me.rows,
      toGuess: me.toGuess,
      waiting: me.ready && isOn ? unanswered : "",
    };
    const theirs = {
      name: "friend",
      colour: "blue",
      isOwn: false,
      rows: friend.rows,
      toGuess: friend.toGuess,
      waiting: "",
    };
    return { digits: rules.digits, columns: [own, theirs], showsMarks: isOn };
  }

  // Says what has happened to the seat while this page was not looking.
  #tellOfSeat({ movesLost, seatBefore, arrived }) {
    const { game, me, takenBack } = this.state;
    const hadNotes = seatBefore.arriving && seatBefore.game === game && seatBefore.notes !== "";
    const news = sentences(
      movesLost && tr(MOVES_LOST),
      takenBack && this.#ticket.recall("toldOfTakingBack") !== game && tr(TAKEN_BACK),
      arrived && me.ready && me.secret === null && tr(LET_IN),
      hadNotes && seatBefore.notes !== this.#moves.notes && tr(NOTES_REPLACED),
    );
    if (takenBack) this.#ticket.remember("toldOfTakingBack", game);
    if (news) this.#entry.tell(sentences(news, !this.#moves.waiting && this.#entry.message));
  }

  #begin(typed) {
    const { digits } = this.state.rules;
    this.#entry.hold(typed.slice(0, digits));
    this.#ending.begin();
    this.#marks.begin();
    this.#notes.begin(digits);
    this.#rows.begin(this.#rowsView());
  }

  // What the server has yet to confirm, or "" if nothing is worth a remark.
  #pending() {
    const { sending, slow, resigning } = this.#moves;
    if (resigning) return tr("Resigning…");
    if (!slow || !sending) return "";
    const code = this.masksEntry ? "●".repeat(sending.length) : sending;
    return tr("Sending {code}…", { code });
  }

  #drawStatus() {
    const { state } = this;
    const { message, refused } = this.#entry;
    const cutOff = this.#lostSince !== null;
    const { headline, advice, tone } = words.status(state, { pending: this.#pending(), cutOff });
    setText("progress", words.progress(state));
    setText("house-rules", state.phase === "setup" ? houseRules(state.rules) : "");
    setText("menu-rules", houseRules(state.rules));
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
    byId("eye").onclick = (event) => {
      changeSetting("ownNumber", settings.ownNumber === "hidden" ? "shown" : "hidden");
      if (isByPointer(event)) focus(byId("field")); // or the next Enter would show the number again
    };
    for (const id of ["leave", "leave-room", "end-game"]) {
      byId(id).onclick = () => askToLeave(this, exits);
    }
    byId("resign").onclick = () =>
      confirmThen({
        question: tr("Resign this game?"),
        consequence: tr("Your friend wins this game."),
        label: tr("Resign"),
        action: resign,
        stands: inPlay,
      });
  }
}
