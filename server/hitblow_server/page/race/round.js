// The screen on which a racer guesses: the given rows, their own, the keypad and the notes.

import { Keypad } from "../board/keypad.js";
import { Marks } from "../board/marks.js";
import { HOW_TO_MARK, NotesPad } from "../board/notes.js";
import { NumberEntry } from "../board/number-entry.js";
import { Rows } from "../board/rows.js";
import { byId, focus, keepTitle, make, replay, setText, showScreen } from "../browser/dom.js";
import { listenToKeyboard } from "../browser/keyboard.js";
import { onSettingChange } from "../browser/settings.js";
import { play } from "../browser/sounds.js";
import { tr } from "../language/language.js";
import { serverMessage } from "../lobby/refusals.js";
import { Guesses } from "./guesses.js";
import * as words from "./words.js";

// It holds the board's parts, and is what they call back.
export class Round {
  masksEntry = false;
  #visit;
  #state = null;
  #guesses;
  #entry;
  #marks;
  #notes;
  #rows;
  #keypad = new Keypad((key) => this.#press(key));

  constructor(visit) {
    this.#visit = visit;
    this.#guesses = new Guesses(visit, (answer, code) => this.#refused(answer, code));
    this.#entry = new NumberEntry(this, this.#guesses);
    this.#marks = new Marks(this.#guesses, () => this.draw());
    this.#notes = new NotesPad(this.#marks, () => this.#drawAdvice());
    this.#rows = new Rows(this.#marks);
    byId("random").hidden = true;
    // A message may be in the old language.
    onSettingChange(() => {
      this.#entry.dropMessage();
      setText("message", "");
    });
    listenToKeyboard({
      press: (key) => this.#press(key),
      paste: (text) => {
        if (!this.#closed) this.#entry.paste(text);
      },
      notes: () => this.#notes.toggle(),
    });
  }

  get rules() {
    return this.#state.rules;
  }

  get ownRows() {
    return this.#state.rows;
  }

  // Takes in a state from the server, whether or not this screen is on show.
  update(state) {
    const carriesOn = this.#state?.canGuess && this.#state.roundKey === state.roundKey;
    this.#state = state;
    this.#guesses.update(state);
    if (state.canGuess && !carriesOn) this.#begin();
  }

  show() {
    const arrives = byId("game").hidden;
    showScreen("game");
    keepTitle(() => words.roundName(this.#state));
    this.draw();
    this.#rows.countOutNewRows();
    if (arrives) focus(byId("field"));
  }

  hungUp() {
    this.#state = null;
    this.#guesses.hungUp();
  }

  shake() {
    replay(byId("field"), "shake");
    play("refusal");
  }

  draw() {
    if (!this.#state?.canGuess) return;
    this.#visit.ticket.remember("typed", this.#entry.typed);
    this.#drawAdvice();
    setText("goal", words.goal(this.#state));
    this.#keypad.draw({
      digits: this.#entry.digits,
      length: this.rules.digits,
      marks: this.#marks,
      wantsSecret: false,
      closed: this.#closed,
      masked: false,
    });
    this.#notes.draw();
    this.#rows.draw(this.#rowsView());
  }

  // Why no number can be entered now, or "" if one can.
  get #closed() {
    return this.#guesses.left > 0 ? "" : tr("No guesses left");
  }

  #begin() {
    const { digits, teaches } = this.#state;
    const faceDown = Array.from({ length: digits }, () => make("span", "flat hidden-digit", "?"));
    byId("race-secret").replaceChildren(...faceDown);
    byId("board").classList.toggle("teaching", teaches);
    this.#entry.hold(this.#visit.ticket.recall("typed").slice(0, digits));
    this.#marks.begin();
    this.#notes.close();
    this.#notes.begin(digits);
    this.#rows.begin(this.#rowsView());
  }

  #rowsView() {
    const { digits, rows, you, guess_limit, teaches } = this.#state;
    const column = {
      name: "me",
      colour: "ivory",
      isOwn: true,
      rows,
      toGuess: true,
      waiting: this.#guesses.sending,
      caption: teaches ? words.rowInWords : undefined,
    };
    return { digits, columns: [column], showsMarks: true, lines: you.given.length + guess_limit };
  }

  #drawAdvice() {
    const { message, refused } = this.#entry;
    setText("advice", this.#notes.isOpen ? tr(HOW_TO_MARK) : words.advice(this.#state));
    setText("message", message);
    byId("message").dataset.tone = refused ? "coral" : "mint";
  }

  #press(key) {
    if (this.#closed) return;
    const before = this.#entry.digits;
    this.#entry.press(key);
    if (this.#entry.digits !== before) play("tile");
  }

  #refused(answer, code) {
    this.#entry.hold(this.#entry.typed || code);
    this.#entry.refuse(serverMessage(answer));
    this.draw();
  }
}
