// Keeps the page in step with the server, and sends presses in order until each has arrived.
"use strict";

const QUIET_MS = 12000; // A stream that has said nothing for so long is dead.
const TYPING_MS = 250;
const page = document.getElementById("page");
const offline = document.getElementById("offline");
const queue = [];
const typing = new Map(); // The timers of fields whose text is not sent yet.
let stream, watchdog, isSending = false;

history.replaceState(null, "", document.baseURI);

function say(trouble) {
  offline.textContent = trouble;
  offline.hidden = !trouble;
}

// Changes only what differs, so that the focus, the scrolling and half-typed text stay.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const value = fresh.value;
  morphChildren(old, fresh);
  if (old.matches("input, textarea, select") && !isBeingEdited(old)) old.value = value;
}

function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const node of [...old.children]) if (node.id && !ids.has(node.id)) node.remove();
  const isLike = (a, b) => a.nodeName === b.nodeName && (a.id || "") === (b.id || "");
  let next = old.firstChild;
  for (const node of wanted) {
    let match = next;
    while (match && node.id && !isLike(match, node)) match = match.nextSibling;
    if (!match || !isLike(match, node)) {
      old.insertBefore(node, next);
      continue;
    }
    while (next !== match) next = drop(next);
    morph(match, node);
    next = match.nextSibling;
  }
  while (next) next = drop(next);
}

function drop(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function isBeingEdited(field) {
  const isUnsent = typing.has(field) || queue.some((press) => press.key === field.dataset.key);
  return isUnsent || field === document.activeElement;
}

function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(page, fresh.content);
  document.dispatchEvent(new Event("shown"));
}

function connect() {
  stream?.close();
  stream = new EventSource("events");
  const heard = () => {
    say("");
    retryIn(QUIET_MS);
  };
  stream.addEventListener("page", (event) => {
    heard();
    show(JSON.parse(event.data));
  });
  stream.addEventListener("alive", heard);
  stream.onerror = () => retryIn(1000, true);
  retryIn(QUIET_MS);
}

function retryIn(delay, isLost = false) {
  const trouble = "Offline. Trying to reach the table…";
  if (isLost) {
    stream.close();
    say(trouble);
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    say(trouble);
    connect();
  }, delay);
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (queue.length) {
    const asking = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(queue[0]) };
    const answer = await fetch("press", asking).catch(() => null);
    if (answer && answer.status !== 429) queue.shift();
    else await new Promise((done) => setTimeout(done, 1000));
  }
  isSending = false;
}

function press(key, value) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  queue.push({ id, key, value });
  sendAll();
}

function sendField(field) {
  clearTimeout(typing.get(field));
  typing.delete(field);
  if (field.type !== "number") press(field.dataset.key, field.value);
  else if (field.value && field.checkValidity()) press(field.dataset.key, Number(field.value));
}

page.addEventListener("input", ({ target }) => {
  clearTimeout(typing.get(target));
  typing.set(target, setTimeout(sendField, target.matches("select") ? 0 : TYPING_MS, target));
});

page.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-key]");
  if (!button) return;
  [...typing.keys()].forEach(sendField);
  button.focus();
  press(button.dataset.key, JSON.parse(button.dataset.value ?? "null"));
});

document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", () => retryIn(1000, true));
connect();
