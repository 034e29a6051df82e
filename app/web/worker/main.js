// The studio's program, in a Worker. It takes one request at a time.
import { unpacked } from "../packs.js";
import { startProgram } from "../program.js";
import { Mirror } from "./mirror.js";

const BETWEEN_LOOKS = 40;

/** @param {FromWorker} message @param {Transferable[]} transfer */
const tell = (message, transfer = []) => postMessage(message, { transfer });

/** @type {Work} */
let work;
let nextLook = 0;
/** @type {Reply} */
let reply;
/** @type {Set<string>} */
const locks = new Set();

/**
 * A busy Worker gets no messages, and shares no memory without headers that a plain host does not
 * send. But it can see that the page has revoked the address of a blob.
 * @param {string} address
 */
function isRevoked(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @type {Services} */
const services = {
  request: () => JSON.stringify({ method: work.method, path: work.path }),
  body: () => work.body,
  reply({ type, fileName, isRefusal }, bytes) { reply = { type, fileName, isRefusal, body: bytes.slice() }; },
  goesOn({ label, done, total }) {
    if (performance.now() < nextLook) return true;
    tell({ progress: { label, done, total } });
    const goesOn = !work.leave || !isRevoked(work.leave);
    nextLook = goesOn ? performance.now() + BETWEEN_LOOKS : 0;
    return goesOn;
  },
  // The page puts changes on the disk, and keeps two tabs apart.
  mayWrite: () => true,
  sync: () => true,
  lock: ({ path }) => !locks.has(path) && locks.add(path) && path,
  unlock: ({ token }) => void locks.delete(token),
};

/** @type {WithinTime} */
function withinTime({ name, seconds }, draw) {
  tell({ drawing: { name, seconds } });
  try {
    return draw();
  } finally {
    tell({ drawing: null });
  }
}

/** @type {Surroundings["onAbort"]} */
const onAbort = (isOutOfMemory, reason) => tell({ failure: { isOutOfMemory, reason } });

/** @param {Launch} launch */
async function start({ packs, mostMemory, spareSeed, leave }) {
  const [program, pdftoppm, resvg] = await Promise.all([packs.bookgen, packs.pdftoppm, packs.resvg].map(unpacked));
  const started = await startProgram({ program, pdftoppm, resvg }, { services: { ...services, spareSeed: () => spareSeed },
    withinTime, onAbort, mostMemory, environment: {}, fontFolders: [] });
  const mirror = new Mirror(started);
  // Where it cannot, the page has to stop the whole Worker instead.
  const seesBlobs = !isRevoked(leave);
  self.onmessage = (/** @type {MessageEvent<Work>} */ { data }) => guarded(async () => {
    work = { ...data, leave: seesBlobs ? data.leave : "" };
    nextLook = performance.now() + BETWEEN_LOOKS;
    mirror.apply(work.changes);
    started._answer_request();
    const steps = mirror.takeSteps();
    tell({ done: { reply, steps } }, [reply.body, ...steps.map(({ bytes }) => bytes)].flatMap((bytes) => bytes ? bytes.buffer : []));
  });
  tell({ isReady: true });
}

/** @param {() => Promise<void>} task */
const guarded = (task) => task().catch((error) => onAbort(error instanceof RangeError && !/stack/i.test(error.message), String(error)));

self.onmessage = (/** @type {MessageEvent<Launch>} */ { data }) => guarded(() => start(data));
