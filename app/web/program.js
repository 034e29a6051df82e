// Starts the C++ program, and answers what it asks through outside.hpp.
import createProgram from "bookgen-program";
import { converters } from "./converters.js";

const PAGE = 65536;
const LEAST_MEMORY = 48 * 2 ** 20;

/**
 * @param {Modules} modules
 * @param {Surroundings} surroundings
 * @returns {Promise<Program>}
 */
export async function startProgram(modules, { services, withinTime, onAbort, mostMemory, environment, fontFolders }) {
  const wasmMemory = new WebAssembly.Memory({ initial: LEAST_MEMORY / PAGE, maximum: Math.floor(Math.max(LEAST_MEMORY, mostMemory) / PAGE) });
  const bytesAt = (/** @type {number} */ start, /** @type {number} */ size) => new Uint8Array(wasmMemory.buffer, start, size);
  const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);
  /** @type {Services} */
  const all = { ...await converters(modules, (path) => program.FS.readFile(path), withinTime), ...services };
  let answer = new Uint8Array();
  /** @type {Outside} */
  const outside = {
    ask(details, detailsSize, bytes, size) {
      const asked = JSON.parse(new TextDecoder().decode(bytesAt(details, detailsSize)));
      try {
        const result = all[asked.service](asked, bytesAt(bytes, size));
        answer = result instanceof Uint8Array ? result : encoded(result === true ? "yes" : result || "");
        return answer.length;
      } catch (error) {
        answer = encoded(error instanceof Error ? error.message : String(error));
        return -answer.length - 1;
      }
    },
    take(room) {
      bytesAt(room, answer.length).set(answer);
      answer = new Uint8Array();
    },
  };
  const compiled = await WebAssembly.compile(modules.program);
  const program = await createProgram({
    wasmMemory,
    outside,
    onAbort: (reason) => onAbort(reason === "OOM", String(reason)),
    // The program writes its own messages, and those of Emscripten say nothing more.
    printErr: () => {},
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports)),
    preRun: [({ ENV }) => Object.assign(ENV, environment, { FONTCONFIG_FILE: "/built-in/fonts.conf", FONTCONFIG_SYSROOT: undefined })],
  });
  const folders = ["/built-in/fonts", ...fontFolders].map((folder) => `<dir>${folder.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</dir>`);
  program.FS.writeFile("/built-in/fonts.conf", `<fontconfig>${folders.join("")}<cachedir>/built-in/cache</cachedir></fontconfig>`);
  return program;
}
