// Works out where the draw list's pictures fall on the canvas, and which patches of it differ between frames.
// This runs on every frame, so it makes few objects, and never looks into a part that has not changed.
"use strict";

// An area has a left, top, right and bottom, in whole pixels. A stamp is an area with a picture on it, and a
// sheaf is an area round a list's stamps, or those between two of its groups.
window.stamping = (() => {
  // Past this many patches, one pass over them all costs less than a pass for each.
  const MOST_PATCHES = 64;
  const { min, max, floor, ceil, round, abs } = Math;

  const area = (left, top, right, bottom) => ({ left, top, right, bottom });
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const contains = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;
  const isSame = (a, b) => a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
  const isEmpty = (a) => a.left >= a.right || a.top >= a.bottom;
  const common = (a, b) => area(max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom));
  const union = (a, b) => area(min(a.left, b.left), min(a.top, b.top), max(a.right, b.right), max(a.bottom, b.bottom));

  // A pane is where the groups around a list put it: x, y, zoom, opacity and clip.
  function cut({ x, y, zoom, clip }, inner) {
    if (!inner) return clip;
    const right = round(x + (inner[0] + inner[2]) * zoom);
    const bottom = round(y + (inner[1] + inner[3]) * zoom);
    return common(clip, area(round(x + inner[0] * zoom), round(y + inner[1] * zoom), right, bottom));
  }

  const within = (pane, group) => ({
    x: pane.x + group.x * pane.zoom,
    y: pane.y + group.y * pane.zoom,
    zoom: pane.zoom * group.zoom,
    opacity: pane.opacity * group.opacity,
    clip: cut(pane, group.clip),
  });

  const isSamePane = (a, b) =>
    a.x === b.x && a.y === b.y && a.zoom === b.zoom && a.opacity === b.opacity && isSame(a.clip, b.clip);

  function poseOf(picture, entry, pane) {
    const { box, ink } = picture;
    const x = pane.x + (entry.x + box[0] / 2) * pane.zoom;
    const y = pane.y + (entry.y + box[1] / 2) * pane.zoom;
    const zoom = entry.zoom * pane.zoom;
    const { turn } = entry;
    const opacity = entry.opacity * pane.opacity;
    const left = ink[0] - box[0] / 2;
    const top = ink[1] - box[1] / 2;
    if (zoom === 1 && turn === 0) {
      const x0 = floor(x + left);
      const y0 = floor(y + top);
      const reach = area(x0, y0, x0 + ink[2], y0 + ink[3]);
      return { picture, opacity, isPlain: true, cos: 1, sin: 0, x: x0, y: y0, reach };
    }
    const cos = zoom * Math.cos((turn * Math.PI) / 180);
    const sin = zoom * Math.sin((turn * Math.PI) / 180);
    const x0 = x + left * cos - top * sin;
    const y0 = y + left * sin + top * cos;
    const middleX = x0 + (ink[2] * cos - ink[3] * sin) / 2;
    const middleY = y0 + (ink[2] * sin + ink[3] * cos) / 2;
    const across = (ink[2] * abs(cos) + ink[3] * abs(sin)) / 2;
    const down = (ink[2] * abs(sin) + ink[3] * abs(cos)) / 2;
    const reach = area(floor(middleX - across), floor(middleY - down), ceil(middleX + across), ceil(middleY + down));
    return { picture, opacity, isPlain: false, cos, sin, x: x0, y: y0, reach };
  }

  // The part of the pose that lies in the clip.
  function addStamp(sheaf, pose, clip, solid) {
    const { reach } = pose;
    const left = max(clip.left, reach.left);
    const top = max(clip.top, reach.top);
    const right = min(clip.right, reach.right);
    const bottom = min(clip.bottom, reach.bottom);
    if (left >= right || top >= bottom) return;
    sheaf.stamps.push({ left, top, right, bottom, pose, clip, hides: solid && pose.isPlain && pose.opacity === 1 });
    sheaf.left = min(sheaf.left, left);
    sheaf.top = min(sheaf.top, top);
    sheaf.right = max(sheaf.right, right);
    sheaf.bottom = max(sheaf.bottom, bottom);
  }

  function addStamps(sheaf, pose, clip) {
    const { picture, reach, x, y } = pose;
    if (!pose.opacity || !overlap(clip, reach)) return;
    if (!pose.isPlain || !picture.pieces) return addStamp(sheaf, pose, clip, picture.opaque);
    for (const { kind, area: sides } of picture.pieces) {
      const piece = area(x + sides[0], y + sides[1], x + sides[2], y + sides[3]);
      addStamp(sheaf, pose, common(clip, piece), kind === "solid");
    }
  }

  const FAR = 2 ** 29;
  const newSheaf = () => ({ left: FAR, top: FAR, right: -FAR, bottom: -FAR, stamps: [] });

  // A list keeps its sheaves until it moves, or a picture arrives that it may have lacked.
  function sheavesOf(list, pane, pictures) {
    const isCurrent = list.pane && !(list.lacks && list.arrivals !== pictures.arrivals);
    if (isCurrent && isSamePane(list.pane, pane)) return list.sheaves;
    const sheaves = [];
    let sheaf = newSheaf();
    let lacks = false;
    for (const entry of pane.opacity ? list.entries : []) {
      const inner = entry.list;
      if (inner) {
        if (sheaf.stamps.length) {
          sheaves.push(sheaf);
          sheaf = newSheaf();
        }
        for (const each of sheavesOf(inner, within(pane, entry), pictures)) sheaves.push(each);
        lacks ||= inner.lacks;
      } else {
        // One that is out of sight may not have been sent.
        const picture = pictures.held.get(entry.number);
        if (picture) addStamps(sheaf, poseOf(picture, entry, pane), cut(pane, entry.clip));
        else lacks = true;
      }
    }
    if (sheaf.stamps.length) sheaves.push(sheaf);
    list.pane = pane;
    list.lacks = lacks;
    list.arrivals = pictures.arrivals;
    return (list.sheaves = sheaves);
  }

  const isSamePose = (a, b) =>
    a.x === b.x && a.y === b.y && a.cos === b.cos && a.sin === b.sin && a.opacity === b.opacity;

  const isSameStamp = (a, b) => a.pose.picture === b.pose.picture && isSame(a, b) && isSamePose(a.pose, b.pose);

  // Takes from these stamps the first that paints as this one does.
  function takeTwin(stamps, stamp) {
    for (let index = 0; index < stamps.length; index += 1) {
      if (isSameStamp(stamps[index], stamp)) return stamps.splice(index, 1)[0];
    }
    return null;
  }

  // Where something came, went, or changed its place in the pile. Both frames are lists of sheaves.
  function differences(before, after) {
    const had = new Set(before);
    const has = new Set(after);
    // Each pile holds the sheaves that are in both frames, and the stamps of the others.
    const earlier = [];
    const later = [];
    const unmatched = new Map();
    const changed = [];
    for (const sheaf of before) {
      if (has.has(sheaf)) {
        earlier.push(sheaf);
        continue;
      }
      for (const stamp of sheaf.stamps) {
        earlier.push(stamp);
        if (!unmatched.get(stamp.pose.picture)?.push(stamp)) unmatched.set(stamp.pose.picture, [stamp]);
      }
    }
    for (const sheaf of after) {
      if (had.has(sheaf)) {
        later.push(sheaf);
        continue;
      }
      for (const stamp of sheaf.stamps) {
        const twin = takeTwin(unmatched.get(stamp.pose.picture) ?? [], stamp);
        if (twin) later.push(twin);
        else changed.push(stamp);
      }
    }
    const staying = new Set(later);
    let place = 0;
    for (const each of earlier) {
      if (!staying.has(each)) changed.push(each);
      else if (each !== later[place++]) changed.push(each, later[place - 1] ?? each);
    }
    return changed.concat(later.slice(place));
  }

  // How many stamps, from the back, are the same in both frames.
  function alikeAtBack(before, after) {
    let count = 0;
    for (let index = 0; index < min(before.length, after.length); index += 1) {
      const [earlier, later] = [before[index].stamps, after[index].stamps];
      let place = earlier === later ? later.length : 0;
      while (place < min(earlier.length, later.length) && isSameStamp(earlier[place], later[place])) place += 1;
      count += place;
      if (place < max(earlier.length, later.length)) break;
    }
    return count;
  }

  // The sheaves behind that many stamps from the back, and those in front.
  function parted(sheaves, count) {
    let index = 0;
    for (; index < sheaves.length && count >= sheaves[index].stamps.length; index += 1) {
      count -= sheaves[index].stamps.length;
    }
    const [back, front] = [sheaves.slice(0, index), sheaves.slice(index)];
    if (count) {
      back.push({ ...front[0], stamps: front[0].stamps.slice(0, count) });
      front[0] = { ...front[0], stamps: front[0].stamps.slice(count) };
    }
    return { back, front };
  }

  // Of an opaque picture that fills the canvas.
  function flatSheaf(bitmap) {
    const [sheaf, reach] = [newSheaf(), area(0, 0, bitmap.width, bitmap.height)];
    const pose = { picture: { bitmap }, opacity: 1, isPlain: true, cos: 1, sin: 0, x: 0, y: 0, reach };
    addStamp(sheaf, pose, reach, true);
    return sheaf;
  }

  // No two of them overlap.
  function patchesOver(areas) {
    const patches = [];
    for (const each of areas) {
      let patch = area(each.left, each.top, each.right, each.bottom);
      for (let index = 0; patch && index < patches.length; index += 1) {
        if (contains(patches[index], patch)) {
          patch = null;
        } else if (overlap(patches[index], patch)) {
          patch = union(patch, patches.splice(index, 1)[0]);
          index = -1;
        }
      }
      if (patch) patches.push(patch);
    }
    return patches.length > MOST_PATCHES ? [patches.reduce(union)] : patches;
  }

  // Whether these cover the area between them, as the tiles of a wall do.
  function isHidden(part, covers, from = 0) {
    if (isEmpty(part)) return true;
    let index = from;
    while (index < covers.length && !overlap(covers[index], part)) index += 1;
    if (index === covers.length) return false;
    const { left, top, right, bottom } = part;
    const hole = common(part, covers[index]);
    return (
      isHidden(area(left, top, right, hole.top), covers, index + 1) &&
      isHidden(area(left, hole.top, hole.left, hole.bottom), covers, index + 1) &&
      isHidden(area(hole.right, hole.top, right, hole.bottom), covers, index + 1) &&
      isHidden(area(left, hole.bottom, right, bottom), covers, index + 1)
    );
  }

  // The stamps that show in a patch, from the back. Nothing shows through the opaque ones.
  function pileIn(patch, sheaves) {
    const pile = [];
    const hiders = [];
    for (let index = sheaves.length - 1; index >= 0; index -= 1) {
      if (!overlap(sheaves[index], patch)) continue;
      const { stamps } = sheaves[index];
      for (let place = stamps.length - 1; place >= 0; place -= 1) {
        const stamp = stamps[place];
        if (!overlap(stamp, patch) || (hiders.length && isHidden(common(stamp, patch), hiders))) continue;
        pile.push(stamp);
        if (!stamp.hides) continue;
        if (contains(stamp, patch)) return pile.reverse();
        hiders.push(stamp);
      }
    }
    return pile.reverse();
  }

  return {
    area,
    common,
    contains,
    isSame,
    sheavesOf,
    pileIn,
    alikeAtBack,
    parted,
    flatSheaf,
    patchesBetween: (before, after) => patchesOver(differences(before, after)),
  };
})();
