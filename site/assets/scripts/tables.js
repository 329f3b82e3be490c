// A table that has to scroll must be reachable by keyboard. The others would only be in the way.
(() => {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const frame of document.querySelectorAll(".wide")) observer.observe(frame);
})();
