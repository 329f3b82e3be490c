// A tap on a term shows its definition, which came with the page. Without script the link leads to the glossary.
(() => {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.definition"));

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    if (event.target === dialog || event.target.closest(".definition a")) dialog.close();
    const term = event.target.closest("a[data-term]");
    if (!term || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const key = CSS.escape(term.getAttribute("data-term") ?? "");
    const definition = document.querySelector(`template[data-definition="${key}"]`);
    if (!(definition instanceof HTMLTemplateElement)) return;
    event.preventDefault();
    dialog.firstElementChild?.replaceChildren(definition.content.cloneNode(true));
    dialog.showModal();
  });
})();
