// Copying a rule's link, and keeping one's place in the other language.
(() => {
  const notice = /** @type {HTMLElement} */ (document.querySelector(".notice.copied"));
  let timer = 0;

  /** @param {string} address */
  async function copy(address) {
    let words = notice.dataset.words;
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      words = notice.dataset.notCopied; // The link was followed, so it stands in the address bar.
    }
    notice.hidden = false;
    notice.textContent = words ?? "";
    clearTimeout(timer);
    timer = window.setTimeout(() => (notice.hidden = true), 3000);
  }

  /** The anchor of what the reader has in front of them. A hash that is no anchor holds entries, and stays. */
  function placeInView() {
    const target = document.querySelector(":target");
    if (location.hash && !target) return location.hash;
    const upperEdge = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top - upperEdge;
    const headings = [...document.querySelectorAll(".page :is(h2, h3, h4, h5, h6, dt)[id]")].filter(
      (heading) => heading.getClientRects().length,
    );
    // The last rules of a page cannot be scrolled to the top.
    const isAtEnd = scrollY + innerHeight > document.documentElement.scrollHeight - 2;
    if (target && topOf(target) > -upperEdge && topOf(target) < innerHeight / (isAtEnd ? 1 : 2))
      return location.hash;
    if (!scrollY) return "";
    const next = headings.find((heading) => topOf(heading) > -upperEdge / 2);
    const read =
      next && topOf(next) < innerHeight / 4 ? next : headings.filter((one) => topOf(one) < 0).at(-1);
    return read ? `#${read.id}` : "";
  }

  for (const link of document.querySelectorAll(".permalink")) {
    link.setAttribute("data-label", notice.dataset.label ?? "");
  }
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link) return;
    if (link.matches(".permalink")) copy(link.href.replace(/\?[^#]*/, ""));
    if (link.matches(".md-header .language")) {
      link.search = location.search;
      link.hash = placeInView();
    }
  });
})();
