// Reloads a page of `regelwerk serve` when the rules change. The browser keeps the scroll position.
{
  const POLL_MILLISECONDS = 200;
  const shown = document.currentScript?.dataset.version;

  const watch = async () => {
    try {
      const answer = await fetch("/_preview/version");
      if (answer.ok && (await answer.text()) !== shown) {
        location.reload();
        return;
      }
      setTimeout(watch, POLL_MILLISECONDS);
    } catch {
      // The server is stopped, and may be started again.
      setTimeout(watch, 10 * POLL_MILLISECONDS);
    }
  };
  watch();
}
