// Copying a rule's link, and keeping one's place in the other language.
(() => {
  const notice = /** @type {HTMLElement} */ (document.querySelector(".notice.copied"));
  let timer = 0;

  /** @param {string} address */
  async function copy(address) {
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      return; // The link was followed, so it stands in the address bar.
    }
    notice.hidden = false;
    notice.textContent = notice.dataset.words ?? "";
    clearTimeout(timer);
    timer = window.setTimeout(() => (notice.hidden = true), 2000);
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link) return;
    if (link.matches(".permalink")) copy(link.href.replace(/\?[^#]*/, ""));
    if (link.matches(".md-header .language")) {
      link.search = location.search;
      link.hash = location.hash;
    }
  });
})();
