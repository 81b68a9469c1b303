// Has the service worker store the site, once the game is running and no longer needs the network itself.
"use strict";

{
  const WORKER = new URL("pocket-arcade-worker.js", location.href).href;
  const HOME = new URL(".", location.href).href;

  async function keep() {
    const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
    // This fails when offline, and the worker that we have will do.
    await registration.update().catch(() => {});
    // Only the page knows which files a hosted runtime turned out to need.
    const downloads = performance.getEntriesByType("resource").filter((entry) => !(entry.responseStatus >= 400));
    const used = downloads.map(({ name }) => name.split("#")[0]);
    (registration.installing ?? registration.waiting ?? registration.active).postMessage({ used });
  }

  async function suspect() {
    if (!loading.started) navigator.serviceWorker.controller?.postMessage({ suspect: true });
  }

  // An earlier build at this address would come back whenever the server is stopped.
  async function forget() {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.active?.scriptURL !== WORKER) return;
    await registration.unregister();
    const names = (await caches.keys()).filter((name) => name.startsWith(`pocket-arcade ${HOME} `));
    await Promise.all(names.map((name) => caches.delete(name)));
  }

  // Some iframes, private windows and insecure pages have no service workers. The game does without.
  const attempt = (step) => step().catch((error) => console.info(`No offline copy: ${error.message}`));

  if (arcadeBuild.offline) {
    addEventListener("loading-finished", () => attempt(keep));
    for (const state of ["failed", "stalled"]) addEventListener(`loading-${state}`, () => attempt(suspect));
  } else {
    attempt(forget);
  }
}
