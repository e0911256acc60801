// Keeps one whole release for offline use. The build supplies RELEASE_FILES.
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/./] });

// A new release waits until a page of the old one has every file it needs, and says so.
addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
