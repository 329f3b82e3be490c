"use strict";

/** A node of a matching's graph, or an odd ring of blossoms that counts as one. */
class Blossom {
  /** `links[i]` joins a node of `ring[i]` to one of the next. `ring[0]` holds the only node without a mate in it.
   * @param {number[]} nodes @param {Blossom[]} ring @param {[number, number][]} links */
  constructor(nodes, ring = [], links = []) {
    this.nodes = nodes;
    this.ring = ring;
    this.links = links;
    this.potential = 0n;
    /** In the tree that is being grown: 1 at an even distance from its root, -1 at an odd one, else 0. */
    this.parity = 0;
    /** The edge that leads here from the tree, as a node outside and one inside. @type {[number, number] | null} */
    this.entry = null;
  }

  /** The node whose mate lies outside. @returns {number} */
  get base() {
    return this.ring.length ? this.ring[0].base : this.nodes[0];
  }

  /** Shifts the mates round the ring until `node` is the base. @param {number} node @param {number[]} mates */
  rebase(node, mates) {
    if (!this.ring.length) return;
    const at = this.ring.findIndex((part) => part.nodes.includes(node));
    this.ring = [...this.ring.slice(at), ...this.ring.slice(0, at)];
    this.links = [...this.links.slice(at), ...this.links.slice(0, at)];
    this.ring[0].rebase(node, mates);
    for (let index = 1; index < this.ring.length; index += 2) {
      const [one, other] = this.links[index];
      this.ring[index].rebase(one, mates);
      this.ring[index + 1].rebase(other, mates);
      [mates[one], mates[other]] = [other, one];
    }
  }

  /** The parts from the one that holds `node` to the base, by the way with an even number of links.
   * @param {[number, number]} entry ends in that node @returns {{part: Blossom, entry: [number, number]}[]} */
  evenWayToBase(entry) {
    const { ring, links } = this;
    let at = ring.findIndex((part) => part.nodes.includes(entry[1]));
    const [way, isForwards] = [[{ part: ring[at], entry }], at % 2 === 1];
    while (at !== 0) {
      const [one, other] = links[isForwards ? at : at - 1];
      at = (at + (isForwards ? 1 : -1)) % ring.length;
      way.push({ part: ring[at], entry: isForwards ? [one, other] : [other, one] });
    }
    return way;
  }
}
