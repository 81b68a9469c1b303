// Carries out the game's draw list on the canvas, repainting only the patches that differ from the last frame.
// games/engine/paint/painter.py does the same with pygame, and a test holds the two to the same picture.
"use strict";

window.createPainter = () => {
  const { area, sheavesOf, patchesBetween } = window.stamping;
  const { repaint } = window;
  const canvas = document.getElementById("canvas");
  const onCanvas = canvas.getContext("2d");
  const underlay = window.createUnderlay();
  const pictures = { held: new Map(), arrivals: 0 };
  const lists = new Map();
  // What is on the canvas.
  let sheaves = [];
  let shownRoot = null;
  let shownWidth = 0;
  let wiped = true;

  // Pictures take a moment to unpack. Whatever is asked for meanwhile waits its turn.
  let queue = Promise.resolve();
  let waiting = 0;

  function inTurn(step, unpacking) {
    if (!waiting && !unpacking) return step();
    waiting += 1;
    const failed = (error) => loading.fail("The game could not draw its picture. What was saved is safe.", error);
    queue = queue.then(() => unpacking).then(step).catch(failed).finally(() => (waiting -= 1));
  }

  const whole = () => area(0, 0, canvas.width, canvas.height);

  function stampAll(root, zoom) {
    sheaves = sheavesOf(root, { x: 0, y: 0, zoom, opacity: 1, clip: whole() }, pictures);
  }

  function show(root) {
    const before = sheaves;
    stampAll(root, 1);
    const layers = underlay.beneath(before, sheaves, canvas);
    repaint(onCanvas, wiped ? [whole()] : patchesBetween(before, sheaves), layers);
    shownRoot = root;
    shownWidth = canvas.width;
    wiped = false;
  }

  // A picture's entry is its number, x, y, zoom, turn, opacity and clip. A group's has minus its list's number,
  // and no turn. One that is only moved ends at its y.
  function read(entry) {
    const isGroup = entry[0] < 0;
    const isPlain = entry.length === 3;
    return {
      number: entry[0],
      list: isGroup ? lists.get(-entry[0]) : null,
      x: entry[1],
      y: entry[2],
      zoom: isPlain ? 1 : entry[3],
      turn: isPlain || isGroup ? 0 : entry[4],
      opacity: isPlain ? 1 : entry[entry.length - 2],
      clip: isPlain ? null : entry[entry.length - 1],
    };
  }

  function adopt(arrival) {
    lists.set(arrival[0], { entries: arrival[1].map(read), pane: null, sheaves: [], lacks: false, arrivals: 0 });
  }

  // Until the game's next frame is ready, the last is shown again, at whatever size the canvas now has.
  function restore() {
    wiped = true;
    underlay.drop();
    if (!shownRoot) return;
    stampAll(shownRoot, canvas.width / shownWidth);
    repaint(onCanvas, [whole()], sheaves);
  }

  // A browser may wipe a canvas when it is short of memory, and Safari does not say that it has.
  canvas.addEventListener("contextrestored", restore);
  document.addEventListener("visibilitychange", () => document.hidden || restore());

  return {
    resize(width, height) {
      Object.assign(canvas, { width, height });
      restore();
    },

    whenPainted: (step) => inTurn(step),

    // `content` is a PNG in base 64, or for one flat colour, that colour.
    hold(number, box, ink, opaque, growth, content) {
      const colour = content.startsWith("#") && content;
      const keep = (unpacked) => {
        pictures.held.set(number, { box, ink, opaque, colour, bitmap: unpacked?.bitmap, pieces: unpacked?.pieces });
        pictures.arrivals += 1;
      };
      inTurn(keep, colour ? undefined : window.unpackPicture(content, ink[2], ink[3], growth, opaque));
    },

    forget(numbers) {
      inTurn(() => {
        for (const number of numbers) {
          pictures.held.get(number)?.bitmap?.close();
          pictures.held.delete(number);
        }
      });
    },

    // Each list arrives after those within it. `spent` are those that no later frame will name.
    draw(number, arrivals, spent) {
      arrivals.forEach(adopt);
      const root = lists.get(number);
      for (const each of spent) lists.delete(each);
      inTurn(() => show(root));
    },
  };
};
