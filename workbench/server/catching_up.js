// After a lost connection the server may have forgotten this tab, and would drop its next edit. So the page is
// drawn again, and takes no tap until then. drafts.js puts back what was typed.
{
  const CONNECTION = "data-test-connection-state";
  const CATCHING_UP = "wb-catching-up";
  const EVERY = 100;
  const QUIET = 200;
  const DRAWING_TAKES = 2000; // A run goes on for as long as its simulation, but its controls are drawn first.
  const LONGEST_WAIT = 10_000;
  const socket = window.workbenchSocket;
  let lostAt = 0;
  let timer;

  function holdPageUntilRedrawn(app) {
    const backAt = performance.now();
    let begunAt = Infinity;
    document.body.classList.add(CATCHING_UP);
    clearInterval(timer);
    timer = setInterval(() => {
      const now = performance.now();
      const hasBegun = socket.heardAt > backAt;
      if (hasBegun) begunAt = Math.min(begunAt, now);
      const hasEnded = hasBegun && app.dataset.testScriptState === "notRunning" && now - socket.heardAt > QUIET;
      if (!hasEnded && now - begunAt < DRAWING_TAKES && now - backAt < LONGEST_WAIT) return;
      document.body.classList.remove(CATCHING_UP);
      clearInterval(timer);
    }, EVERY);
  }

  new MutationObserver(([{ target: app }]) => {
    const redraw = window.workbenchTab?.redraw; // From pulse.js, once a page has been drawn.
    if (app.getAttribute(CONNECTION) !== "CONNECTED") {
      lostAt = performance.now();
    } else if (redraw) {
      holdPageUntilRedrawn(app);
      // Streamlit sometimes asks by itself. A second request, with the old values, could pass them off as edits.
      if (socket.askedAt < lostAt) redraw();
    }
  }).observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
}
