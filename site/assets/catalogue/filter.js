"use strict";

// Shows only those entries of a catalogue's page that have all the typed words.
for (const box of document.querySelectorAll(".catalogue-filter input")) {
  const field = /** @type {HTMLInputElement} */ (box);
  const catalogue = /** @type {HTMLElement} */ (box.closest(".catalogue"));
  const status = /** @type {HTMLElement} */ (box.nextElementSibling);
  /** @type {{table: HTMLElement, rows: {elements: HTMLElement[], words: string}[]}[] | undefined} */
  let tables;

  /** An entry may have a row, a card or both. Without a table, the cards stand in for one. */
  const readTables = () =>
    [...catalogue.querySelectorAll(".entry-table, .profile-cards:not(.entry-table ~ *)")].map((table) => ({
      table: /** @type {HTMLElement} */ (table),
      rows: [...table.querySelectorAll(".entries > tbody, .deck-card")].map((row) => {
        const id = row.getAttribute("data-entry");
        const elements = id ? [...catalogue.querySelectorAll(`[data-entry="${id}"]`)] : [row];
        const words = foldedWords(elements.map((one) => one.textContent).join(" "));
        return { elements: /** @type {HTMLElement[]} */ (elements), words };
      }),
    }));

  const filter = () => {
    const wanted = foldedWords(field.value).split(" ");
    let shown = 0;
    for (const { table, rows } of (tables ??= readTables())) {
      const before = shown;
      for (const { elements, words } of rows) {
        const fits = wanted.every((word) => words.includes(word));
        for (const element of elements) if (element.hidden === fits) element.hidden = !fits;
        shown += Number(fits);
      }
      table.hidden = shown === before;
      table.style.containIntrinsicBlockSize = `${(shown - before + 1) * 60}px`;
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
