// The command line under Node.js.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { isatty } from "node:tty";
import vm from "node:vm";
import { startProgram } from "../program.js";
import { connectStandardStreams, mountDisk } from "./disk.js";
import { lock } from "./locks.js";
import { pathsFor } from "./paths.js";

const paths = pathsFor(path);
const { outside, inside } = paths;

/** @param {number} milliseconds */
const pause = (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

/** @param {() => void} work */
function succeeds(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} file */
function sync(file) {
  const isWindows = process.platform === "win32";
  // Windows syncs no folder, and only a file that is open for writing.
  if (isWindows && fs.statSync(file).isDirectory()) return;
  const descriptor = fs.openSync(file, isWindows ? "r+" : "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** @type {WithinTime} */
function withinTime({ seconds }, work) {
  try {
    return vm.runInNewContext("work()", { work }, { timeout: seconds * 1000 });
  } catch (error) {
    throw /** @type {{code?: string}} */ (error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Error("too slow") : error;
  }
}

/** @type {Surroundings["onAbort"]} */
function onAbort(isOutOfMemory, reason) {
  fs.writeSync(2, isOutOfMemory ? "bookgen: error: out of memory\nhint: ask for fewer puzzles, smaller pictures or a lower dpi\n"
    : `bookgen: error: ${reason}\nhint: this is a fault in bookgen; please report it with the spec and the seed\n`);
  process.exit(1);
}

function fontFolders() {
  const { WINDIR = "C:\\Windows", LOCALAPPDATA = WINDIR } = process.env;
  const home = os.homedir();
  return (process.platform === "win32" ? [`${WINDIR}\\Fonts`, `${LOCALAPPDATA}\\Microsoft\\Windows\\Fonts`]
    : process.platform === "darwin" ? ["/System/Library/Fonts", "/Library/Fonts", `${home}/Library/Fonts`]
      : ["/usr/share/fonts", "/usr/local/share/fonts", `${home}/.local/share/fonts`, `${home}/.fonts`]).map(inside);
}

async function main() {
  const [program, pdftoppm, resvg] = ["bookgen", "pdftoppm", "resvg"].map((name) => fs.readFileSync(new URL(`${name}.wasm`, OWN_ADDRESS)));
  const started = await startProgram({ program, pdftoppm, resvg }, {
    withinTime,
    onAbort,
    mostMemory: 2 ** 31,
    environment: { ...process.env, HOME: inside(os.homedir()) },
    fontFolders: fontFolders(),
    services: {
      mayWrite: (asked) => succeeds(() => fs.accessSync(outside(asked.path), fs.constants.W_OK)),
      sync: (asked) => succeeds(() => sync(outside(asked.path))),
      lock: (asked) => String(lock(outside(asked.path), asked.file) || ""),
      unlock: ({ token }) => fs.closeSync(Number(token)),
      pause: ({ milliseconds }) => pause(milliseconds),
    },
  });
  mountDisk(started, paths);
  connectStandardStreams(started, pause, isatty);
  started.FS.chdir(inside(process.cwd()));
  return started.callMain(process.argv.slice(2).map(inside));
}

// At once, since Node.js would wait for its compiler to finish code that will never run.
main().then((status) => process.exit(status), (error) => onAbort(false, error.message));
