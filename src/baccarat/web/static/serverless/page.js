/** What every page of the site adds: a progress bar, and keeping the site for use offline. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { house, questions } from "./transport.js";

const bar = h("progress", { class: "engine-progress", "aria-label": t("Loading the game") });

function showLoading() {
  const share = house.loaded ?? questions.loaded;
  if (share === null) return bar.remove();
  // Once all has arrived, nobody can tell how long Python will take to start.
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
  return document.body.append(bar);
}

/** It waits for the engine, so that nothing is downloaded twice at once. */
function keepOffline() {
  if (bar.isConnected) setTimeout(keepOffline, 500);
  else navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/** A new version takes over only on arriving at the lobby, and with no other tab open. */
async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

for (const engine of [house, questions]) engine.addEventListener("loading", showLoading);
showLoading();
setTimeout(keepOffline, 1000);
if (/\/(index\.html)?$/.test(location.pathname)) takeUpdate().catch(console.warn);
if (/\/table(\.html)?$/.test(location.pathname)) navigator.storage?.persist?.().catch(console.warn);
