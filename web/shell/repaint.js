// Lays sheaves of stamps on a canvas, within some patches of it. Calls to a canvas are dear, so it makes few.
"use strict";

window.repaint = (() => {
  const { area, common, contains, isSame, pileIn } = window.stamping;
  // Without a GPU, a part of a picture takes twice as long to rasterise as the whole one under a clip does.
  // But a clip takes five calls, so it only pays for a part of more pixels than this.
  const SMALL_PART = 20_000;

  function press(context, { picture: { bitmap, colour, ink }, isPlain, cos, sin, x, y }) {
    if (!isPlain) context.setTransform(cos, sin, -sin, cos, x, y);
    if (colour) context.fillRect(0, 0, ink[2], ink[3]);
    else context.drawImage(bitmap, isPlain ? x : 0, isPlain ? y : 0);
    if (!isPlain) context.resetTransform();
  }

  function pressPart(context, { picture: { bitmap, colour }, x, y }, { left, top, right, bottom }) {
    const width = right - left;
    const height = bottom - top;
    if (colour) context.fillRect(left, top, width, height);
    else context.drawImage(bitmap, left - x, top - y, width, height, left, top, width, height);
  }

  const isSmall = ({ left, top, right, bottom }) => (right - left) * (bottom - top) <= SMALL_PART;

  return (context, patches, sheaves) => {
    const everything = area(0, 0, context.canvas.width, context.canvas.height);
    // The one in force, which is kept for as long as it will do.
    let clip = everything;

    function clipTo(wanted) {
      if (clip !== everything) context.restore();
      clip = wanted;
      if (clip === everything) return;
      context.save();
      context.beginPath();
      context.rect(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
      context.clip();
    }

    function lay(stamp, patch) {
      const { pose } = stamp;
      const { colour } = pose.picture;
      const part = common(stamp, patch);
      const willDo = isSame(part, common(pose.reach, clip));
      const inPart = pose.isPlain && (colour || (!willDo && isSmall(part)));
      if (inPart ? !contains(clip, part) : !willDo) {
        clipTo(inPart || isSame(part, pose.reach) ? everything : common(stamp.clip, patch));
      }
      if (colour) context.fillStyle = colour;
      if (pose.opacity < 1) context.globalAlpha = pose.opacity;
      if (inPart) pressPart(context, pose, part);
      else press(context, pose);
      if (pose.opacity < 1) context.globalAlpha = 1;
    }

    for (const patch of patches) for (const stamp of pileIn(patch, sheaves)) lay(stamp, patch);
    clipTo(everything);
  };
})();
