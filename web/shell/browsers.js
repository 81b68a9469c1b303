// Tells a browser that cannot run the game so. It is ES5 and needs no other script, as they may not even parse.
/* global Uint8Array */
"use strict";

(function () {
  // An empty module with one exception tag.
  var WITH_EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
  var selfHosted = config.cdn.indexOf("./") === 0;

  function parses(source) {
    try {
      return Boolean(new Function(source));
    } catch (error) {
      // A host that forbids the question says nothing about the browser.
      return error.name !== "SyntaxError";
    }
  }

  // The newest features that the page uses, and then those of the self-hosted runtime.
  function isRecent() {
    var runsPage = window.HTMLDialogElement && window.reportError && parses("a ??= b");
    if (!runsPage || !selfHosted) return runsPage;
    return window.DecompressionStream && parses("class A { static {} }") && WebAssembly.validate(new Uint8Array(WITH_EXCEPTIONS));
  }

  function refuse(message) {
    document.getElementById("loading").setAttribute("data-state", "failed");
    document.getElementById("loading-message").textContent = message;
    document.getElementById("loading-details").style.display = "none";
    document.getElementById("stage").inert = true;
  }

  document.getElementById("loading-retry").onclick = function () {
    location.reload();
  };

  if (!window.WebAssembly) {
    refuse("Pocket Arcade needs WebAssembly, which this browser lacks or has turned off.");
  } else if (!isRecent()) {
    var oldest = selfHosted ? "Chrome 96, Firefox 113 or Safari 16.4" : "Chrome 95, Firefox 98 or Safari 15.4";
    refuse("This browser is too old for Pocket Arcade, which needs at least " + oldest + ".");
  }
})();
