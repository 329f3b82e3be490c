// Follows a link whose rule has moved, answers for a stamp that no card has, and keeps one's place between editions.
(() => {
  function answerLink() {
    const anchor = location.hash.slice(1);
    const linked = document.querySelector(":target") ?? document.getElementById(anchor);
    const isUnknownStamp = /^stamp-[0-9a-f]{6}$/.test(anchor) && !linked;
    const notice = isUnknownStamp
      ? document.getElementById("_unknown-stamp")
      : linked?.closest(".when-linked");
    for (const one of document.querySelectorAll(".when-linked"))
      one.classList.toggle("is-linked", one === notice);
    notice?.scrollIntoView();

    const ofThePage = document.querySelector(".edition-notice:not(.when-linked)");
    const forward = (notice ?? ofThePage)?.querySelector("a[data-forwards]");
    if (!(forward instanceof HTMLAnchorElement)) return;
    // A game that was shared travels in the address, and so does an anchor that the new page has too.
    const address = new URL(forward.href);
    address.search = location.search;
    if (!notice && !address.hash) address.hash = location.hash;
    location.replace(address);
  }

  function keepAnchor() {
    const link = document.querySelector("a[data-keeps-anchor]");
    if (link instanceof HTMLAnchorElement) link.hash = location.hash;
  }

  for (const step of [answerLink, keepAnchor]) {
    step();
    addEventListener("hashchange", step);
  }
})();
