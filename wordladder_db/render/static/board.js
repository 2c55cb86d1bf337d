// The board: tiles, keyboard, saved games, streak and sharing. It knows no rule of the game.
//
// `source` gives the puzzle and judges the play, from the server or from rules.js:
//   scope                       tells this game's storage from another's on the same host
//   judge(puzzle, words, text)  {word} or {refusal}
//   hint(puzzle, words, level)  a sentence
//   solution(puzzle)            words
// Each may return a promise, and may fail.
"use strict";

const byId = (id) => document.getElementById(id);
const lettersOf = (word) => word.match(/\P{M}[\p{M}·’׳\u200c\u200d]*/gu) ?? [];
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const dayNumber = (day) => Date.parse(day) / 864e5;

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Storage may be switched off or full. The game then lasts as long as the page.
const storage = {
  kept: new Map(),
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? this.kept.get(key);
    } catch {
      return this.kept.get(key);
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      this.kept.set(key, value);
    }
  },
};

const KEY_ROWS = {
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  "": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
};
const MOST_KEYS = 48; // a larger alphabet is typed with the device's own keyboard

function keyRows(letters, language) {
  const usual = (KEY_ROWS[language] ?? KEY_ROWS[""]).map((row) => [...row].filter((key) => letters.includes(key)));
  const rows = usual.flat().length * 2 > letters.length ? usual.filter((row) => row.length) : [];
  const others = letters.filter((letter) => !rows.flat().includes(letter));
  // A few more fit at the ends of the short rows. The last row keeps a place for Backspace.
  const room = rows.map((row, at) => Math.max(0, (at === rows.length - 1 ? 9 : 10) - row.length));
  if (others.length <= room.reduce((sum, free) => sum + free, 0)) {
    for (let at = rows.length - 1; others.length; at--) rows[at].push(...others.splice(0, room[at]));
  }
  const width = Math.ceil(others.length / Math.ceil(others.length / 11));
  while (others.length) rows.push(others.splice(0, width));
  rows.at(-1).push("Backspace");
  return rows;
}

class Board {
  constructor(source) {
    this.source = source;
    this.form = byId("game");
    this.input = byId("word");
    this.turns = Promise.resolve();
    this.form.classList.add("scripted");
    byId("typed").hidden = byId("share").hidden = false;
    this.listen();
  }

  // `given` is a game that came in the address. It is shown only to a player with none of their
  // own, and is not theirs until they move.
  open(puzzle, given = {}) {
    this.puzzle = puzzle;
    this.length = lettersOf(puzzle.start).length;
    this.game = this.saved() ?? { ...this.fresh(), ...given };
    this.input.value = "";
    this.form.style.setProperty("--letters", this.length);
    for (const id of ["start", "end", "par", "about", "notice"]) byId(id).textContent = puzzle[id];
    byId("goal").replaceChildren(this.tiles(puzzle.end, null, "goal"));
    this.drawKeys();
    this.draw(this.game.words.length > 1 ? "" : "Change one letter at a time, through real words.");
    this.enqueue(() => this.finish());
  }

  keyOf(puzzle) {
    return `wordladder ${this.source.scope} ${puzzle.day ?? ""} ${puzzle.start} ${puzzle.end} ${puzzle.variant ?? ""}`;
  }

  fresh() {
    return { words: [this.puzzle.start], level: 0, hints: 0, gaveUp: false, sawAnswer: false };
  }

  saved(puzzle = this.puzzle) {
    const game = storage.get(this.keyOf(puzzle));
    return game?.words?.[0] === puzzle.start ? game : null;
  }

  save(changes) {
    this.game = { ...this.game, ...changes };
    storage.set(this.keyOf(this.puzzle), this.game);
    this.source.onSave?.();
  }

  get won() {
    return this.game.words.at(-1) === this.puzzle.end;
  }

  get over() {
    return this.won || this.game.gaveUp;
  }

  get streak() {
    const { last, length } = storage.get(`wordladder ${this.source.scope} streak`) ?? {};
    return dayNumber(today()) - dayNumber(last) <= 1 ? { last, length } : { last: null, length: 0 };
  }

