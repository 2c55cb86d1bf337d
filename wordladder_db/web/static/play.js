// The served game: the board, with the server as its judge. It works without this file too.
"use strict";

const setup = JSON.parse(byId("game").dataset.setup);
const address = byId("game").getAttribute("action");

async function ask(query, more) {
  const parameters = new URLSearchParams([...new URLSearchParams(query), ...Object.entries(more)]);
  const response = await fetch(`${address}/turn?${parameters}`, { signal: AbortSignal.timeout(15000) });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// Every earlier word goes too, since a hint may have to lead back through them.
const turn = (puzzle, words, more) => ask(new URL(puzzle.link).search, { words: words.slice(1).join(), ...more });
const solutions = new WeakMap();

const board = new Board({
  scope: address,
  judge: (puzzle, words, word) => turn(puzzle, words, { word }),
  hint: (puzzle, words, hint) => turn(puzzle, words, { hint }),
  async solution(puzzle) {
    if (!solutions.has(puzzle)) solutions.set(puzzle, await turn(puzzle, [], { reveal: 1 }));
    return solutions.get(puzzle);
  },
  // Once the player has a game of their own, an address that holds moves is out of date.
  onSave() {
    if (/[?&](words|reveal|hint|word|action)=/.test(location.search)) history.replaceState(null, "", board.puzzle.link);
  },
});
board.open(setup.puzzle, setup.given);

if (setup.isToday) {
  const showToday = () => board.enqueue(async () => board.open(await ask(location.search, { from_date: today() })));
  if (setup.puzzle.day !== today()) showToday();
  board.onNewDay(showToday);
}
