// Pans and zooms a map, sends taps on it, and keeps whoever acts in view in the order.
"use strict";

(() => {
  const TAP_PIXELS = 8; // A finger that strays further is panning.
  const NARROWEST = 4000; // Four spaces.
  const cameras = new Map(); // By map: the middle and the width in view, once the user has moved them.
  const fingers = new Map();
  let strayed = 0, acting = null;

  const numbers = (text) => text.split(" ").map(Number);
  const within = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));
  const mapOf = (event) => event.target.closest("svg[data-map]");

  function widest(svg) {
    const [, , width, height] = numbers(svg.dataset.whole);
    return Math.max(width, (height * svg.clientWidth) / svg.clientHeight);
  }

  // Keeps the camera on the map, shows what it sees, and returns it.
  function look(svg, camera = cameras.get(svg.dataset.map)) {
    const [left, top, mapWidth, mapHeight] = numbers(svg.dataset.whole);
    let [x, y, width] = camera || numbers(svg.dataset.home || "0 0 Infinity");
    width = Math.min(widest(svg), Math.max(NARROWEST, width));
    const height = (width * svg.clientHeight) / svg.clientWidth;
    x = within(x, left + width / 2, left + mapWidth - width / 2);
    y = within(y, top + height / 2, top + mapHeight - height / 2);
    svg.setAttribute("viewBox", [x - width / 2, y - height / 2, width, height].join(" "));
    return [x, y, width];
  }

  function pointAt(svg, [across, down]) {
    const [x, y, width] = look(svg), box = svg.getBoundingClientRect(), scale = width / box.width;
    return [x + (across - box.left - box.width / 2) * scale, y + (down - box.top - box.height / 2) * scale];
  }

  // Zooms by a factor, and brings what lay under one spot of the screen under another.
  function shift(svg, factor, from, to) {
    const held = from && pointAt(svg, from), [x, y, width] = look(svg);
    cameras.set(svg.dataset.map, look(svg, [x, y, width / factor]));
    if (!from) return;
    const now = pointAt(svg, to), zoomed = look(svg);
    cameras.set(svg.dataset.map, look(svg, [zoomed[0] + held[0] - now[0], zoomed[1] + held[1] - now[1], zoomed[2]]));
  }

  function grip() {
    const [a, b = a] = fingers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  }

  document.addEventListener("pointerdown", (event) => {
    const svg = mapOf(event);
    if (!svg) return;
    if (event.isPrimary) fingers.clear();
    strayed = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    svg.setPointerCapture(event.pointerId);
  });

  document.addEventListener("pointermove", (event) => {
    const svg = mapOf(event);
    if (!svg || !fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const after = grip();
    strayed += Math.hypot(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    if (strayed > TAP_PIXELS) shift(svg, after.span / before.span, before.middle, after.middle);
  });

  document.addEventListener("pointerup", (event) => {
    const svg = mapOf(event);
    if (!fingers.delete(event.pointerId) || !svg || !svg.dataset.tap || strayed > TAP_PIXELS) return;
    press(svg.dataset.tap, pointAt(svg, [event.clientX, event.clientY]).map(Math.round).join(" "));
  });
  document.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  document.addEventListener("wheel", (event) => {
    const svg = mapOf(event), spot = [event.clientX, event.clientY];
    if (!svg) return;
    event.preventDefault();
    shift(svg, event.deltaY < 0 ? 1.2 : 1 / 1.2, spot, spot);
  }, { passive: false });

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-zoom]");
    if (!button) return;
    const svg = button.closest(".map").firstElementChild, way = button.dataset.zoom;
    if (way !== "fit") shift(svg, way === "in" ? 1.5 : 1 / 1.5);
    else if (look(svg)[2] < widest(svg)) cameras.set(svg.dataset.map, [0, 0, Infinity]);
    else cameras.delete(svg.dataset.map);
    look(svg);
  });

  function follow() {
    for (const svg of document.querySelectorAll("svg[data-map]")) if (svg.clientHeight) look(svg);
    const seat = document.querySelector(".order [aria-current]");
    if (seat && seat !== acting) seat.parentNode.scrollLeft = seat.offsetLeft - seat.parentNode.clientWidth / 4;
    acting = seat;
  }

  document.addEventListener("shown", follow);
  addEventListener("resize", follow);
  follow();
})();
