// The spec as it is being edited. Its text is the truth: the server makes each edit, reads it back,
// and keeps the result, unless another tab has kept something else first.
import { freshWord } from "./dom.js";
import { beginAs, stemOf } from "./publications.js";
import { call, Refused, Stopped } from "./server.js";
import { isSamePath, startsWith, valueAt, withEdit } from "./tree.js";
import { t } from "./words.js";

const MOST_EDITS_AT_ONCE = 200;

export class Draft {
  /**
   * @param {Start} start
   * @param {string} name
   * @param {Opened} opened
   */
  constructor(start, name, opened) {
    this.start = start;
    this.name = name;
    /** Names what this tab last stored in the browser. */
    this.mark = "";
    /** Set while this tab cannot send its edits: the server has stopped, or the tab is closing. */
    this.isStuck = false;
    this.text = "";
    /** The text that the edits go on from. It still has the keys that are cleared. */
    this.held = "";
    /** @type {Edit[]} Of fields that have been emptied, and may be typed in again. */
    this.cleared = [];
    /** @type {Edit[]} Those that the server has yet to keep. */
    this.edits = [];
    /** Whether the held text is this tab's own work, as after typing YAML or undoing. */
    this.isTyped = false;
    /** How often the held text has been replaced, so that an answer about an older one is known. */
    this.jumps = 0;
    /** The latest text that the server is known to have. */
    this.known = "";
    /** Of the file that the text started from; empty where there was none. */
    this.stamp = "";
    /** @type {string | undefined} */
    this.savedText = undefined;
    this.takenFrom = "";
    this.goOnFrom(opened);
    this.take(this.stored);
    /** @type {Scope} */
    this.scope = { issue: "", edition: "" };
    /** @type {Value} */
    this.tree = null;
    /** @type {Value} The tree with the scope's changes, where it has any. */
    this.view = null;
    /** @type {Offer[]} */
    this.offers = [];
    /** @type {string[]} */
    this.past = [];
    /** @type {string[]} */
    this.future = [];
    this.lastTouch = { what: "", time: 0 };
    /** Set while the text has changed under the user's hands, as by undoing. */
    this.hasJumped = false;
    this.isStale = true;
    /** @type {Promise<void> | undefined} */
    this.settling = undefined;
    this.onTouch = () => {};
    this.onChange = () => {};
    /** @type {(name: string) => void} */
    this.onSetAside = () => {};
  }

  get storageKey() { return `bookgen-studio:${this.start.folder}/${this.name}`; }
  /** @returns {Unsent | null} */
  get stored() { return JSON.parse(localStorage.getItem(this.storageKey) || "null"); }
  get hasUnsent() { return this.edits.length > 0 || this.isTyped; }
  get isSaved() { return this.text === this.savedText && !this.isStale; }
  /** As the server knows it. Of a range of volumes, the first stands for all. */
  get version() { return { issue: this.scope.issue.split(/\.\.|,/)[0].trim(), edition: this.scope.edition }; }

  /** @param {Path} path */
  get(path) { return valueAt(this.tree, path); }

  /** @param {Opened} opened */
  goOnFrom(opened) {
    const { text, stamp, held = text, cleared = [] } = opened.draft || opened;
    const own = this.cleared.filter(({ path }) => !cleared.some((other) => isSamePath(other.path, path)));
    Object.assign(this, { text, known: text, held, stamp, cleared: [...cleared, ...own],
      savedText: opened.stamp && opened.stamp === stamp ? opened.text : undefined });
  }

  /**
   * What this page typed before a reload, or another tab could not send.
   * @param {Unsent | null} unsent
   */
  take(unsent) {
    if (!unsent || unsent.mark === this.mark) return;
    // An earlier release stored just the text, its stamp and the edits.
    const { mark, known = this.known, held = Object(unsent).text, stamp, isTyped = true, cleared = [], edits } = unsent;
    Object.assign(this, { takenFrom: mark, known, held, stamp, isTyped, cleared, edits, jumps: this.jumps + 1 });
  }

