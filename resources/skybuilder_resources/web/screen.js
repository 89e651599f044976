// Nobody scrolls a TV, so what overflows the players' screen is shrunk, as far as it stays readable.
"use strict";

(() => {
  const SMALLEST = 0.6;

  function fit() {
    for (const part of document.querySelectorAll("#tab-screen .handout, #tab-screen .side, #tab-screen .stage .party")) {
      part.style.fontSize = "";
      const usual = parseFloat(getComputedStyle(part).fontSize);
      for (let share = 0.9; share >= SMALLEST && part.scrollHeight > part.clientHeight + 1; share -= 0.05) {
        part.style.fontSize = `${usual * share}px`;
      }
    }
  }

  document.addEventListener("shown", fit);
  document.addEventListener("load", fit, true); // Of a picture.
  addEventListener("resize", fit);
  fit();
})();
