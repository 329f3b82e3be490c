"use strict";

/** A perfect matching of least cost, by Edmonds' method: from each node without a mate, a tree of edges
 * without slack grows until it meets another such node. Mirrors regelwerk/tournament/matching.py. */
class CheapestMatching {
  /** A cost has several digits, the most important first. Null is no edge.
   * @param {number} count @param {(low: number, high: number) => number[] | null} costOf */
  static of(count, costOf) {
    const nodes = Array.from({ length: count }, (_, node) => node);
    const digits = nodes.map((high) => nodes.slice(0, high).map((low) => costOf(low, high)));
    /** @type {number[]} */
    const highest = [];
    for (const cost of digits.flat())
      cost?.forEach((digit, at) => (highest[at] = Math.max(highest[at] ?? 0, digit)));
    const bases = highest.map((digit) => BigInt(digit * (count >> 1) + 1));
    // Doubled, so that half of a slack is still a whole number.
    const whole = digits.map((row) =>
      row.map((cost) => cost && 2n * cost.reduce((sum, digit, at) => sum * bases[at] + BigInt(digit), 0n)),
    );
    const costs = nodes.map((one) =>
      nodes.map((other) => whole[Math.max(one, other)][Math.min(one, other)] ?? null),
    );
    const matching = new CheapestMatching(costs);
    for (const node of nodes) if (matching.mates[node] < 0) matching.#matchFrom(node);
    return nodes.flatMap((node) => (node < matching.mates[node] ? [[node, matching.mates[node]]] : []));
  }

  /** @param {(bigint | null)[][]} costs */
  constructor(costs) {
    this.costs = costs;
    this.mates = costs.map(() => -1);
    this.potentials = costs.map(() => 0n);
    /** The outermost blossom of each node. */
    this.tops = costs.map((_, node) => new Blossom([node]));
    /** For each node, the even node of another blossom to which it has the least slack, and that slack. */
    this.nearest = costs.map(() => -1);
    this.slacks = costs.map(() => 0n);
  }

  /** @param {number} root */
  #matchFrom(root) {
    const { tops, mates } = this;
    for (const top of tops) Object.assign(top, { parity: 0, entry: null });
    this.nearest.fill(-1);
    this.#addToTree(tops[root], 1, null);
    for (;;) {
      const node = this.#shiftPotentials();
      const [top, from] = [tops[node], this.nearest[node]];
      if (top.parity < 0) this.#expand(top);
      else if (top.parity > 0) this.#shrink(from, node);
      else if (mates[top.base] < 0) return this.#augment(from, node);
      else {
        this.#addToTree(top, -1, [from, node]);
        this.#addToTree(tops[mates[top.base]], 1, [top.base, mates[top.base]]);
      }
    }
  }

  /** As far as they can go. Returns the node whose edge or blossom stops them. */
  #shiftPotentials() {
    const { tops, nearest, slacks, potentials } = this;
    let [stop, shift] = [-1, 0n];
    tops.forEach(({ parity, ring, potential }, node) => {
      if (parity < 0 ? !ring.length : nearest[node] < 0) return;
      const room = parity < 0 ? potential : parity > 0 ? slacks[node] / 2n : slacks[node];
      if (stop < 0 || room < shift) [stop, shift] = [node, room];
    });
    if (shift === 0n) return stop;
    tops.forEach((top, node) => {
      if (top.parity >= 0) slacks[node] -= top.parity ? 2n * shift : shift;
      if (!top.parity) return;
      const change = top.parity > 0 ? shift : -shift;
      potentials[node] += change;
      if (node === top.nodes[0]) top.potential += change;
    });
    return stop;
  }

  /** @param {number} even @param {number} node */
  #consider(even, node) {
    const cost = this.costs[even][node];
    if (cost === null || this.tops[even] === this.tops[node]) return;
    const slack = cost - this.potentials[even] - this.potentials[node];
    if (this.nearest[node] >= 0 && slack >= this.slacks[node]) return;
    this.nearest[node] = even;
    this.slacks[node] = slack;
  }

  /** @param {Blossom} blossom @param {number} parity @param {[number, number] | null} entry */
  #addToTree(blossom, parity, entry, newNodes = blossom.nodes) {
    Object.assign(blossom, { parity, entry });
    if (parity < 0) return;
    for (const even of newNodes)
      for (let node = 0; node < this.tops.length; node++) this.#consider(even, node);
  }

  /** @param {number} node */
  #wayToRoot(node) {
    const way = [this.tops[node]];
    for (let { entry } = way[0]; entry; { entry } = way[way.length - 1]) way.push(this.tops[entry[0]]);
    return way;
  }

  /** An edge between two even nodes closes an odd ring. @param {number} one @param {number} other */
  #shrink(one, other) {
    const { tops, nearest } = this;
    const [left, right] = [this.#wayToRoot(one), this.#wayToRoot(other)];
    const fork = /** @type {Blossom} */ (left.find((top) => right.includes(top)));
    const [down, up] = [left.slice(0, left.indexOf(fork)).reverse(), right.slice(0, right.indexOf(fork))];
    const ring = [fork, ...down, ...up];
    const links = /** @type {[number, number][]} */ ([
      ...down.map((top) => top.entry),
      [one, other],
      ...up.map((top) => top.entry?.slice().reverse()),
    ]);
    const nodes = ring.flatMap((part) => part.nodes);
    const blossom = new Blossom(nodes, ring, links);
    for (const node of nodes) tops[node] = blossom;
    const evenOutside = tops.flatMap((top, node) => (top.parity > 0 ? [node] : []));
    for (const node of nodes.filter((inside) => tops[nearest[inside]] === blossom)) {
      nearest[node] = -1;
      for (const even of evenOutside) this.#consider(even, node);
    }
    const formerlyOdd = ring.flatMap((part) => (part.parity < 0 ? part.nodes : []));
    this.#addToTree(blossom, 1, fork.entry, formerlyOdd);
  }

  /** @param {Blossom} blossom */
  #expand(blossom) {
    for (const part of blossom.ring) {
      Object.assign(part, { parity: 0, entry: null });
      for (const node of part.nodes) this.tops[node] = part;
    }
    const way = blossom.evenWayToBase(/** @type {[number, number]} */ (blossom.entry));
    way.forEach(({ part, entry }, index) => this.#addToTree(part, index % 2 ? 1 : -1, entry));
  }

  /** @param {number} even @param {number} unmatched */
  #augment(even, unmatched) {
    const { tops, mates } = this;
    const entries = this.#wayToRoot(even).flatMap(({ parity, entry }) =>
      parity < 0 && entry ? [entry] : [],
    );
    for (const [one, other] of [[even, unmatched], ...entries]) {
      tops[one].rebase(one, mates);
      tops[other].rebase(other, mates);
      [mates[one], mates[other]] = [other, one];
    }
  }
}