  /** Stores the unsent edits for whichever tab is typed in next. */
  handOver() {
    const isNews = !this.isStuck;
    this.isStuck = true;
    if (isNews && this.hasUnsent) this.store();
  }

  /** @param {StorageEvent} event */
  onStorage({ key, newValue }) {
    if (key === this.storageKey && newValue && this.mark && JSON.parse(newValue).takenFrom === this.mark)
      Object.assign(this, { held: this.known, cleared: [], edits: [], isTyped: false, jumps: this.jumps + 1 });
  }

  /**
   * One step to undo.
   * @param {...Edit} edits
   */
  change(...edits) {
    const isTyping = document.activeElement !== null && document.activeElement.matches("input[type=text], textarea");
    this.remember(isTyping ? edits[edits.length - 1].path.join("/") : "");
    // A browser shows one tab's storage to another late. Edits that their own tab can still send may be out of date here.
    const { stored } = this;
    if (stored && stored.isStuck && !this.hasUnsent) this.take(stored);
    for (const edit of edits) {
      this.queue(edit);
      this.tree = withEdit(this.tree, edit);
    }
    this.touch();
  }

  /** @param {Edit} edit */
  queue(edit) {
    const { path, value } = edit;
    const isSet = value !== undefined;
    const isClearing = edit.prune !== undefined && typeof path[path.length - 1] === "string";
    const others = this.cleared.filter((each) => !((isSet || isClearing) && isSamePath(each.path, path)));
    // Paths may mean something else after this edit, so what was cleared goes for good.
    const disturbs = (!isSet && !isClearing) || others.some((each) => startsWith(each.path, path) || startsWith(path, each.path));
    if (disturbs) this.edits.push(...others);
    this.cleared = [...disturbs ? [] : others, ...isClearing ? [edit] : []];
    if (!isClearing) this.edits.push(edit);
  }

  /** @param {string} text */
  type(text) {
    this.remember("the text");
    this.replaceWith(text);
  }

  /**
   * A run of typing in one place is undone as one.
   * @param {string} what
   */
  remember(what) {
    const goesOn = what && what === this.lastTouch.what && Date.now() - this.lastTouch.time < 2000;
    if (!goesOn && this.past[this.past.length - 1] !== this.text) this.past = [...this.past.slice(-199), this.text];
    this.lastTouch = { what, time: Date.now() };
    this.future = [];
  }

