"use strict";

// Shows only those entries of a catalogue's page that have all the typed words.
for (const box of document.querySelectorAll(".catalogue-filter input")) {
  const field = /** @type {HTMLInputElement} */ (box);
  const catalogue = /** @type {HTMLElement} */ (box.closest(".catalogue"));
  const status = /** @type {HTMLElement} */ (box.nextElementSibling);
  /** @type {{elements: HTMLElement[], words: string}[] | undefined} */
  let entries;

  /** An entry may have both a row and a card. */
  const readEntries = () => {
    const byId = new Map();
    for (const element of catalogue.querySelectorAll("[data-entry], .entries > tbody[id]")) {
      const id = element.getAttribute("data-entry") ?? element.id;
      const entry = byId.get(id) ?? { elements: [], words: "" };
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      let text = "";
      while (texts.nextNode()) text += ` ${texts.currentNode.nodeValue}`;
      byId.set(id, { elements: [...entry.elements, element], words: `${entry.words} ${foldedWords(text)}` });
    }
    return [...byId.values()];
  };

  const filter = () => {
    const wanted = foldedWords(field.value).split(" ");
    let shown = 0;
    for (const { elements, words } of (entries ??= readEntries())) {
      const fits = wanted.every((word) => words.includes(word));
      for (const element of elements) if (element.hidden === fits) element.hidden = !fits;
      shown += Number(fits);
    }
    for (const table of catalogue.querySelectorAll(":scope > .wide")) {
      const rows = table.querySelectorAll(".entries > tbody:not([hidden])").length;
      table.toggleAttribute("hidden", !rows);
      table.classList.toggle("few", rows < 20);
    }
    status.textContent = status.dataset.words?.replace("{shown}", String(shown)) ?? "";
  };
  field.addEventListener("input", filter);
  // A link or a search hit may lead to an entry that the filter hides.
  addEventListener("hashchange", () => {
    const target = document.querySelector(":target");
    if (!target?.closest("[hidden]")) return;
    field.value = "";
    filter();
    target.scrollIntoView();
  });
}
