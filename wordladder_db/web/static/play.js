// The game works without this file. With it, a move updates the page in place, so that a phone's
// keyboard stays open, and coming back to the day's puzzle finds it as it was left.
"use strict";

const form = document.getElementById("game");
const input = document.getElementById("word");
const board = () => document.getElementById("board");
const key = `game ${board().dataset.pair}`;
let turns = Promise.resolve();

function remember() {
  history.replaceState(null, "", board().dataset.address);
  try {
    localStorage.setItem(key, board().dataset.address);
  } catch {
    // Storage may be switched off; the address still holds the game.
  }
}

function remembered() {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

async function takeTurn(action, word) {
  const query = new URLSearchParams(new FormData(form));
  query.set("word", word);
  if (action) query.set("action", action);
  const address = `${form.getAttribute("action")}?${query}`;
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return location.assign(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const next = page.getElementById("board");
  if ("over" in next.dataset) return location.replace(next.dataset.address);
  board().replaceWith(next);
  document.getElementById("status").replaceChildren(...page.getElementById("status").childNodes);
  if ("refused" in next.dataset && !input.value) {
    input.value = word;
    input.select();
  }
  remember();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const action = event.submitter?.value;
  const word = input.value;
  if (!action) {
    input.value = "";
    input.focus();
  }
  // Turns wait for each other, so that quick typing loses no word.
  turns = turns.then(() => takeTurn(action, word));
});

const saved = location.search ? null : remembered();
if (saved && saved !== board().dataset.address) location.replace(saved);
else remember();