  /** @param {string[]} from @param {string[]} to */
  travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.jumpTo(text);
  }

  undo() { this.travel(this.past, this.future); }
  redo() { this.travel(this.future, this.past); }

  /** @param {string} text */
  jumpTo(text) {
    Object.assign(this, { hasJumped: true, lastTouch: { what: "", time: 0 } });
    this.replaceWith(text);
  }

  /** @param {string} text */
  replaceWith(text) {
    Object.assign(this, { text, held: text, cleared: [], edits: [], isTyped: true, jumps: this.jumps + 1 });
    this.touch();
  }

  /** @param {Scope} scope */
  narrowTo(scope) {
    Object.assign(this, { scope, hasJumped: true });
    return this.reread();
  }

  touch() {
    this.store();
    this.reread();
    this.onTouch();
  }

  store() {
    this.mark = freshWord();
    const { mark, takenFrom, isStuck, known, held, stamp, isTyped, cleared, edits } = this;
    localStorage.setItem(this.storageKey, JSON.stringify({ mark, takenFrom, isStuck, known, held, stamp, isTyped, cleared, edits }));
  }

  reread() {
    this.isStale = true;
    return this.settle();
  }

  /** Until the server has made every edit, and keeps the result. */
  settle() {
    this.settling = this.settling || this.catchUp().finally(() => { this.settling = undefined; });
    return this.settling;
  }

  async catchUp() {
    /** @type {Reading["refusal"]} */
    let refusal = null;
    while (this.isStale) {
      this.isStale = false;
      try {
        refusal = await this.send() || refusal;
        this.isStuck = false;
      } catch (error) {
        this.isStale = error instanceof Stopped;
        if (this.isStale) this.handOver();
        this.onTouch();
        throw error;
      }
    }
    const { stored } = this;
    if (stored && [this.mark, this.takenFrom].includes(stored.mark)) localStorage.removeItem(this.storageKey);
    if (refusal) throw new Refused(refusal.what, refusal.hint);
  }

  async send() {
    const { name, held, cleared, stamp, jumps } = this;
    const edits = this.edits.slice(0, MOST_EDITS_AT_ONCE);
    const reading = await call("read", { name, text: held, edits, cleared, ...this.version });
    const { text, tree, view, offers } = reading;
    if (jumps !== this.jumps) return this.sendAgain();
    if (!this.isStale && edits.length === this.edits.length) {
      Object.assign(this, { text, tree, view, offers });
      this.onChange();
      this.hasJumped = false;
    }
    const draft = { text, stamp, ...cleared.length > 0 && { held: reading.held, cleared } };
    if (!await call("keep", { name, after: this.known, draft }) && !await this.meetOtherTab(text)) return this.sendAgain();
    this.known = text;
    if (jumps === this.jumps) Object.assign(this, { held: reading.held, isTyped: false, edits: this.edits.filter((edit) => !edits.includes(edit)) });
    this.isStale = this.isStale || this.edits.length > 0;
    if (this.isStale) this.store();
    return reading.refusal;
  }

  sendAgain() {
    this.isStale = true;
    return null;
  }

  /**
   * This tab's edits go on from the other's text. A whole text of its own cannot, so the other's is
   * then kept as a copy. True where both came to the same.
   * @param {string} text
   */
  async meetOtherTab(text) {
    const opened = await call("open", { name: this.name });
    const theirs = (opened.draft || opened).text;
    if (theirs === text) return true;
    if (this.isTyped && opened.draft) this.onSetAside(await beginAs(t("{0} (other tab)", stemOf(this.name)), theirs, this.name));
    if (!opened.draft && !opened.stamp) Object.assign(this, { stamp: "", savedText: undefined });
    if (this.isTyped || theirs === "") this.known = theirs;
    else this.goOnFrom(opened);
    return false;
  }

  /** Takes in what another tab or program has changed. False where that clashes with this draft. */
  async follow() {
    const { name, known } = this;
    const opened = await call("open", { name });
    if (this.settling || this.isStale || name !== this.name || known !== this.known) return true;
    const latest = opened.draft || opened;
    if (!opened.stamp && (!opened.draft || latest.stamp)) {
      await this.overwriteNext(opened);
      return true;
    }
    const isNews = latest.text !== this.text;
    if (isNews) {
      this.remember("");
      Object.assign(this, { cleared: [], hasJumped: true });
    }
    this.goOnFrom(opened);
    if (isNews) this.reread();
    this.onTouch();
    return latest.stamp === opened.stamp;
  }

  /** False where the file has changed on the disk. */
  async save() {
    await this.reread();
    const { name, text } = this;
    const stamp = await call("save", { name, text, stamp: this.stamp });
    if (stamp === null) return false;
    Object.assign(this, { stamp, savedText: text, known: text });
    if (this.text !== text) this.touch();
    return true;
  }

  /**
   * The next save replaces the file as it now is.
   * @param {Opened} opened
   */
  overwriteNext(opened) {
    Object.assign(this, { stamp: opened.stamp, savedText: opened.stamp ? opened.text : undefined });
    return this.reread();
  }

  /** @param {string} name */
  async rename(name) {
    await this.settle();
    await call("rename", { name: this.name, to: name });
    Object.assign(this, { name });
    this.onChange();
  }
}
