// On a narrow screen the notebook lies over the story, until it is closed or used.

import { byId } from "./elements.js";

const toggle = byId("notebook");

export function closeNotebook() {
  setOpen(false);
}

function setOpen(open) {
  document.body.classList.toggle("notebook-open", open);
  toggle.ariaExpanded = open;
}

toggle.addEventListener("click", () => setOpen(toggle.ariaExpanded !== "true"));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeNotebook());
