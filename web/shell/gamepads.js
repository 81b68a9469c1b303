// Reads whatever gamepads the browser shows, in its standard layout.
"use strict";

window.gamepads = (() => {
  const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
  let used = false;
  // Asking is slow, so while there is none it is left for this many frames.
  const PATIENCE = 30;
  let framesToWait = 0;

  function connected() {
    try {
      return navigator.getGamepads().filter(Boolean);
    } catch {
      // An iframe or an insecure page may not ask.
      return [];
    }
  }

  function heldOn({ buttons, axes: [across, down] }) {
    const tilted = { left: across < -0.5, right: across > 0.5, up: down < -0.5, down: down > 0.5 };
    return Object.keys(BUTTONS).filter((name) => tilted[name] || buttons[BUTTONS[name]]?.pressed);
  }

  return {
    get used() {
      return used;
    },

    // The names of the buttons, between spaces.
    held() {
      if (framesToWait-- > 0) return "";
      const pads = connected();
      framesToWait = pads.length ? 0 : PATIENCE;
      const names = pads.flatMap(heldOn).join(" ");
      used ||= Boolean(names);
      return names;
    },
  };
})();