  listen() {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(event.submitter?.value || "go");
    });
    // After a refusal the word stays, to be mended; a new letter starts afresh.
    this.input.addEventListener("beforeinput", (event) => event.data && this.startAfresh());
    this.input.addEventListener("input", (event) => this.setTyped(this.input.value, event.isComposing));
    this.input.addEventListener("click", () => this.input.setSelectionRange(999, 999));
    byId("keys").addEventListener("click", ({ target }) => target.dataset.key && this.press(target.dataset.key));
    document.addEventListener("keydown", (event) => {
      const isForUs = /^(\p{L}|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (isForUs && !event.target.closest("input, select, textarea")) this.focus();
    });
    addEventListener("storage", () => this.catchUp());
    addEventListener("pageshow", () => this.catchUp());
  }

  // Another tab may have played on.
  catchUp() {
    const saved = this.puzzle && this.saved();
    if (!saved || JSON.stringify(saved) === JSON.stringify(this.game)) return;
    this.game = saved;
    this.draw("");
    this.enqueue(() => this.finish());
  }

  focus() {
    if (!this.over) this.input.focus({ preventScroll: true });
  }

  startAfresh() {
    if (byId("entry").classList.contains("refused")) this.input.value = "";
  }

  press(key) {
    if (key !== "Backspace") this.startAfresh();
    const typed = lettersOf(this.input.value);
    this.setTyped((key === "Backspace" ? typed.slice(0, -1) : [...typed, key]).join(""));
    this.focus();
  }

  setTyped(text, isComposing = false) {
    const typed = lettersOf(text.normalize("NFC").replace(/\s/g, "")).slice(0, this.length);
    if (!isComposing) this.input.value = typed.join("");
    const tile = (_, at) =>
      element("span", { className: at === typed.length ? "tile next" : "tile" }, typed[at]?.toLocaleLowerCase(this.puzzle.language ?? "en") ?? "");
    byId("typed").replaceChildren(...Array.from({ length: this.length }, tile));
    byId("typed").dir = getComputedStyle(byId("start")).direction;
    byId("entry").classList.remove("refused");
  }

  // Turns wait for each other, so that quick typing loses no word.
  enqueue(turn, onFailure = () => {}) {
    this.turns = this.turns.then(turn).catch(() => {
      onFailure();
      this.say("That did not get through. Your game is safe: try again.", true);
    });
  }

  act(action) {
    const text = this.input.value;
    if (action === "share") return this.share(); // at once, while the tap still allows it
    if (action === "go") {
      if (!text || this.over) return this.focus();
      if (lettersOf(text).length < this.length) return this.refuse(text, `Type ${counted(this.length, "letter")}`);
      this.setTyped("");
    }
    this.focus();
    const restore = () => action === "go" && !this.input.value && this.setTyped(text);
    this.enqueue(() => (this.catchUp(), this[action](text)), restore);
  }

  async go(text) {
    if (this.over) return;
    const { word, refusal } = await this.source.judge(this.puzzle, this.game.words, text);
    if (refusal) return this.refuse(text, refusal);
    this.save({ words: [...this.game.words, word], level: 0 });
    const { last, length } = this.streak;
    if (this.won && this.puzzle.day === today() && last !== today() && !this.game.sawAnswer) {
      storage.set(`wordladder ${this.source.scope} streak`, { last: today(), length: length + 1 });
    }
    this.draw("");
    await this.finish();
  }

  refuse(text, reason) {
    if (!this.input.value || this.input.value === text) {
      this.setTyped(text);
      byId("entry").classList.add("refused");
    }
    this.say(`${reason}.`, true);
    this.focus();
  }

  async hint() {
    if (this.over) return;
    const level = Math.min(this.game.level + 1, 3);
    const message = await this.source.hint(this.puzzle, this.game.words, level);
    this.save({ level, hints: this.game.hints + (level > this.game.level) });
    this.say(message);
  }

  undo() {
    if (this.over || this.game.words.length < 2) return;
    this.save({ words: this.game.words.slice(0, -1), level: 0 });
    this.draw("");
  }

  ask() {
    this.draw("Give up, and see the answer?", true);
  }

  resume() {
    this.draw("");
  }

  async reveal() {
    await this.source.solution(this.puzzle); // if this fails, the game goes on
    this.save({ gaveUp: true, sawAnswer: true });
    this.draw("");
    await this.finish();
  }

  again() {
    this.save({ ...this.fresh(), sawAnswer: true });
    this.draw("");
  }

  async finish() {
    if (!this.over) return;
    const [puzzle, best] = [this.puzzle, await this.source.solution(this.puzzle)];
    if (puzzle !== this.puzzle || !this.over || best.join() === this.game.words.join()) return;
    byId("best").replaceChildren(...this.rungs(best));
    byId("answer").hidden = byId("yours").hidden = false;
    this.form.classList.add(this.length > 5 ? "under" : "beside");
    byId("rungs").scrollTop = 0;
  }

  verdict() {
    const [steps, { par, parIsShortest }] = [this.game.words.length - 1, this.puzzle];
    if (!this.won) return `Par is ${counted(par, "step")}.`;
    const solved = `Solved in ${counted(steps, "step")}`;
    return steps === par ? `${solved}. That is par${parIsShortest ? ": no ladder is shorter" : ""}.` : `${solved}; par is ${par}.`;
  }

  async share() {
    const { puzzle, game } = this;
    const steps = game.words.length - 1;
    const squares = "🟩".repeat(Math.min(steps, puzzle.par)) + "🟨".repeat(Math.max(0, steps - puzzle.par));
    const result = this.won ? `${squares} ${counted(steps, "step")}, par ${puzzle.par}` : `Not solved, par ${puzzle.par}`;
    const notes = [game.hints && counted(game.hints, "hint"), this.won && game.sawAnswer && "second try"];
    const text = [`${puzzle.start} → ${puzzle.end} ${puzzle.day ?? ""}`.trim(), [result, ...notes.filter(Boolean)].join(", "), puzzle.link].filter(Boolean).join("\n");
    Object.assign(byId("shared"), { value: text, hidden: false });
    try {
      const isPhone = navigator.share && matchMedia("(pointer: coarse)").matches;
      await (isPhone ? navigator.share({ text }) : navigator.clipboard.writeText(text));
      if (!isPhone) this.say(`${this.verdict()} Copied.`);
    } catch {
      byId("shared").select(); // left for the player to copy
    }
  }

  say(text, isRefusal = false) {
    Object.assign(byId("status"), { textContent: text, className: isRefusal ? "refusal" : "" });
  }

  tiles(word, before, kind) {
    const old = before && lettersOf(before);
    const tiles = lettersOf(word).map((letter, at) => element("span", { className: old && old[at] !== letter ? "tile changed" : "tile" }, letter));
    const row = element("span", { className: `tiles ${kind}`, dir: "auto" }, ...tiles);
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", word);
    return row;
  }

  rungs(words) {
    const kind = (word, at) => (at === 0 ? "end" : word === this.puzzle.end ? "won" : "");
    return words.map((word, at) => element("li", {}, this.tiles(word, words[at - 1], kind(word, at))));
  }

  drawKeys() {
    this.hasKeys = this.puzzle.letters.length <= MOST_KEYS;
    this.input.inputMode = this.hasKeys ? "none" : "text";
    const button = (key) => {
      const node = element("button", { type: "button", tabIndex: -1 }, key === "Backspace" ? "⌫" : key);
      node.dataset.key = key;
      node.setAttribute("aria-label", key);
      return node;
    };
    const rows = this.hasKeys ? keyRows(this.puzzle.letters, this.puzzle.language) : [];
    byId("keys").replaceChildren(...rows.map((row) => element("div", {}, ...row.map(button))));
  }

  draw(message, isAsking = false) {
    const { over, streak } = this;
    const shown = {
      entry: !over, goal: !over, keys: !over && this.hasKeys, playing: !over && !isAsking, asking: isAsking && !over,
      ended: over, answer: false, yours: false, shared: false,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    this.form.classList.toggle("over", over);
    this.form.classList.remove("beside", "under");
    byId("steps").textContent = this.game.words.length - 1;
    byId("streak").textContent = streak.length ? `Streak: ${counted(streak.length, "day")}` : "";
    byId("played").replaceChildren(...this.rungs(this.game.words));
    this.setTyped(over ? "" : this.input.value);
    this.say(over ? this.verdict() : message);
    byId("rungs").scrollTop = byId("rungs").scrollHeight;
    if (isAsking) byId("asking").firstElementChild.focus({ preventScroll: true });
    else if (over) byId("status").focus({ preventScroll: true });
    else this.focus();
  }

  // Calls `load` when a tab that was left open comes back on a new day, unless in mid-game.
  onNewDay(load) {
    let day = today();
    const check = () => {
      if (day === today() || document.hidden || (!this.over && this.game.words.length > 1)) return;
      day = today();
      load();
    };
    for (const event of ["visibilitychange", "focus", "pageshow"]) addEventListener(event, check);
  }
}
