// Keeps the live figures up to date, and says so whenever it does not. Every page works without it.

const EVERY_MS = 5000;

const live = document.getElementById("live");
const wanted = document.getElementById("refresh");
const paused = document.getElementById("paused");

// Replacing the figures would take the keyboard's place, or a selection, with them.
function reasonToPause() {
  const selection = getSelection();
  if (!wanted.checked) return "Paused.";
  if (live.contains(document.activeElement)) return "Paused while a link below has the focus.";
  if (!selection.isCollapsed && selection.containsNode(live, true)) return "Paused while text is selected.";
  return "";
}

function showPause() {
  const reason = reasonToPause();
  if (paused.textContent !== reason) paused.textContent = reason;
}

async function refresh() {
  if (document.hidden || reasonToPause()) return;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(EVERY_MS) });
    // The login has ended, or lost its role.
    if (response.redirected || response.status === 403) return location.reload();
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("live");
    if (fresh && !reasonToPause()) live.replaceChildren(...fresh.childNodes);
    live.classList.toggle("stale", !fresh);
  } catch {
    live.classList.add("stale");
  }
}

if (live) {
  setInterval(refresh, EVERY_MS);
  document.addEventListener("visibilitychange", refresh);
  for (const event of ["change", "focusin", "focusout", "selectionchange"]) {
    document.addEventListener(event, showPause);
  }
  showPause();
}
