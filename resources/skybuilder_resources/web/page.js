// Keeps the page in step with the server, and sends presses in order until each has arrived.
"use strict";

const QUIET_MS = 12000; // A stream that has said nothing for so long is dead.
const ANSWER_MS = 8000;
const OFFLINE = "Offline. Trying to reach the table…";
const ENDED = "This link has ended. Ask the GM for a new one.";
const TYPING_MS = 250;
const page = document.getElementById("page");
const offline = document.getElementById("offline");
const queue = JSON.parse(sessionStorage.getItem(document.baseURI) ?? "[]"); // It outlasts a reload.
const typing = new Map(); // The timers of fields whose text is not sent yet.
const untyped = new WeakMap(); // Their texts before that typing, by which the table keeps the GM's too.
let stream, watchdog, lastKey, isSending = false, isEnded = false;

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
  const before = page.querySelector(".layer");
  const dice = page.querySelectorAll(".layer .dice").length;
  morphChildren(page, fresh.content);
  const layer = page.querySelector(".layer");
  if (layer && layer !== before) layer.querySelector("h2").focus();
  if (layer && !history.state) history.pushState("layer", "");
  const thrown = page.querySelectorAll(".layer .dice");
  if (thrown.length > dice) thrown[dice].scrollIntoView();
  document.dispatchEvent(new Event("shown"));
}

function connect() {
  stream?.close();
  if (isEnded) return;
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
  stream.addEventListener("ended", end);
  stream.onerror = lose;
  retryIn(QUIET_MS);
}

function retryIn(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    say(OFFLINE);
    connect();
  }, delay);
}

// A stream does not tell why it failed, so a plain request asks whether the link still holds.
async function lose() {
  if (isEnded) return;
  stream.close();
  say(OFFLINE);
  retryIn(1000);
  if ((await ask("page.js", { method: "HEAD", cache: "no-store" }))?.status === 403) end();
}

function end() {
  isEnded = true;
  stream.close();
  clearTimeout(watchdog);
  say(ENDED);
}

// Gives null where no answer comes.
function ask(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), ANSWER_MS);
  return fetch(address, { ...options, signal: giveUp.signal }).catch(() => null);
}

function keepQueue() {
  sessionStorage.setItem(document.baseURI, JSON.stringify(queue));
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (queue.length && !isEnded) {
    const body = JSON.stringify(queue[0]);
    const answer = await ask("press", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    if (!answer || answer.status === 429) await new Promise((done) => setTimeout(done, 1000));
    else if (answer.status === 403) end();
    else {
      if (!answer.ok) say(answer.status === 413 ? "That text is too long to send." : "That did not go through.");
      queue.shift();
      keepQueue();
    }
  }
  isSending = false;
}

function press(key, value, was) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  queue.push({ id, key, value, was });
  sendAll();
  keepQueue();
}

function sendField(field) {
  clearTimeout(typing.get(field));
  typing.delete(field);
  // Of a text that waits to be sent, only the latest form matters.
  const isWaiting = queue.length > 1 && queue[queue.length - 1].key === field.dataset.key;
  const was = isWaiting ? queue.pop().was : untyped.get(field);
  untyped.delete(field);
  if (field.type !== "number") press(field.dataset.key, field.value, was);
  else if (field.value && field.checkValidity()) press(field.dataset.key, Number(field.value));
}

function sendTyping() {
  [...typing.keys()].forEach(sendField);
}

page.addEventListener("beforeinput", ({ target }) => {
  if (!typing.has(target)) untyped.set(target, target.value);
});

page.addEventListener("focusin", ({ target }) => {
  if (target.type === "number") target.select(); // Typing then replaces it.
});

page.addEventListener("input", ({ target }) => {
  if (!target.dataset.key) return;
  clearTimeout(typing.get(target));
  typing.set(target, setTimeout(sendField, target.matches("select") ? 0 : TYPING_MS, target));
});

page.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-key]");
  // The second half of a double tap must not press what has just taken the place of the first's button.
  if (!button || (event.detail > 1 && lastKey !== button.dataset.key)) return;
  lastKey = button.dataset.key;
  sendTyping();
  button.focus();
  press(button.dataset.key, JSON.parse(button.dataset.value ?? "null"));
});

page.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") page.querySelector(".layer > header button")?.click();
  if (key === "Enter" && target.matches("footer input")) page.querySelector("footer button.primary")?.click();
});

addEventListener("popstate", () => page.querySelector(".layer > header button")?.click());
addEventListener("pagehide", sendTyping);
document.addEventListener("visibilitychange", () => (document.hidden ? sendTyping() : connect()));
addEventListener("online", connect);
addEventListener("offline", lose);
connect();
sendAll();
