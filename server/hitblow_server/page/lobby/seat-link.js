// The private link that takes a seat to another device.

import { copyFrom } from "../browser/clipboard.js";
import { byId, setText } from "../browser/dom.js";
import { sentences, tr } from "../language/language.js";
import { whoCanOpen, writeLink } from "../net/links.js";

export function showSeatLink({ room, token }) {
  const link = writeLink({ origin: location.origin, room, token });
  byId("seat-link").value = link;
  setText("moving-text", sentences(tr("This link leads to your own seat."), whoCanOpen(link)));
  byId("copy-seat-link").onclick = async () => {
    const copied = () => tr("Link copied. Open it on your other device.");
    const told = await copyFrom(byId("seat-link"), copied);
    setText("moving-text", told());
  };
  byId("moving").showModal();
}
