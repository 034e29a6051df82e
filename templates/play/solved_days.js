// Which days of a daily the player has solved. Its pages write that, and its calendar reads it.
import { recall, remember } from "./storage.js";

/** How much of a day is solved: one of its puzzles at least, or all. */
export const [PARTLY, WHOLLY] = [1, 2];

export class SolvedDays {
  /** @param {string} index The address of the daily's index, which tells it from others on the site. */
  constructor(index) {
    // A server may offer the index without its ending.
    this.key = `days:${new URL(index, location.href).pathname.replace(/\.html$/, "")}`;
  }

  /** @returns {Record<string, {solved: number, before: string}>} By date, each with the daily's day before it. */
  get all() {
    return recall(this.key) || {};
  }

  /**
   * A day stays solved when its puzzle is played again.
   * @param {string} date
   * @param {string} before
   * @param {number} solved
   */
  note(date, before, solved) {
    const { all } = this;
    if (solved > (all[date] ? all[date].solved : 0)) remember(this.key, { ...all, [date]: { solved, before } });
  }

  /**
   * How many days in a row have a solved puzzle, in the run that has this date. Days without a paper
   * leave no gap.
   * @param {string} date
   */
  streakAt(date) {
    const { all } = this;
    const after = new Map(Object.keys(all).map((day) => [all[day].before, day]));
    const run = new Set(all[date] ? [date] : []);
    for (const day of run) for (const next of [all[day].before, after.get(day)]) if (next && all[next]) run.add(next);
    return run.size;
  }
}
