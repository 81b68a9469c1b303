// Keeps one real element over every control, object and text on the canvas, for keyboards and screen readers.
"use strict";

window.createMirror = (signal, actions) => {
  const stage = document.getElementById("stage");
  const canvas = document.getElementById("canvas");
  const mirror = document.getElementById("mirror");
  // By key: the element, and the game's latest description of it.
  const entries = new Map();
  // The elements of each section, as the game last sent them.
  let sections = [];
  let later = 0;
  let latest = null;

  // Null removes it. An unchanged value is left alone, or a screen reader might say it again.
  function setAttribute(element, name, value) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  function create(key, role) {
    const element = document.createElement(role === "button" ? "button" : "p");
    if (role === "image") element.setAttribute("role", "img");
    if (role !== "button") return element;
    element.addEventListener("focus", () => {
      if (element.matches(":focus-visible")) signal("focus", key);
    });
    element.addEventListener("click", (event) => {
      const { action, enabled } = entries.get(key).description;
      if (!enabled) return;
      const byPointer = action && event.detail > 0;
      if (byPointer) keyboardFocus.toGame();
      if (action) actions[action.kind](action);
      signal(byPointer ? "press" : "activate", key);
    });
    return element;
  }

  function place(key, description, box) {
    if (entries.has(key) && entries.get(key).description.role !== description.role) remove(key);
    const before = entries.get(key);
    const element = before?.element ?? create(key, description.role);
    entries.set(key, { element, description, box });
    ["left", "top", "width", "height"].forEach((side, index) => {
      if (box[index] !== before?.box[index]) element.style[side] = `${box[index]}px`;
    });
    if (description !== before?.description) describe(element, description);
  }

  function describe(element, { role, name, enabled, checked, action }) {
    if (element.textContent !== name) element.textContent = name;
    if (role === "image") setAttribute(element, "aria-label", name);
    if (role !== "button") return;
    // Not `disabled`, which would throw keyboard focus off a button that has just been used.
    setAttribute(element, "aria-disabled", !enabled);
    setAttribute(element, "aria-pressed", checked);
    element.classList.toggle("takes-pointer", Boolean(action));
  }

  function remove(key) {
    const { element } = entries.get(key);
    if (element === document.activeElement) keyboardFocus.toGame();
    element.remove();
    entries.delete(key);
  }

  // Moving an element would cost it the focus, so the others are moved around the focused one.
  function arrange(elements) {
    let next = mirror.firstChild;
    for (const element of elements) {
      if (element === next || element === document.activeElement) next = element.nextSibling;
      else mirror.insertBefore(element, next);
    }
  }

  // So that a screen reader says which dialog the focus has just moved into.
  function nameDialog(heading) {
    setAttribute(mirror, "role", heading ? "dialog" : null);
    setAttribute(mirror, "aria-label", heading?.name ?? null);
  }

  // Null stands for what was in that place already.
  function merge(changes, before) {
    const read = ([key, role, name, box, enabled, checked, action]) =>
      ({ key, role, name, box, enabled, checked, action });
    return changes?.map((change, index) => (change ? read(change) : before[index])) ?? before ?? [];
  }

  // WCAG's smallest target. A button that shows less than this of itself counts as scrolled out of view.
  const SLIVER = 24;

  function cut(start, end, low, high, least) {
    if (start < low && end < low + least) return [low, low];
    if (end > high && start > high - least) return [high, high];
    return [Math.max(start, low), Math.min(end, high)];
  }

  // As in games/platform/sections.py. Null for what is out of the mirror.
  function boxOnPage({ role, box: [x, y, w, h] }, [dx, dy], clip, scrolls) {
    let [left, top, right, bottom] = [x + dx, y + dy, x + dx + w, y + dy + h];
    if (clip) {
      const least = scrolls && role === "button" ? SLIVER : 0;
      [left, right] = cut(left, right, clip[0], clip[0] + clip[2], least);
      [top, bottom] = cut(top, bottom, clip[1], clip[1] + clip[3], least);
      if (!(scrolls || role === "button" || (left < right && top < bottom))) return null;
    }
    return [left, top, right - left, bottom - top];
  }

  canvas.addEventListener("mousemove", ({ offsetX, offsetY }) => {
    const over = ({ description: { role, enabled }, box: [x, y, width, height] }) =>
      role === "button" && enabled && offsetX >= x && offsetX < x + width && offsetY >= y && offsetY < y + height;
    stage.classList.toggle("pointing", [...entries.values()].some(over));
  });

  function layOut() {
    const { changes, zoom, inDialog } = latest;
    clearTimeout(later);
    later = 0;
    const shown = new Map();
    changes.forEach(([, ...placing], index) => {
      for (const description of sections[index]) {
        const box = boxOnPage(description, ...placing);
        let { key } = description;
        // The same words may well be shown twice.
        while (shown.has(key)) key += "+";
        if (box) shown.set(key, [description, box.map((length) => Math.round(length * zoom))]);
      }
    });
    [...entries.keys()].filter((key) => !shown.has(key)).forEach(remove);
    for (const [key, [description, box]] of shown) place(key, description, box);
    arrange([...shown.keys()].map((key) => entries.get(key).element));
    nameDialog(inDialog ? [...shown.values()].find(([{ role }]) => role !== "button")?.[0] : null);
  }

  return {
    update(changes, zoom, inDialog) {
      const onlyMoved = changes.length === sections.length && changes.every(([elements]) => !elements?.some(Boolean));
      const before = sections;
      sections = changes.map(([elements], index) => merge(elements, before[index]));
      const same = onlyMoved && sections.every(({ length }, index) => length === before[index].length);
      latest = { changes, zoom, inDialog };
      // What has only moved can wait until the frame has been shown.
      if (same) later ||= setTimeout(layOut);
      else layOut();
    },

    // What it holds is about to be replaced.
    setBusy: (busy) => setAttribute(mirror, "aria-busy", busy || null),

    focus(key) {
      if (entries.has(key)) keyboardFocus.moveTo(entries.get(key).element);
      else keyboardFocus.toGame();
    },
  };
};
