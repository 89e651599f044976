// Keeps each typed text on the phone until the table has it, and shows those that never got there.
// They are stored for the address and not the link, so the next evening's link finds them.
"use strict";

const TEXTS = "unsaved ";

function keepText(id, field) {
  if (!field.value.trim()) return;
  const label = field.closest("[aria-label]").getAttribute("aria-label");
  try {
    localStorage.setItem(TEXTS + id, JSON.stringify({ key: field.dataset.key, label, text: field.value, at: Date.now() }));
  } catch {
    // The browser's store is full. The text is still in its field, and on its way.
  }
}

function forgetText(id) {
  localStorage.removeItem(TEXTS + id);
}

// Of each field, the latest text that is not among the presses that wait.
function showUnsaved(waiting) {
  if (document.querySelector("#tab-screen, #tab-blank")) return;
  const ids = Object.keys(localStorage).filter((name) => name.startsWith(TEXTS)).map((name) => name.slice(TEXTS.length));
  const lost = ids.filter((id) => !waiting.some((press) => press.id === id));
  const texts = lost.map((id) => JSON.parse(localStorage.getItem(TEXTS + id))).sort((a, b) => a.at - b.at);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const parts = [...new Map(texts.map((each) => [each.key, each])).values()].flatMap(({ label, text }) => [
    make("b", { textContent: `Not saved: ${label}` }),
    make("textarea", { value: text, readOnly: true, rows: 3, ariaLabel: `Not saved: ${label}` }),
  ]);
  const discard = () => {
    lost.forEach(forgetText);
    showUnsaved(waiting);
  };
  const box = document.getElementById("unsaved");
  box.replaceChildren(
    ...parts,
    make("span", { className: "muted", textContent: "This may not have reached the table. Copy what you need." }),
    make("button", { type: "button", textContent: "Discard", onclick: discard }),
  );
  box.hidden = !parts.length;
}
