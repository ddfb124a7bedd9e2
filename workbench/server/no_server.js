// Says what is true when the server is gone. Streamlit would ask about the internet, which nobody needs.
{
  const STATE = "data-test-connection-state";
  const PATIENCE = 2000;
  const isThisComputer = ["127.0.0.1", "localhost"].includes(location.hostname);
  const cause = isThisComputer
    ? "The workbench has stopped. Start it again on this computer."
    : "This page cannot reach the workbench. Check the Wi-Fi, or ask whether it is still running.";

  const notice = Object.assign(document.createElement("p"), { className: "wb-no-server", hidden: true });
  notice.setAttribute("role", "alert");
  notice.textContent = `${cause} Your saved work is safe, and this page will carry on by itself.`;
  document.body.append(notice);

  let timer;
  new MutationObserver(([{ target }]) => {
    if (target.getAttribute(STATE) === "CONNECTED") {
      timer = clearTimeout(timer);
      notice.hidden = true;
    } else if (target.getAttribute(STATE) === "PINGING_SERVER") {
      timer ??= setTimeout(showIfGone, PATIENCE);
    }
  }).observe(document.body, { subtree: true, attributeFilter: [STATE] });

  // A slow device can take this long to connect, so the server is asked first.
  async function showIfGone() {
    const waiting = timer;
    const isThere = await fetch("/_stcore/health", { signal: AbortSignal.timeout(2 * PATIENCE) }).then(
      (answer) => answer.ok,
      () => false,
    );
    if (timer !== waiting) return;
    notice.hidden &&= isThere;
    timer = setTimeout(showIfGone, PATIENCE);
  }
}
