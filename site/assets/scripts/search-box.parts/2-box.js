// The search box in the header. The index is loaded when the box is first used.
(() => {
  const SHOWN = 30;
  const SHOWN_AT_ONCE = 6;
  const TYPING_PAUSE_MILLISECONDS = 200;
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
  const [input, onlyThisBook] = form.querySelectorAll("input");
  const panel = /** @type {HTMLElement} */ (form.querySelector(".search-panel"));
  const [status, scope, list] = /** @type {HTMLCollectionOf<HTMLElement>} */ (panel.children);
  const page = document.documentElement;
  const words = form.dataset;
  const root = words.root ?? "";
  const folders = location.pathname.slice(new URL(`${root}.`, location.href).pathname.length).split("/");
  const book = folders.length > 1 ? folders[0] : "";
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {SearchFinder | undefined} */
  let find;
  /** @type {SearchAnswer | undefined} */
  let answer;
  let pause = 0;

  /** @param {string} name */
  const loadScript = (name) =>
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src: root + name, onload, onerror }),
      );
    });

  async function load() {
    try {
      await Promise.all([loadScript("search-index.js"), loadScript("search-word-forms.js")]);
    } catch {
      loading = undefined;
      status.textContent = words.failed ?? "";
      return;
    }
    const index = /** @type {SearchIndex} */ (window.regelwerkSearchIndex);
    find = searchFinder(index, window.regelwerkWordForms ?? {});
    const title = index.entries.find((entry) => entry.address === `${book}/index.html`)?.book ?? "";
    const books = index.entries.filter((entry) => entry.address.endsWith("/index.html"));
    scope.hidden = !title || books.length < 2;
    scope.children[1].textContent = filled(words.onlyBook, { book: title });
    if (!panel.hidden) show();
  }

  /** @param {string | undefined} wording @param {Record<string, string>} details */
  const filled = (wording = "", details) =>
    wording.replace(/\{(\w+)\}/g, (all, name) => details[name] ?? all);

  function show() {
    loading ??= load();
    panel.hidden = !input.value.trim();
    if (panel.hidden) return;
    if (!find) {
      status.textContent = words.loading ?? "";
      return;
    }
    const found = (answer = find(input.value, { book, onlyThisBook: onlyThisBook.checked }));
    const corrections = found.corrections.map(({ typed, meant }) =>
      filled(words.corrected, { typed, meant }),
    );
    const summary = filled(found.hits.length ? words.count : words.none, {
      count: String(found.hits.length),
    });
    status.textContent = [...corrections, summary].join("\n");
    status.classList.toggle("corrected", corrections.length > 0);
    // Laying out the list takes longer than finding, so what is below the screen waits for a pause.
    list.replaceChildren();
    listHits(SHOWN_AT_ONCE);
    clearTimeout(pause);
    pause = window.setTimeout(listHits, TYPING_PAUSE_MILLISECONDS, SHOWN);
    panel.scrollTop = 0;
  }

  /** @param {number} count how many the list is to have */
  function listHits(count) {
    const found = answer;
    if (!found) return;
    list.append(
      ...found.hits.slice(list.children.length, count).map((hit) => searchHitItem(hit, found, root)),
    );
  }

  /** The results travel in the history's entry, so that Back finds them. @param {object} [search] */
  const remember = (search) => history.replaceState({ ...history.state, search }, "");

  async function restore() {
    const search = history.state?.search;
    input.value = search?.query ?? "";
    panel.hidden = !search;
    if (!search) return;
    onlyThisBook.checked = search.onlyThisBook;
    show();
    await loading;
    listHits(SHOWN);
    panel.scrollTop = search.scrolled;
  }

  function close() {
    panel.hidden = true;
    if (history.state?.search) remember();
  }

  /** @param {HTMLAnchorElement} link */
  function leaveFor(link) {
    const line = answer?.hits[[...list.querySelectorAll("a")].indexOf(link)].line ?? "";
    const matching = line.match(/[\p{L}\p{M}\p{N}]+/gu)?.filter((word) => answer?.matches(word)) ?? [];
    if (link.href === location.href) close();
    else remember({ query: input.value, onlyThisBook: onlyThisBook.checked, scrolled: panel.scrollTop });
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    panel.hidden = true;
    page.classList.remove("searching");
    input.value = "";
    announceSearchArrival({ address: link.href, line, words: matching });
  }

  // A query from before is selected, so that typing starts a fresh one.
  input.addEventListener("mousedown", (event) => {
    if (document.activeElement === input) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
  input.addEventListener("focus", () => {
    if (input.value) input.setSelectionRange(0, input.value.length);
    show();
  });
  // A class, because WebKit goes on scrolling the page with a rule that uses :has(:focus-within).
  for (const type of ["focusin", "keydown", "focusout"]) {
    form.addEventListener(type, () => page.classList.toggle("searching", type !== "focusout"));
  }
  form.addEventListener("input", show);
  form.addEventListener("reset", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (panel.hidden) show();
    else list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.focus({ preventScroll: true });
      close();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (panel.hidden) return show();
      const stops = [input, ...list.querySelectorAll("a")];
      const at = stops.findIndex((stop) => stop === document.activeElement);
      stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
  });
  list.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) leaveFor(link);
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!panel.hidden && !(target instanceof Node && form.contains(target))) close();
    });
  }
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (event.key !== "/" || isTyping) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
  addEventListener("popstate", restore);
  addEventListener("pageshow", () => history.state?.search && restore());
})();
