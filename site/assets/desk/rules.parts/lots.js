"use strict";

/** The same lots as those of regelwerk/tournament/lots.py. */
class Lots {
  static RANGE = 2n ** 24n;
  static #PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, index, all) =>
    all.slice(0, index).every((smaller) => number % smaller),
  );
  static #START = Lots.#PRIMES.slice(0, 8).map((prime) => ((Math.sqrt(prime) % 1) * 2 ** 32) | 0);
  static #ADDED = Lots.#PRIMES.map((prime) => ((Math.cbrt(prime) % 1) * 2 ** 32) | 0);
  static #encoder = new TextEncoder();
  static #bytes = new Uint8Array(0);
  static #words = new Int32Array(64);

  /** @param {string | number} seed @param {number} round @param {string[]} names */
  static draw(seed, round, ...names) {
    const [high, low] = Lots.#sha256(Lots.#encoded([seed, round, ...names].join("\n")));
    return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  }

  /** @param {string[]} players @param {string} name @param {string} date */
  static eventSeed(players, name, date) {
    const lots = [...new Set(players)].map((player) => Lots.draw(`${name}\n${date}`, 0, player));
    return String(lots.reduce((sum, lot) => sum + lot, 0n));
  }

  /** @param {string[]} names @param {string | number} seed @param {number} round */
  static shuffled(names, seed, round) {
    const drawn = names.map((name) => ({ name, lot: Lots.draw(seed, round, name) }));
    return drawn.sort((one, other) => Number(one.lot - other.lot)).map(({ name }) => name);
  }

  /** A round takes thousands of lots, and a new buffer for each would cost more than its hash. @param {string} text */
  static #encoded(text) {
    if (Lots.#bytes.length < text.length * 3) Lots.#bytes = new Uint8Array(text.length * 3);
    return Lots.#bytes.subarray(0, Lots.#encoder.encodeInto(text, Lots.#bytes).written);
  }

  /** FIPS 180-4. The browser's own is missing on a club's plain http address. @param {Uint8Array} message */
  static #sha256(message) {
    /** @param {number} word @param {number} bits */
    const turned = (word, bits) => (word >>> bits) | (word << (32 - bits));
    const length = Math.ceil((message.length + 9) / 64) * 16;
    const padded = new Array(length).fill(0);
    for (let at = 0; at <= message.length; at++)
      padded[at >> 2] |= (message[at] ?? 0x80) << (24 - 8 * (at % 4));
    padded[length - 1] = message.length * 8;
    const words = Lots.#words;
    let state = Lots.#START;
    for (let block = 0; block < length; block += 16) {
      let [a, b, c, d, e, f, g, h] = state;
      for (let step = 0; step < 64; step++) {
        if (step < 16) words[step] = padded[block + step];
        else {
          const far = words[step - 15];
          const near = words[step - 2];
          const fromFar = turned(far, 7) ^ turned(far, 18) ^ (far >>> 3);
          const fromNear = turned(near, 17) ^ turned(near, 19) ^ (near >>> 10);
          words[step] = words[step - 16] + fromFar + words[step - 7] + fromNear;
        }
        const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
        const majority = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        const mixed = h + choice + Lots.#ADDED[step] + words[step];
        h = g;
        g = f;
        f = e;
        e = (d + mixed) | 0;
        d = c;
        c = b;
        b = a;
        a = (mixed + majority) | 0;
      }
      const before = state;
      state = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
    }
    return state;
  }
}
