// Turns a picture that the game has sent into a bitmap of its full size, as games/engine/miniature.py would.
"use strict";

window.unpackPicture = (() => {
  const newEasel = (options) => document.createElement("canvas").getContext("2d", options);
  // A bitmap made on the second is known to be opaque, so it is copied rather than blended.
  const [clearEasel, opaqueEasel] = [newEasel(), newEasel({ alpha: false })];
  const lightbox = newEasel({ willReadFrequently: true });
  // Smaller pictures are quicker to draw whole, and so are those whose pieces each spare fewer pixels a blending.
  const [LEAST_PIXELS, LEAST_SAVING, TILE] = [100_000, 30_000, 48];

  // Each third's start and length, before and after.
  function thirds(length, wanted) {
    const half = Math.floor(length / 2);
    const rest = length - half - 1;
    const parts = [[0, half, 0, half], [half, 1, half, 1 + wanted - length], [half + 1, rest, wanted - rest, rest]];
    return parts.filter(([, before]) => before);
  }

  const PARTS = {
    middle: thirds,
    smooth: (length, wanted) => [[0, length, 0, wanted]],
    squares: (length, wanted) => [[0, length, 0, length * Math.ceil(wanted / length)]],
  };

  // Once, since without a GPU a plain copy is quicker to draw on every frame than a stretched one.
  function enlarge(bitmap, width, height, growth, easel) {
    Object.assign(easel.canvas, { width, height });
    easel.imageSmoothingEnabled = growth === "smooth";
    for (const [x, w, newX, newW] of PARTS[growth](bitmap.width, width)) {
      for (const [y, h, newY, newH] of PARTS[growth](bitmap.height, height)) {
        easel.drawImage(bitmap, x, y, w, h, newX, newY, newW, newH);
      }
    }
    const enlarged = createImageBitmap(easel.canvas);
    easel.canvas.width = 0;
    bitmap.close();
    return enlarged;
  }

  // "clear", "solid" or "mixed".
  function kindOf({ data, width }, [left, top, right, bottom]) {
    const alpha = data[4 * (top * width + left) + 3];
    if (alpha % 255) return "mixed";
    for (let y = top; y < bottom; y += 1) {
      for (let at = 4 * (y * width + left) + 3, end = 4 * (y * width + right); at < end; at += 4) {
        if (data[at] !== alpha) return "mixed";
      }
    }
    return alpha ? "solid" : "clear";
  }

  // Adds the piece to one of its kind that it continues across (axis 0) or down (1), or else to the list.
  function join(pieces, piece, axis) {
    const sides = [1 - axis, 3 - axis];
    const continues = ({ kind, area }) =>
      kind === piece.kind && area[axis + 2] === piece.area[axis] && sides.every((n) => area[n] === piece.area[n]);
    const earlier = pieces.find(continues);
    if (earlier) earlier.area[axis + 2] = piece.area[axis + 2];
    else pieces.push(piece);
  }

  // So that the hole in a frame is never drawn, and the middle of a card hides what is under it.
  function piecesOf(bitmap) {
    const { width, height } = bitmap;
    Object.assign(lightbox.canvas, { width, height });
    lightbox.drawImage(bitmap, 0, 0);
    const pixels = lightbox.getImageData(0, 0, width, height);
    lightbox.canvas.width = 0;
    const pieces = [];
    for (let y = 0; y < height; y += TILE) {
      const row = [];
      for (let x = 0; x < width; x += TILE) {
        const area = [x, y, Math.min(width, x + TILE), Math.min(height, y + TILE)];
        join(row, { kind: kindOf(pixels, area), area }, 0);
      }
      for (const piece of row) if (piece.kind !== "clear") join(pieces, piece, 1);
    }
    const mixed = pieces.filter(({ kind }) => kind === "mixed").map(({ area }) => area);
    const blended = mixed.reduce((sum, [left, top, right, bottom]) => sum + (right - left) * (bottom - top), 0);
    return width * height - blended >= LEAST_SAVING * pieces.length ? pieces : null;
  }

  return async (base64, width, height, growth, opaque) => {
    const letters = atob(base64);
    const png = new Uint8Array(letters.length);
    for (let index = 0; index < png.length; index += 1) png[index] = letters.charCodeAt(index);
    let bitmap = await createImageBitmap(new Blob([png], { type: "image/png" }));
    if (bitmap.width !== width || bitmap.height !== height) {
      bitmap = await enlarge(bitmap, width, height, growth, opaque ? opaqueEasel : clearEasel);
    }
    const worthCutting = !opaque && growth !== "smooth" && width * height >= LEAST_PIXELS;
    const pieces = worthCutting ? piecesOf(bitmap) : null;
    // A drawing always has an alpha channel, even a backdrop that has no use for one.
    const [only] = pieces?.length === 1 ? pieces : [];
    if (only?.kind === "solid" && String(only.area) === String([0, 0, width, height])) {
      bitmap = await enlarge(bitmap, width, height, "squares", opaqueEasel);
    }
    return { bitmap, pieces };
  };
})();
