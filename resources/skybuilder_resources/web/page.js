// Keeps the page in step with the server, and sends presses in order until each has arrived.
"use strict";

const QUIET_MS = 12000; // A stream that has said nothing for so long is dead.
const ANSWER_MS = 8000;
const LATE_MS = 30000; // A tap that has waited so long was meant for a table that has moved on.
const SLOW_MS = 1500;
const OFFLINE = "Offline. Trying to reach the table…";
const ENDED = "This link has ended. Ask the GM for a new one.";
const TYPING_MS = 250;
const page = document.getElementById("page");
const offline = document.getElementById("offline");
const queue = JSON.parse(sessionStorage.getItem(document.baseURI) ?? "[]"); // It outlasts a reload.
const typing = new Map(); // The timers of fields whose text is not sent yet.
const untyped = new WeakMap(); // Their texts before that typing, by which the table keeps the GM's too.
const typedIn = new WeakSet();
let stream, watchdog, lastKey, trouble = "", dropped = "", isSending = false, isEnded = false;

history.replaceState(null, "", document.baseURI);

const isText = (press) => press.was !== undefined;
const counted = (taps) => (taps.length === 1 ? "1 tap" : `${taps.length} taps`);

// Tells the trouble, if any, and what waits because of it.
function say(now = trouble) {
  trouble = now;
  const waiting = trouble || Date.now() - queue[0]?.at >= SLOW_MS ? queue : [];
  const taps = waiting.filter((press) => !isText(press));
  const parts = [taps.length && counted(taps), waiting.some(isText) && "your text"].filter(Boolean);
  const text = [trouble, parts.length && `Waiting to send: ${parts.join(" and ")}.`, dropped].filter(Boolean).join(" ");
  if (offline.textContent !== text) offline.textContent = text;
  offline.hidden = !text;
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

// The table holds a panel's or a roll's texts only while it runs.
function keepLayer() {
  for (const field of page.querySelectorAll(".layer .scrolls :is(textarea, input:not([type]))")) {
    if (field.matches("textarea") || typedIn.has(field)) keepText(field.dataset.key, field);
  }
}

function end() {
  isEnded = true;
  stream.close();
  clearTimeout(watchdog);
  sendTyping();
  keepLayer();
  for (const field of page.querySelectorAll("input, textarea")) field.readOnly = true;
  queue.length = 0;
  keepQueue();
  showUnsaved(queue);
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
  say();
}

// One tap may build on another, so all go together. Texts never do: the table merges them.
function dropLateTaps() {
  const taps = queue.filter((press) => !isText(press));
  if (!taps.some((press) => Date.now() - press.at > LATE_MS)) return;
  queue.splice(0, queue.length, ...queue.filter(isText));
  dropped = `Gave up on ${counted(taps)} that waited too long. Check your sheet.`;
  keepQueue();
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (dropLateTaps(); queue.length && !isEnded; dropLateTaps()) {
    const { at, ...sent } = queue[0];
    const body = JSON.stringify(sent);
    const answer = await ask("press", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    if (!answer || answer.status === 429) await new Promise((done) => setTimeout(done, 1000));
    else if (answer.status === 403) end();
    else {
      if (answer.ok) forgetText(sent.id);
      else if (answer.status !== 409) dropped = answer.status === 413 ? "That text is too long to send." : "That did not go through.";
      queue.shift();
      keepQueue();
      if (isText(sent)) showUnsaved(queue);
    }
  }
  isSending = false;
}

function press(key, value, was) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  if (isEnded) return id;
  dropped = "";
  queue.push({ id, key, value, was, at: Date.now() });
  sendAll();
  keepQueue();
  setTimeout(() => say(), SLOW_MS + 50);
  return id;
}

function sendField(field) {
  clearTimeout(typing.get(field));
  typing.delete(field);
  // Of a text that waits to be sent, only the latest form matters.
  const isWaiting = queue.length > 1 && queue[queue.length - 1].key === field.dataset.key;
  const earlier = isWaiting ? queue.pop() : null;
  const was = earlier?.was ?? untyped.get(field) ?? field.defaultValue;
  untyped.delete(field);
  if (earlier) forgetText(earlier.id);
  if (field.matches("select")) press(field.dataset.key, field.value);
  else if (field.type !== "number") keepText(press(field.dataset.key, field.value, was), field);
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
  typedIn.add(target);
  clearTimeout(typing.get(target));
  typing.set(target, setTimeout(sendField, target.matches("select") ? 0 : TYPING_MS, target));
});

page.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-key]");
  // The second half of a double tap must not press what has just taken the place of the first's button.
  if (!button || (event.detail > 1 && lastKey !== button.dataset.key)) return;
  // A number that will not do was never sent, so the press would act on an earlier one.
  const wrong = page.querySelector("input[type=number]:invalid");
  if (wrong && !button.closest("header") && !wrong.closest(".field").contains(button)) return wrong.reportValidity();
  lastKey = button.dataset.key;
  sendTyping();
  button.focus();
  press(button.dataset.key, JSON.parse(button.dataset.value ?? "null"));
});

page.addEventListener("keydown", (event) => {
  if (event.key === "Escape") page.querySelector(".layer > header button")?.click();
  if (event.key !== "Enter" || !event.target.matches("footer input")) return;
  event.preventDefault(); // The button takes the focus, so the same key would press it again.
  page.querySelector("footer button.primary")?.click();
});

addEventListener("popstate", () => page.querySelector(".layer > header button")?.click());
addEventListener("pagehide", () => {
  sendTyping();
  if (trouble === OFFLINE) keepLayer();
});
document.addEventListener("visibilitychange", () => (document.hidden ? sendTyping() : connect()));
addEventListener("online", connect);
addEventListener("offline", lose);
showUnsaved(queue);
connect();
sendAll();
