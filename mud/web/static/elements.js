export const byId = (id) => document.getElementById(id);

// Children are appended as nodes or as text, never parsed as HTML.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
