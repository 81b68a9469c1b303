// The page's half of the shim. Python calls `arcade.call` from games/platform/browser.py, and nothing else.
"use strict";

window.arcade = (() => {
  const stage = document.getElementById("stage");
  const canvas = document.getElementById("canvas");
  const coarsePointer = matchMedia("(pointer: coarse)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const signals = [];
  const signal = (kind, key = "", base64 = "") => signals.push([kind, key, base64]);
  const actions = window.createActions(signal);
  const mirror = window.createMirror(signal, actions);
  const sheet = window.createSheet(actions);
  const storage = window.createStorage(signal);
  const trail = window.createHistory(signal);
  const painter = window.createPainter();
  // Measuring on every frame would make the browser lay out the mirror twice.
  let viewport = measure();
  const remeasure = () => (viewport = measure());
  new ResizeObserver(remeasure).observe(stage);
  for (const preference of [coarsePointer, reducedMotion]) preference.addEventListener("change", remeasure);

  window.shareKeyboard(signal);
  canvas.addEventListener("focus", () => signal("focus"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("touchcancel", () => signal("cancel"));
  addEventListener("blur", () => signal("interrupt"));
  document.addEventListener("visibilitychange", () => document.hidden && signal("interrupt"));

  function measure() {
    const { width, height } = stage.getBoundingClientRect();
    const size = [Math.max(width, 1), Math.max(height, 1), devicePixelRatio];
    return [...size, Boolean(document.fullscreenEnabled), coarsePointer.matches, reducedMotion.matches];
  }

  // The viewport, the route and the gamepads' buttons, as the game last heard them.
  let told = [];

  const functions = {
    // Nothing, if nothing has changed or happened.
    news() {
      trail.heard();
      // No event comes as a window moves to a denser screen.
      if (devicePixelRatio !== viewport[2]) remeasure();
      const [route, held, edits] = [trail.route(), gamepads.held(), sheet.takeEdits()];
      if (held && held !== told[2]) keyboardFocus.claim();
      const isSame = viewport === told[0] && route === told[1] && held === told[2];
      if (isSame && !signals.length && !edits.length) return undefined;
      told = [viewport, route, held];
      return [viewport, route, held, signals.splice(0), edits];
    },
    // Returns whether the door has gone. It stays while the canvas shows other than what the player last chose.
    showing(game) {
      painter.whenPainted(() => {
        if (loading.started || game !== address.gameOf(trail.route())) return;
        trail.start();
        loading.finish();
        door.giveWay(mirror.focus);
      });
      return loading.started;
    },
    surround(title, colours, allowsFullscreen, veil) {
      document.title = document.getElementById("title").textContent = title;
      // The canvas's gradient is drawn between the same stops.
      const stops = colours.length > 1 ? colours : [colours[0], colours[0]];
      document.documentElement.style.setProperty("--backdrop", `linear-gradient(${stops}) ${colours[0]}`);
      document.documentElement.style.setProperty("--veil", veil);
      document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colours[0]);
      if (document.fullscreenElement && !allowsFullscreen) document.exitFullscreen();
    },
    dressMargins(art) {
      const picture = art && `url("data:image/svg+xml,${encodeURIComponent(art)}")`;
      document.documentElement.style.setProperty("--margins", picture);
    },
    go(link) {
      told = [];
      trail.go(link);
    },
    address: () => address.of(""),
    dressSheet: sheet.dress,
    showSheet: sheet.show,
    hideSheet: sheet.hide,
    pagesOpen: trail.pagesOpen,
    hold: painter.hold,
    forget: painter.forget,
    draw: painter.draw,
    resize: painter.resize,
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    storedKeys: storage.keys,
    tabPlayer: storage.tabPlayer,
    keepTabPlayer: storage.keepTabPlayer,
    measureLetters: window.lettering.measure,
    setLetters: window.lettering.set,
    keepStorage: storage.keep,
    play: window.arcadeAudio.play,
    hint: hints.flash,
    licences: () => arcadeBuild.licences ?? "",
    mirror: mirror.update,
    busy: mirror.setBusy,
    focus: mirror.focus,
    // A sheet hides the canvas, and with it the toast that says the same.
    announce: (text) => (sheet.isShown() ? hints.flash(text) : announce(text)),
    report: (details) => reportError(new Error(details)),
    crash: (details) => window.loading.fail("The game ran into a problem. What was saved is safe.", details),
  };

  const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

  return {
    // Takes and returns ASCII JSON, and never throws: the two runtimes agree on nothing more than that.
    call(name, json) {
      let reply;
      try {
        reply = { value: functions[name](...JSON.parse(json)) };
        if (reply.value === undefined) return "{}";
      } catch (error) {
        reply = { error: error.message };
      }
      return JSON.stringify(reply).replace(/[^ -~]/g, escape);
    },
  };
})();
