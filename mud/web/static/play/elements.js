export const byId = (id) => document.getElementById(id);

// Children are appended as nodes or as text, never parsed as HTML.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

// `action` has a `command` to send, a `draft` for the command box, or an `answer` to a question.
export function button(label, className, action) {
  const made = element("button", className, label);
  Object.assign(made.dataset, action);
  return made;
}

// Children that have not changed stay where they are, and so keep the focus and a finger's press.
export function update(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const old = [...parent.children];
  const wanted = children.filter(Boolean).map((child) => {
    const index = old.findIndex((each) => each.isEqualNode(child));
    return index < 0 ? child : old.splice(index, 1)[0];
  });
  for (const each of old) each.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (focused && focused !== document.activeElement) {
    const buttons = [...parent.querySelectorAll("button")];
    (buttons.find((each) => each.isEqualNode(focused)) ?? buttons[0])?.focus();
  }
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// The game's links call a key `key#203`, to tell it from other keys. Players need not see that.
export const untagged = (command) => command.replace(/(?<=\S)#-?\d+(?= |$)/g, "");
