// The search box in the header. The index is loaded when the box is first used.
(() => {
  const SHOWN = 30;
  const EXCERPT = 150;
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const panel = /** @type {HTMLElement} */ (form.querySelector(".search-panel"));
  const [status, list] = panel.children;
  const words = form.dataset;
  /** @type {((query: string) => SearchAnswer) | undefined} */
  let find;
  let loading = false;

  function load() {
    if (loading) return;
    loading = true;
    const script = document.createElement("script");
    script.src = `${words.root}search-index.js`;
    script.onload = () => {
      if (window.regelwerkSearchIndex) find = window.regelwerkFinder(window.regelwerkSearchIndex);
      if (!panel.hidden) show();
    };
    script.onerror = () => {
      loading = false;
      status.textContent = words.failed ?? "";
    };
    document.head.append(script);
  }

  /** @param {string} tag @param {(Node | string)[]} content */
  function element(tag, ...content) {
    const made = document.createElement(tag);
    made.append(...content);
    return made;
  }

  /** @param {string} text @param {SearchAnswer} answer */
  const holdsMatch = (text, answer) => text.split(/[^\p{L}\p{N}]+/u).some(answer.matches);

  /**
   * The stretch around the first word found, or the beginning where the title says enough.
   * @param {SearchEntry} entry @param {SearchAnswer} answer
   */
  function excerpt(entry, answer) {
    const pieces = entry.text.split(/([\p{L}\p{N}]+)/u);
    const named = entry.kind === "term" || holdsMatch(entry.title, answer);
    const start = named ? 0 : Math.max(0, pieces.findIndex(answer.matches) - 10);
    /** @type {(Node | string)[]} */
    const shown = start > 1 ? ["… "] : [];
    let length = 0;
    for (const piece of pieces.slice(start)) {
      if (length > EXCERPT) return [...shown, " …"];
      shown.push(answer.matches(piece) ? element("mark", piece) : piece);
      length += piece.length;
    }
    return shown;
  }

  /** @param {SearchEntry} entry @param {SearchAnswer} answer */
  function result(entry, answer) {
    const place = [entry.book, entry.within, entry.kind === "rule" && entry.number]
      .filter(Boolean)
      .join(" › ");
    const title = element("strong", entry.title);
    const alias = !holdsMatch(entry.title, answer) && entry.names.find((name) => holdsMatch(name, answer));
    if (alias) title.append(" ", element("mark", alias));
    const link = element("a", title, element("small", place), element("span", ...excerpt(entry, answer)));
    link.setAttribute("href", words.root + entry.address);
    return element("li", link);
  }

  function show() {
    load();
    panel.hidden = !input.value.trim();
    if (panel.hidden) return;
    if (!find) {
      status.textContent = words.loading ?? "";
      return;
    }
    const answer = find(input.value);
    const count = answer.entries.length;
    const summary = !count ? words.none : answer.complete ? words.count : words.partial;
    status.textContent = summary?.replace("{count}", String(count)) ?? "";
    list.replaceChildren(...answer.entries.slice(0, SHOWN).map((entry) => result(entry, answer)));
    panel.scrollTop = 0;
  }

  input.addEventListener("focus", show);
  input.addEventListener("input", show);
  form.addEventListener("reset", () => (panel.hidden = true));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (panel.hidden) show();
    else list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.focus();
      panel.hidden = true;
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (panel.hidden) return show();
      const stops = [input, ...list.querySelectorAll("a")];
      const at = stops.findIndex((stop) => stop === document.activeElement);
      stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const chosen = type === "click" && target instanceof Element && target.closest(".search-results a");
      if (chosen) input.blur();
      if (chosen || !(target instanceof Node && form.contains(target))) panel.hidden = true;
    });
  }
  document.addEventListener("keydown", (event) => {
    if (
      event.key !== "/" ||
      (event.target instanceof Element && event.target.closest("input, select, textarea"))
    )
      return;
    event.preventDefault();
    input.select();
    input.focus();
  });
})();
