"use strict";

// A link may lead to a row far below the table's headings, so that row shows them above its values.
{
  const labelRow = () => {
    const entry = document.querySelector(".entries > tbody:target");
    const headings = entry?.closest("table")?.rows[0].cells ?? [];
    for (const [index, cell] of [...(entry?.firstElementChild?.children ?? [])].entries()) {
      if (index) cell.setAttribute("data-heading", headings[index].textContent ?? "");
    }
  };
  addEventListener("load", labelRow);
  addEventListener("hashchange", labelRow);
}
