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

  // A swipe down closes the sheet, unless it scrolls a long definition. It never moves the page behind.
  const SWIPE_PIXELS = 60;
  let swipeStart = NaN;
  dialog.addEventListener(
    "touchstart",
    ({ touches }) => (swipeStart = dialog.scrollTop ? NaN : touches[0].clientY),
    {
      passive: true,
    },
  );
  dialog.addEventListener("touchmove", (event) => {
    if (event.touches.length > 1) return;
    if (dialog.scrollHeight <= dialog.clientHeight && event.cancelable) event.preventDefault();
  });
  dialog.addEventListener("touchend", ({ changedTouches }) => {
    if (changedTouches[0].clientY - swipeStart > SWIPE_PIXELS) dialog.close();
  });
})();
