// Watches a page from outside, so that the game and the floor are measured alike and neither knows of it.
"use strict";
/* global probe */

window.probe = { frames: [], flips: 0, firstFlip: 0, memories: new Set() };

{
  // Python runs in tasks that its event loop schedules, and a frame ends when it asks for the next.
  let taskStart = null;
  const timed = (task) => (...values) => {
    taskStart = performance.now();
    setTimeout(() => (taskStart = null));
    return task(...values);
  };
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (task, options) => postTask(timed(task), options);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (taskStart !== null) probe.frames.push([taskStart, performance.now() - taskStart]);
    taskStart = null;
    return request(callback);
  };

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    putImageData.apply(this, values);
    probe.flips += 1;
    probe.firstFlip ||= performance.now();
  };

  const buffer = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer").get;
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      probe.memories.add(this);
      return buffer.call(this);
    },
  });
}
