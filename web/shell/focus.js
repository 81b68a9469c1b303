// Moves the keyboard's focus without taking it from the page around a frame, and says when a frame is without it.
"use strict";

window.keyboardFocus = (() => {
  const canvas = document.getElementById("canvas");
  const isFramed = window.parent !== window;
  const isElsewhere = () => isFramed && !document.hasFocus();
  // What is to have the focus when the player comes back.
  let waiting = null;

  function take(element) {
    waiting = null;
    HTMLElement.prototype.focus.call(element, { preventScroll: true });
  }

  // They may be typing a comment under the game, and their next Space would press a button here.
  function moveTo(element) {
    if (isElsewhere()) waiting = element;
    else take(element);
  }

  // For a gamepad or a screen reader, which can play in a frame that lacks the focus.
  const claim = () => isElsewhere() && window.focus();

  // pygbag's loader calls this whenever the window regains focus or the mouse comes back. That would take a
  // player from their control, or from a field on the page around our frame.
  canvas.focus = () => {};
  canvas.addEventListener("pointerdown", () => take(canvas));

  if (isFramed) {
    const touchOnly = matchMedia("(any-hover: none)");
    const prompt = () => hints.toggle("Click the game to use the keyboard.", isElsewhere() && !touchOnly.matches);
    for (const type of ["focus", "blur", "loading-finished"]) addEventListener(type, prompt);
    addEventListener("focus", () => waiting && take(waiting));
    addEventListener("click", claim, true);
    // Now, as the player has just launched it: by the first frame they may be typing elsewhere.
    // A browser may refuse.
    take(canvas);
  }
  return { moveTo, toGame: () => moveTo(canvas), claim };
})();
