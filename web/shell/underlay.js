// Flattens the back of the pile into one picture once it has kept still, so that whatever moves in front of it
// is repainted over a single copy, and not over every layer of a scene.
"use strict";

window.createUnderlay = () => {
  const { area, alikeAtBack, flatSheaf, parted } = window.stamping;
  // In painted frames. Flattening costs a whole painting, so each that is wasted puts the next further off.
  const [LEAST_WAIT, MOST_WAIT] = [20, 160];
  // Fewer stamps are not worth that.
  const LEAST_GAIN = 4;
  const easel = document.createElement("canvas").getContext("2d", { alpha: false });
  // The stamps that it stands for, and those that have kept still for `frames`.
  let [depth, still, frames, wait] = [0, Infinity, 0, LEAST_WAIT];
  let age = 0;
  let flat = null;

  function drop() {
    if (flat) wait = age < MOST_WAIT ? Math.min(4 * wait, MOST_WAIT) : LEAST_WAIT;
    [flat, depth, still, frames] = [null, 0, Infinity, 0];
  }

  function flatten(sheaves, { width, height }) {
    if (easel.canvas.width !== width || easel.canvas.height !== height) Object.assign(easel.canvas, { width, height });
    window.repaint(easel, [area(0, 0, width, height)], parted(sheaves, still).back);
    [flat, depth, age] = [flatSheaf(easel.canvas), still, 0];
  }

  return {
    drop,

    // Sheaves that paint as `after` does. `before` are the last frame's.
    beneath(before, after, canvas) {
      const alike = alikeAtBack(before, after);
      if (alike < depth) drop();
      // A new screen has a clean slate.
      if (alike < LEAST_GAIN) [wait, still, frames] = [LEAST_WAIT, Infinity, 0];
      else [still, frames, age] = [Math.min(still, alike), frames + 1, age + 1];
      if (frames >= wait) {
        if (still >= (flat ? 2 * depth : 0) + LEAST_GAIN) flatten(after, canvas);
        [still, frames] = [Infinity, 0];
      }
      return flat ? [flat, ...parted(after, depth).front] : after;
    },
  };
};
