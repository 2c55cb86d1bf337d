// The rows of the keyboard on the screen.
"use strict";

// `letters` are those of the list's words, and `usual` the rows of the wording file. A list in that
// file's own language gets just those rows, and any other letter only once it is `needed`.
function keyRows(letters, usual, isOwnLanguage, needed) {
  const layout = usual.split(" ").map((row) => [...row]);
  const fits = letters.filter((letter) => usual.includes(letter)).length * 2 > letters.length;
  const rows = fits ? layout : [];
  const shown = fits && isOwnLanguage ? letters.filter((letter) => needed.includes(letter)) : letters;
  const others = shown.filter((letter) => !rows.flat().includes(letter));
  // A few more fit at the ends of the short rows. The last row keeps a place for Backspace.
  const room = rows.map((row, at) => Math.max(0, (at === rows.length - 1 ? 9 : 10) - row.length));
  if (others.length <= room.reduce((sum, free) => sum + free, 0)) {
    for (let at = rows.length - 1; others.length; at--) rows[at].push(...others.splice(0, room[at]));
  }
  const width = Math.ceil(others.length / Math.ceil(others.length / 11));
  while (others.length) rows.push(others.splice(0, width));
  (rows.findLast((row) => row.length < 10) ?? rows.at(-1)).push("Backspace");
  return rows;
}
