// The loading screen: progress, a watchdog, and a message with Retry when something goes wrong.
"use strict";

window.loading = (() => {
  const PATIENCE_SECONDS = 30;
  const STALLED = "Loading has stalled. Check your connection, then try again.";

  const cover = document.getElementById("loading");
  const part = (name) => document.getElementById(`loading-${name}`);
  // Counted after decompression, like the bytes that arrive. Content-Length would be the compressed size.
  const expectedBytes = arcadeBuild.bytes;
  const clues = [];
  let receivedBytes = 0;
  let quietSeconds = 0;
  let started = false;

  function show(state, message = "", detail = "") {
    cover.dataset.state = state;
    part("message").textContent = message;
    part("details").hidden = !detail;
    part("details").querySelector("pre").textContent = detail;
    document.getElementById("stage").inert = Boolean(message);
    if (message) keyboardFocus.moveTo(part("retry"));
    dispatchEvent(new Event(`loading-${state}`));
  }

  // Counts ticks, not time: a hidden tab, a sleeping laptop and a busy processor are not stalls.
  const watchdog = setInterval(() => {
    if (document.hidden || cover.dataset.state !== "waiting") return;
    quietSeconds += 1;
    if (quietSeconds >= PATIENCE_SECONDS) show("stalled", STALLED, clues.join("\n\n"));
  }, 1000);

  return {
    get started() {
      return started;
    },

    advance(bytes) {
      receivedBytes += bytes;
      quietSeconds = 0;
      if (cover.dataset.state === "stalled") show("waiting");
      const percent = Math.min(100, Math.floor((100 * receivedBytes) / expectedBytes));
      part("bar").setAttribute("aria-valuenow", percent);
      part("bar").style.setProperty("--percent", percent);
      part("caption").textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
    },

    // Something that may be harmless. It is shown only if the start then stalls.
    suspect(detail) {
      if (!started) clues.push(detail);
    },

    // The first failure stays on show, since later ones tend to follow from it.
    fail(message, detail) {
      if (cover.dataset.state !== "failed") show("failed", message, detail);
    },

    // The first frame is painted, so whatever seemed wrong until now was not fatal.
    finish() {
      if (started) return;
      started = true;
      clearInterval(watchdog);
      show("finished");
    },
  };
})();
