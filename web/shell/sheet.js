// Lays a sheet of real controls over the canvas, and tells the game what is done to it.
"use strict";

window.createSheet = (actions) => {
  const [sheet, paper, ...covered] = ["sheet", "paper", "canvas", "mirror"].map((id) => document.getElementById(id));
  const [bar, back, title, body] = ["div", "button", "h2", "div"].map((tag) => document.createElement(tag));
  const edits = [];
  const blocks = window.createBlocks({ edited, pressed });

  function edited(key, text) {
    // Of several in one frame, only the last matters.
    if (edits.at(-1)?.[0] === key) edits.pop();
    edits.push([key, text]);
  }

  // Within the gesture, or the browser would refuse.
  function pressed(key, action) {
    if (action?.kind === "Print") print(action.paper);
    else if (action?.kind === "CopyText") copy(action);
    else if (action) actions[action.kind](action);
    edits.push([key, ""]);
  }

  function print(pages) {
    paper.replaceChildren();
    blocks.fill(paper, [pages]);
    window.print();
  }

  // The newer clipboard API is refused in most iframes.
  function copy(action) {
    const button = document.activeElement;
    const field = [...sheet.querySelectorAll("textarea")].find(({ value }) => value === action.text);
    field?.focus({ preventScroll: true });
    field?.select();
    if (field && document.execCommand("copy")) hints.flash("Copied.");
    else actions.CopyText(action);
    if (!document.querySelector("dialog[open]")) button.focus({ preventScroll: true });
  }

  // scrollIntoView would also scroll the page around a frame.
  function centre(element) {
    const { top, bottom } = element.getBoundingClientRect();
    sheet.scrollTop += (top + bottom - bar.offsetHeight - sheet.clientHeight) / 2;
  }

  function cover(covering) {
    sheet.hidden = !covering;
    for (const element of covered) element.inert = covering;
  }

  bar.className = "bar";
  body.className = "page";
  back.className = "back";
  back.setAttribute("aria-label", "Back");
  back.addEventListener("click", () => pressed("back"));
  bar.append(back, title);
  // These keys may be meant for an input method or a list. Escape leaves a field of one line, as a form may open in it.
  addEventListener("keydown", ({ key, target, isComposing, repeat }) => {
    if (sheet.hidden || isComposing || repeat) return;
    if (key === "Escape" && !target.closest?.("textarea, select, dialog")) pressed("back");
    if (key === "Enter" && target.matches?.("#sheet input")) pressed("enter");
  }, true);

  return {
    isShown: () => !sheet.hidden,
    takeEdits: () => edits.splice(0),

    dress({ font, calm, light, radius, text_scale: scale, ...colours }) {
      const family = `Sheet${font.length}`;
      // With no range, a script that the device lacks would be set in this font's blank, and not be seen at all.
      const descriptors = { weight: 700, unicodeRange: "U+20-FF, U+2013-2026, U+2212" };
      document.fonts.add(new FontFace(family, `url(data:font/ttf;base64,${font})`, descriptors));
      for (const [name, value] of Object.entries({ ...colours, family, scale, radius: `${radius}px` })) {
        sheet.style.setProperty(`--${name}`, value);
      }
      sheet.classList.toggle("calm", calm);
      sheet.classList.toggle("light", light);
    },

    show(heading, changes, focus) {
      const turned = title.textContent !== heading;
      const arriving = sheet.hidden || turned;
      const hadFocus = sheet.contains(document.activeElement);
      if (!sheet.firstChild) sheet.append(bar, body);
      if (turned) title.textContent = heading;
      blocks.fill(body, [changes]);
      blocks.settleFields(body);
      // Or the browser's own Print would give the last paper, after what was on it had changed.
      if (changes) paper.replaceChildren();
      cover(true);
      if (turned) sheet.scrollTop = 0;
      const wanted = focus && [...body.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === focus);
      if (wanted) {
        keyboardFocus.moveTo(wanted);
        centre(wanted);
      } else if (arriving || (hadFocus && !sheet.contains(document.activeElement))) {
        keyboardFocus.moveTo(sheet);
      }
    },

    hide() {
      const hadFocus = sheet.contains(document.activeElement);
      cover(false);
      paper.replaceChildren();
      if (hadFocus) keyboardFocus.toGame();
    },
  };
};
