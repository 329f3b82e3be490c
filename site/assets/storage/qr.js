"use strict";

/** A QR code (ISO/IEC 18004) of bytes. It has the lowest error correction, since a screen has no stains. */
class QrCode {
  /** By version from 1: the number of blocks, and the correction bytes of each. */
  static #BLOCKS = [
    1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15, 16, 17,
    18, 19, 19, 20, 21, 22, 24, 25,
  ];
  static #CORRECTION = [
    7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26, 28, 30,
    30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30,
  ];
  /** A module is flipped where its mask gives 0. @type {((x: number, y: number) => number)[]} */
  static #MASKS = [
    (x, y) => (x + y) % 2,
    (x, y) => y % 2,
    (x) => x % 3,
    (x, y) => (x + y) % 3,
    (x, y) => ((y >> 1) + Math.floor(x / 3)) % 2,
    (x, y) => ((x * y) % 2) + ((x * y) % 3),
    (x, y) => (((x * y) % 2) + ((x * y) % 3)) % 2,
    (x, y) => (((x + y) % 2) + ((x * y) % 3)) % 2,
  ];

  /** Black on white with its margin, or null if the text is too long. @param {string} text */
  static image(text) {
    const rows = QrCode.rows(text);
    if (!rows) return null;
    const side = rows.length + 8;
    const strokes = rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        (run) => `M${run.index + 4} ${y + 4}h${run[0].length}v1h-${run[0].length}z`,
      ),
    );
    const image = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    image.setAttribute("viewBox", `0 0 ${side} ${side}`);
    image.setAttribute("shape-rendering", "crispEdges");
    image.innerHTML = `<path fill="#fff" d="M0 0h${side}v${side}H0z"/><path fill="#000" d="${strokes.join("")}"/>`;
    return image;
  }

  /** Each row as a text in which 1 is dark, or null if the text is too long. @param {string} text */
  static rows(text) {
    const bytes = [...new TextEncoder().encode(text)];
    for (let version = 1; version <= QrCode.#BLOCKS.length; version++) {
      const code = new QrCode(version);
      const bits = code.#bitsFor(bytes);
      if (!bits) continue;
      const masked = QrCode.#MASKS.map((_, mask) => code.#filled(bits, mask));
      const penalties = masked.map(QrCode.#penalty);
      return masked[penalties.indexOf(Math.min(...penalties))];
    }
    return null;
  }

  /** Draws the fixed patterns, and finds the modules that are left for data. @param {number} version */
  constructor(version) {
    this.version = version;
    const size = (this.size = 17 + 4 * version);
    this.modules = Array.from({ length: size }, () => Array(size).fill(null));
    for (const [x, y] of [
      [3, 3],
      [size - 4, 3],
      [3, size - 4],
    ])
      this.#rings(x, y, [1, 1, 0, 1, 0]);
    const gaps = Math.floor(version / 7) + 1;
    const step = version === 32 ? 26 : 2 * Math.ceil((size - 13) / gaps / 2);
    const centres =
      version > 1 ? [6, ...Array.from({ length: gaps }, (_, gap) => size - 7 - gap * step)] : [];
    for (const x of centres) {
      for (const y of centres) if (this.modules[y][x] === null) this.#rings(x, y, [1, 0, 1]);
    }
    for (let at = 8; at < size - 8; at++) this.modules[6][at] = this.modules[at][6] = 1 - (at % 2);
    this.modules[size - 8][8] = 1;
    this.#drawFormat(0);
    const versionBits = QrCode.#withCheckBits(version, 0x1f25, 12);
    for (let bit = 0; version >= 7 && bit < 18; bit++) {
      const [near, far] = [Math.floor(bit / 3), size - 11 + (bit % 3)];
      this.modules[near][far] = this.modules[far][near] = (versionBits >> bit) & 1;
    }

    /** In pairs of columns from the right, up and down by turns. @type {number[][]} */
    this.free = [];
    for (let pair = 0; pair < (size - 1) / 2; pair++) {
      const right = size - 1 - 2 * pair - (size - 1 - 2 * pair <= 6 ? 1 : 0);
      for (let row = 0; row < size; row++) {
        const y = pair % 2 ? row : size - 1 - row;
        for (const x of [right, right - 1]) if (this.modules[y][x] === null) this.free.push([x, y]);
      }
    }
  }

  /** @param {number} centreX @param {number} centreY @param {number[]} colours from the centre outwards */
  #rings(centreX, centreY, colours) {
    const reach = colours.length - 1;
    for (let y = Math.max(0, centreY - reach); y <= Math.min(this.size - 1, centreY + reach); y++) {
      for (let x = Math.max(0, centreX - reach); x <= Math.min(this.size - 1, centreX + reach); x++) {
        this.modules[y][x] = colours[Math.max(Math.abs(x - centreX), Math.abs(y - centreY))];
      }
    }
  }

  /** Names the error correction and the mask, twice. @param {number} mask */
  #drawFormat(mask) {
    const { modules, size } = this;
    const format = QrCode.#withCheckBits(8 | mask, 0x537, 10) ^ 0x5412;
    for (let bit = 0; bit < 15; bit++) {
      const colour = (format >> bit) & 1;
      modules[bit < 6 ? bit : bit < 8 ? bit + 1 : size - 15 + bit][8] = colour;
      modules[8][bit < 8 ? size - 1 - bit : bit === 8 ? 7 : 14 - bit] = colour;
    }
  }

  /** @param {number} value @param {number} divisor @param {number} count */
  static #withCheckBits(value, divisor, count) {
    let rest = value << count;
    for (let shift = 5; shift >= 0; shift--) if (rest >> (count + shift)) rest ^= divisor << shift;
    return (value << count) | rest;
  }

  /** Data and correction as they are placed, or null if this version has no room. @param {number[]} bytes */
  #bitsFor(bytes) {
    const binary = (/** @type {number} */ value, length = 8) => value.toString(2).padStart(length, "0");
    const [count, correction] = [QrCode.#BLOCKS, QrCode.#CORRECTION].map((table) => table[this.version - 1]);
    const room = (this.free.length >> 3) - count * correction;
    const bits = `0100${binary(bytes.length, this.version < 10 ? 8 : 16)}${bytes.map((byte) => binary(byte)).join("")}0000`;
    if (bits.length > room * 8) return null;
    const data = (bits.padEnd(room * 8, "1110110000010001").match(/.{8}/g) ?? []).map((byte) =>
      parseInt(byte, 2),
    );
    const blocks = Array.from({ length: count }, (_, done) =>
      data.splice(0, Math.floor(data.length / (count - done))),
    );
    /** @param {number[][]} lists the longest last */
    const interleaved = (lists) =>
      lists[count - 1].flatMap((_, at) => lists.flatMap((list) => list[at] ?? []));
    const checks = blocks.map((block) => QrCode.#reedSolomon(block, correction));
    return [...interleaved(blocks), ...interleaved(checks)].map((byte) => binary(byte)).join("");
  }

  /** @param {number[]} block @param {number} count */
  static #reedSolomon(block, count) {
    const powers = [1];
    while (powers.length < 255) {
      const doubled = powers[powers.length - 1] * 2;
      powers.push(doubled > 255 ? doubled ^ 0x11d : doubled);
    }
    /** @param {number} left @param {number} right */
    const times = (left, right) =>
      left && right && powers[(powers.indexOf(left) + powers.indexOf(right)) % 255];
    let divisor = [1];
    for (const root of powers.slice(0, count)) {
      divisor = [...divisor, 0].map((factor, at) => factor ^ times(divisor[at - 1] ?? 0, root));
    }
    const rest = [...block, ...Array(count).fill(0)];
    for (let at = 0; at < block.length; at++) {
      const lead = rest[at];
      divisor.forEach((factor, offset) => (rest[at + offset] ^= times(factor, lead)));
    }
    return rest.slice(block.length);
  }

  /** @param {string} bits @param {number} mask */
  #filled(bits, mask) {
    this.#drawFormat(mask);
    this.free.forEach(([x, y], at) => {
      this.modules[y][x] = Number(bits[at] ?? 0) ^ (QrCode.#MASKS[mask](x, y) ? 0 : 1);
    });
    return this.modules.map((row) => row.join(""));
  }

  /** Cameras are confused by long runs, blots, false corner marks and too much of one colour. @param {string[]} rows */
  static #penalty(rows) {
    const columns = rows.map((_, x) => rows.map((row) => row[x]).join(""));
    const lines = [...rows, ...columns].join(" ");
    let penalty = 40 * [...lines.matchAll(/1011101(?=0000)|0000(?=1011101)/g)].length;
    for (const [run] of lines.matchAll(/0{5,}|1{5,}/g)) penalty += run.length - 2;
    for (let y = 1; y < rows.length; y++) {
      for (let x = 1; x < rows.length; x++) {
        const square = rows[y - 1].slice(x - 1, x + 1) + rows[y].slice(x - 1, x + 1);
        if (square === "0000" || square === "1111") penalty += 3;
      }
    }
    const darkShare = rows.join("").replaceAll("0", "").length / rows.length ** 2;
    return penalty + 10 * Math.floor(Math.abs(darkShare - 0.5) * 20);
  }
}
