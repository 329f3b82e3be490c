"use strict";

/** One card of each kind of a deck, copied from the cards on the same page. */
class Draw {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.slots = [.../** @type {NodeListOf<HTMLElement>} */ (section.querySelectorAll(".drawn"))];
    /** @type {{id: string, title: string, scored: boolean}[][]} */
    this.kinds = this.slots.map((slot) => JSON.parse(slot.dataset.cards ?? ""));
    /** @type {string[]} */
    this.drawn = [];
    this.storage = new EntryStorage(section, (state) => this.show(state), EntryLink.mendIds);
    partOf(section, "draw").onclick = () => this.redraw([...this.slots.keys()]);
    partOf(section, "print").onclick = () => {
      document.body.classList.add("printing-draw");
      print();
    };
    // Phones report `afterprint` before they have laid the pages out, so the next touch or key ends it.
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => document.body.classList.remove("printing-draw"));
    }
    this.slots.forEach(
      (slot, kind) => (partOf(slot, "redraw").onclick = () => this.redraw([kind], this.drawn[kind])),
    );
    this.storage.start();
  }

  /** @param {number[]} kinds @param {string} [except] */
  redraw(kinds, except) {
    const cards = kinds.map((kind) => {
      const others = this.kinds[kind].filter(({ id }) => id !== except);
      return others[Math.floor(Math.random() * others.length)];
    });
    const ids = this.kinds.map((_, kind) => cards[kinds.indexOf(kind)]?.id ?? this.drawn[kind]);
    this.storage.replace(() => this.show(ids.join(".")));
    // Here and not in `show`, since a link, a reload or an undo goes on with a game.
    for (const { id } of cards)
      document.getElementById(`calculator-${id}`)?.dispatchEvent(new Event("new-game"));
    partOf(this.section, "news").textContent = cards.map((card) => card.title).join(", ");
  }

  /** A kind without a card stays open, to be drawn. @param {string} state the cards' ids, joined by dots */
  show(state) {
    const wanted = new Set(state ? state.split(".") : []);
    const cards = this.kinds.map((kind) => kind.find(({ id }) => wanted.has(id)));
    const found = cards.flatMap((card) => card?.id ?? []);
    cards.forEach((card, kind) => {
      const slot = this.slots[kind];
      slot.hidden = !found.length;
      partOf(slot, "redraw").hidden = !!card && this.kinds[kind].length < 2;
      partOf(slot, "score").hidden = !card?.scored;
      partOf(slot, "score").setAttribute("href", `#calculator-${card?.id}`);
      partOf(slot, "title").replaceChildren(
        card ? makeElement("a", { href: `#${card.id}` }, card.title) : "–",
      );
      partOf(slot, "body").replaceChildren(card ? Draw.copy(card.id) : "");
    });
    this.drawn = cards.map((card) => card?.id ?? "");
    for (const name of ["share", "qr", "print"]) partOf(this.section, name).hidden = !found.length;
    this.storage.keep(found.join("."));
    return !state || (found.length === cards.length && wanted.size === cards.length);
  }

  /** The copy gets ids of its own: a map cannot borrow patterns from one that is not printed. @param {string} id */
  static copy(id) {
    const copy = /** @type {Element} */ (document.querySelector(`[data-card="${id}"]`)?.cloneNode(true));
    copy.removeAttribute("data-card");
    for (const part of copy.querySelectorAll("*")) {
      if (part.id) part.id = `drawn:${part.id}`;
      if (!(part instanceof SVGElement)) continue;
      for (const attribute of part.attributes) {
        attribute.value = attribute.value.replace(
          attribute.localName === "href" ? /^#/ : /^url\(#/,
          "$&drawn:",
        );
      }
    }
    return copy;
  }
}

addEventListener("DOMContentLoaded", () => {
  for (const section of document.querySelectorAll("section.draw"))
    new Draw(/** @type {HTMLElement} */ (section));
});
