// Keeps the live figures up to date. Every page works without it.

const EVERY_MS = 5000;

const live = document.getElementById("live");
const wanted = document.getElementById("refresh");

async function refresh() {
  // Replacing the figures would take the keyboard's place, or a selection, with them.
  const inUse = live.contains(document.activeElement) || !getSelection().isCollapsed;
  if (!wanted.checked || document.hidden || inUse) return;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(EVERY_MS) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("live");
    if (fresh) live.replaceChildren(...fresh.childNodes);
    else location.reload();
    live.classList.remove("stale");
  } catch {
    live.classList.add("stale");
  }
}

if (live) setInterval(refresh, EVERY_MS);
