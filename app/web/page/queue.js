// Gives the Worker one request at a time. Long work that only looks gives way to any other request,
// and then begins again, which the program's memory of its puzzles makes cheap.
import { Refused } from "../../../templates/studio/server.js";
import { t } from "../../../templates/studio/words.js";
import { Halted } from "./runner.js";

const LARGEST_BODY = 500 * 2 ** 20;
const TIME_TO_STOP = 2000;
const BEFORE_BEGINNING_AGAIN = 150;

/** @type {Map<string, unknown>} What each sort of job answers once it is cancelled. */
const CANCELLED = new Map([
  ["preview", { outline: null, problems: [], isCancelled: true, inputs: "" }],
  ["preflight", null],
  ["build", { files: null, problems: [], isCancelled: true }],
]);
const ON_EACH_KEY = ["read", "keep", "discard", "preview", "page", "preflight", "stamps"];

/** @param {unknown} value */
const json = (value) => new Response(JSON.stringify(value), { headers: { "Content-Type": "application/json" } });

/** @param {Task} task */
const givesWay = ({ path }) => path === "preview" || path === "preflight";

/** @param {Task} task */
const isUrgent = (task) => !givesWay(task) && task.path !== "stamps";

/** @param {Reply} reply */
function wasCutShort({ body, isRefusal }) {
  const result = JSON.parse(new TextDecoder().decode(body));
  return !isRefusal && (result === null || result.isCancelled);
}

/** @param {Reply} reply */
function responseOf({ body, type, fileName, isRefusal }) {
  const headers = { "Content-Type": type, "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}` };
  return new Response(body, { status: isRefusal ? 400 : 200, headers });
}

export class Queue {
  /** @param {import("./runner.js").Runner} runner */
  constructor(runner) {
    this.runner = runner;
    /** @type {Task[]} */
    this.waiting = [];
    /** @type {Task | undefined} */
    this.running = undefined;
    this.haltTimer = 0;
  }

  /** Whether closing the tab now would leave work unstored. */
  get isBuilding() { return this.running !== undefined && (this.running.path === "build" || this.running.method === "PUT"); }

  /**
   * As fetch() does with the installed studio.
   * @param {string} address @param {Asked} asked
   * @returns {Promise<Response>}
   */
  async fetch(address, { method, body = "" }) {
    const path = decodeURIComponent(address);
    const { job = "" } = typeof body === "string" && body ? JSON.parse(body) : {};
    if (path === "progress") return json(this.running && this.running.job === job ? this.runner.progress : null);
    if (job) this.cancel(job);
    if (path === "cancel") return json(null);
    if (typeof body !== "string" && body.size > LARGEST_BODY) throw new Refused(t("this is over the limit of 500 MB"));
    const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
    return new Promise((resolve, reject) => {
      /** @type {Task} */
      const task = { method, path, body: bytes, job, leave: "", mustBeFresh: !ON_EACH_KEY.includes(path), resolve, reject };
      this.waiting.push(task);
      const { running } = this;
      // Halting would lose the very pages that are asked for.
      if (running && givesWay(running) && isUrgent(task)) this.askToStop(running, path !== "page");
      this.next();
    });
  }

  /** @param {string} job */
  cancel(job) {
    for (const task of this.waiting) if (task.job === job) task.resolve(json(CANCELLED.get(task.path)));
    this.waiting = this.waiting.filter((task) => task.job !== job);
    const { running } = this;
    if (!running || running.job !== job || running.isCancelled || this.runner.isStoring) return;
    running.isCancelled = true;
    this.askToStop(running, true);
  }

  /**
   * Some steps are long, and some browsers give the Worker no way to see that it is asked.
   * @param {Task} task @param {boolean} mayHalt
   */
  askToStop(task, mayHalt) {
    URL.revokeObjectURL(task.leave);
    if (mayHalt && !this.haltTimer) this.haltTimer = setTimeout(() => this.runner.halt(new Halted()), TIME_TO_STOP);
  }

  async next() {
    const task = this.waiting.find((each) => !givesWay(each)) || this.waiting.find(({ isPutOff }) => !isPutOff);
    if (this.running || !task) return;
    this.waiting = this.waiting.filter((each) => each !== task);
    this.running = Object.assign(task, { leave: task.job && URL.createObjectURL(new Blob(["go on"])) });
    const result = await this.runner.run(task).catch((/** @type {Error} */ error) => error);
    clearTimeout(this.haltTimer);
    URL.revokeObjectURL(task.leave);
    Object.assign(this, { running: undefined, haltTimer: 0 });
    if (task.isCancelled) task.resolve(json(CANCELLED.get(task.path)));
    else if (result instanceof Halted) this.putOff(task);
    else if (result instanceof Error) task.reject(result);
    else if (givesWay(task) && this.waiting.some(isUrgent) && wasCutShort(result)) this.putOff(task);
    else task.resolve(responseOf(result));
    this.next();
  }

  /** @param {Task} task */
  putOff(task) {
    this.waiting.push(Object.assign(task, { isPutOff: true }));
    setTimeout(() => {
      task.isPutOff = false;
      this.next();
    }, BEFORE_BEGINNING_AGAIN);
  }
}
