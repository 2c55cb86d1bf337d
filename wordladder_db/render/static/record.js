// What a player's browser keeps: their games, and their record of daily puzzles.
"use strict";

const dayNumber = (day) => Date.parse(day) / 864e5;
const dayBefore = (day) => new Date(Date.parse(day) - 864e5).toISOString().slice(0, 10);

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}

// Storage may be switched off or full. What it refuses is kept for as long as the page lasts.
const storage = {
  kept: new Map(),
  get(key) {
    try {
      return this.kept.get(key) ?? JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      this.kept.delete(key);
    } catch {
      this.kept.set(key, value);
    }
  },
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
};

// An entry for each day that was played: its `pair`, its `par`, the `steps` of its first win, and
// `run`, which is how much it adds to a streak. Streaks are worked out afresh from these, so the
// order in which days are solved does not matter.
class PlayerRecord {
  // `days` are those that have a puzzle, in order; null if every day has one.
  constructor(scope, days) {
    this.prefix = `wordladder ${scope} `;
    this.days = days;
  }

  get entries() {
    return storage.get(`${this.prefix}record`) ?? this.fromFirstRelease();
  }

  // Release 1.1 kept only the games, and the last day and length of a streak.
  fromFirstRelease() {
    const entries = {};
    for (const key of storage.keys().filter((one) => one.startsWith(this.prefix))) {
      const [day, start, end] = key.slice(this.prefix.length).split(" ");
      const game = storage.get(key);
      if (!dayNumber(day) || !game?.words) continue;
      const steps = game.words.at(-1) === end ? game.words.length - 1 : undefined;
      entries[day] = { pair: `${start} ${end}`, steps, sawAnswer: game.sawAnswer };
    }
    const { last, length } = storage.get(`${this.prefix}streak`) ?? {};
    const day = last && this.latestOn(last);
    if (day) entries[day] = { ...entries[day], run: length, isCarried: true };
    storage.set(`${this.prefix}record`, entries);
    return entries;
  }

  // A first win stands, whatever is played after it.
  note(puzzle, game) {
    if (!puzzle.day || puzzle.variant) return;
    const [entries, pair] = [this.entries, `${puzzle.start} ${puzzle.end}`];
    const old = entries[puzzle.day];
    const entry = old?.pair === pair ? old : { run: old?.run, isCarried: old?.isCarried, pair };
    entry.par = puzzle.par;
    if (!entry.steps && game.words.at(-1) === puzzle.end) {
      Object.assign(entry, { steps: game.words.length - 1, sawAnswer: game.sawAnswer });
      if (game.isOnTime && !game.sawAnswer) entry.run ??= 1;
    }
    storage.set(`${this.prefix}record`, { ...entries, [puzzle.day]: entry });
  }

  // The day whose puzzle stands on `day`. Past the last, every day has one from the archive.
  latestOn(day) {
    const { days } = this;
    return !days || day > days.at(-1) ? day : (days.findLast((one) => one <= day) ?? "");
  }

  get current() {
    return this.latestOn(today()) || this.days[0];
  }

  previous(day) {
    return this.latestOn(dayBefore(day));
  }

  summary() {
    const [entries, runs] = [this.entries, {}];
    for (const day of Object.keys(entries).sort()) {
      const { run, isCarried } = entries[day];
      if (run) runs[day] = run + (isCarried ? 0 : (runs[this.previous(day)] ?? 0));
    }
    const alive = Object.keys(runs).filter((day) => day >= this.previous(this.current));
    const all = Object.values(entries);
    return {
      played: all.length,
      atPar: all.filter(({ steps, par, sawAnswer }) => steps <= par && !sawAnswer).length,
      streak: Math.max(0, ...alive.map((day) => runs[day])),
      best: Math.max(0, ...Object.values(runs)),
    };
  }
}
