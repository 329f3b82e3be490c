// On the page that a hit opens: finds the matching line or table row, marks it and brings it into view.

/** Tells the page that the hit leads to, which may be this one. @type {(arrival: SearchArrival) => void} */
const announceSearchArrival = (() => {
  const KEY = "regelwerk-search-arrival";
  const LINES = "p, li, tr, dd, dl, caption, figcaption, summary, label, h2, h3, h4, h5, h6";
  const WORD = /([\p{L}\p{M}\p{N}]+)/u;
  const LEAST_LIKENESS = 0.3;

  /** @param {string} address */
  const pageOf = (address) => address.replace(/[?#].*/, "").replace(/\.html$/, "");

  /** @param {Element} element */
  function textNodes(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    return nodes;
  }

  /** The first element from `start` on whose words are most like the line's. @param {string} line @param {Element | null} start */
  function elementOf(line, start) {
    const wanted = new Set(splitForSearch(line));
    let [best, bestLikeness] = [/** @type {Element | undefined} */ (undefined), LEAST_LIKENESS];
    for (const element of document.querySelectorAll(`.page :is(${LINES})`)) {
      const isBefore = start && element.compareDocumentPosition(start) === Node.DOCUMENT_POSITION_FOLLOWING;
      if (isBefore || element.closest("[hidden], .when-drawn, nav")) continue;
      const words = new Set(textNodes(element).flatMap((node) => splitForSearch(node.data)));
      const shared = [...words].filter((word) => wanted.has(word)).length;
      const likeness = shared / (words.size + wanted.size - shared);
      if (likeness > bestLikeness) [best, bestLikeness] = [element, likeness];
      if (likeness > 0.9) break;
    }
    return best;
  }

  /** @param {Element} element @param {string[]} words */
  function mark(element, words) {
    element.classList.add("found-line");
    for (const node of textNodes(element)) {
      const pieces = node.data.split(WORD);
      if (!pieces.some((piece) => words.includes(piece))) continue;
      const marked = (/** @type {string} */ textContent) =>
        Object.assign(document.createElement("mark"), { className: "found-word", textContent });
      node.replaceWith(...pieces.map((piece) => (words.includes(piece) ? marked(piece) : piece)));
    }
  }

  /** @param {SearchArrival} arrival */
  function arrive({ address, line, words }) {
    if (pageOf(address) !== pageOf(location.href)) return;
    for (const word of document.querySelectorAll(".found-word")) word.replaceWith(...word.childNodes);
    document.querySelector(".found-line")?.classList.remove("found-line");
    const start = document.getElementById(decodeURIComponent(new URL(address).hash.slice(1)));
    // A ruling's title is not on the page, but ends its anchor.
    const asAnchor = line.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/\p{M}/gu, "");
    const ending = CSS.escape(`-${asAnchor.match(/[a-z0-9]+/g)?.join("-")}`);
    const ruling = document.querySelector(`.page .ruling[id$="${ending}"]`);
    const element = line && (ruling ?? elementOf(line, start));
    if (!element) return;
    mark(element, words);
    for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    // The heading stays in view if the line fits on the screen with it.
    start?.scrollIntoView();
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight * 0.85) element.scrollIntoView({ block: "center" });
  }

  // After the browser's own jump to the anchor.
  addEventListener("pageshow", () => {
    try {
      const announced = sessionStorage.getItem(KEY);
      sessionStorage.removeItem(KEY);
      if (announced) setTimeout(arrive, 0, JSON.parse(announced));
    } catch {
      // Without storage a hit opens at its heading.
    }
  });

  return (arrival) => {
    const staysHere = pageOf(arrival.address) === pageOf(location.href) && arrival.address.includes("#");
    if (staysHere) setTimeout(arrive, 0, arrival);
    try {
      if (!staysHere || location.search) sessionStorage.setItem(KEY, JSON.stringify(arrival));
    } catch {
      // As above.
    }
  };
})();
