// Looking at a room again, for a visitor who waits at its door.

// A lost connection keeps its seat until it times out, and a race may open its door again.
const LOOK_AGAIN_MS = 3000;

// Has at most one look on its way.
export class Lookout {
  #visit;
  #nextLook = null;

  constructor(visit) {
    this.#visit = visit;
  }

  // `onGlimpse` gets the answer to a `peek`, unless the visitor has gone on meanwhile.
  lookSoon(room, onGlimpse) {
    this.stop();
    const look = setTimeout(async () => {
      const glimpse = await this.#visit.client.send("peek", { room });
      if (this.#nextLook === look) onGlimpse(glimpse);
    }, LOOK_AGAIN_MS);
    this.#nextLook = look;
  }

  stop() {
    clearTimeout(this.#nextLook);
    this.#nextLook = null;
  }
}
