// Light or dark. Loaded before the page is drawn, so that it never flashes in the other one.
(() => {
  const root = document.documentElement;
  const KEY = "regelwerk-theme";
  root.classList.remove("no-js");
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen) root.dataset.theme = chosen;
  } catch {
    // Without storage the system decides.
  }

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".theme-button"))) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    try {
      if (theme === system) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
})();
