{% load static %}// Shows the site's own page when the server cannot be reached. It stores no page of a player's.

const OFFLINE = "{% url 'offline' %}";
const FILES = [
  "{% static 'css/theme.css' %}",
  "{% static 'css/offline.css' %}",
  "{% static 'js/offline.js' %}",
  "{% static 'icons/icon.svg' %}",
  "{% static 'vendor/roboto-slab/roboto-slab-latin-700-normal.woff2' %}",
];
// A change of language changes this script, so the browser fetches the page again.
const CACHE = "{% get_static_prefix %}{% get_current_language as language %}{{ language }}";
const NO_SERVER = [502, 503, 504];

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([OFFLINE, ...FILES])));
  skipWaiting();
});

addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.map((name) => name !== CACHE && caches.delete(name)));
  event.waitUntil(Promise.all([caches.keys().then(dropOld), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(page(request));
  else if (FILES.includes(new URL(request.url).pathname)) event.respondWith(file(request));
});

async function page(request) {
  const response = await fetch(request).catch(() => null);
  // Our own refusals say when to try again. A proxy's do not.
  const isOurs = response && (!NO_SERVER.includes(response.status) || response.headers.has("Retry-After"));
  return isOurs ? response : ((await kept(OFFLINE)) ?? response ?? Response.error());
}

async function file(request) {
  const response = await fetch(request).catch(() => null);
  return response?.ok ? response : ((await kept(request)) ?? Response.error());
}

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });
