// Rolls the page's dice tables, with the data of regelwerk/render/dice_tables.py.
(() => {
  /** @typedef {{plus: number, dice: [lowest: number, faces: number, times: number][]}} Key */

  /** @param {Key} key */
  const roll = ({ plus, dice }) =>
    dice.reduce(
      (total, [lowest, faces, times]) => total + times * (lowest + Math.floor(Math.random() * faces)),
      plus,
    );

  /** @param {string} tag @param {...(string | Node)} content */
  const element = (tag, ...content) => {
    const made = document.createElement(tag);
    made.append(...content);
    return made;
  };

  /** Beside the button, since the row itself may be out of sight. @param {Element} row */
  const resultsOf = (row) =>
    [...row.querySelectorAll("td:not(.chance)")]
      .filter((cell) => cell.hasChildNodes())
      .map((cell) => {
        const copy = element("span", ...Array.from(cell.cloneNode(true).childNodes));
        for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
        return copy;
      });

  /** @param {HTMLElement} frame */
  function rollTable(frame) {
    /** @type {{keys: Key[], rows: [number, number][][], count: string}} */
    const { keys, rows, count } = JSON.parse(frame.dataset.dice ?? "");
    const rolled = keys.map(roll);
    const index = rows.findIndex(
      (spans) => spans.length && spans.every(([low, high], at) => low <= rolled[at] && rolled[at] <= high),
    );
    const row = frame.querySelector(`tr[data-row="${index < 0 ? rows.length : index}"]`);
    frame.querySelector("tr[aria-current]")?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "true");
    // The count tells a second roll of the same number from a tap that did nothing.
    frame.dataset.rolls = String(Number(frame.dataset.rolls ?? 0) + 1);
    frame
      .querySelector(".roller [role=status]")
      ?.replaceChildren(
        element("b", rolled.join("; ").replaceAll("-", "−")),
        ...(row ? resultsOf(row) : []).flatMap((result, at) => [at ? " · " : " ", result]),
        " ",
        element("small", count.replace("{number}", frame.dataset.rolls)),
      );
  }

  // On the document, because a drawn card is a copy that is made later.
  document.addEventListener("click", ({ target }) => {
    const frame = target instanceof Element && target.closest(".roller button")?.closest(".dice-table");
    if (frame instanceof HTMLElement) rollTable(frame);
  });
})();
