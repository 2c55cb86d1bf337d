// The Print button, and clues that stay reworded after a trip to the form and back.
"use strict";

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());

for (const clue of document.querySelectorAll(".clue")) {
  if (!clue.textContent) continue;
  const key = `clue ${clue.textContent}`;
  try {
    clue.textContent = sessionStorage.getItem(key) ?? clue.textContent;
    clue.addEventListener("input", () => sessionStorage.setItem(key, clue.textContent));
  } catch {
    // Storage may be switched off; the clue can still be edited and printed.
  }
}
