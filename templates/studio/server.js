import { saveFile } from "./dom.js";

export class Refused extends Error {
  /** @param {Message} what @param {Message} hint */
  constructor(what, hint = null) {
    super(JSON.stringify(what));
    this.what = what;
    this.hint = hint;
  }
}

export class Stopped extends Error {}

// The address starts with the key of one run. app/linux/studio_keys.hpp says how the next is found.
const run = { secret: "", root: "" };

/** @param {string} name */
async function rootOfRun(name) {
  const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey("raw", bytes(run.secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes(`${location.host}/${name}`)));
  return `/${[...digest.slice(0, 16)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}/`;
}

/** @type {Link} The studio without a server puts its own in this one's place. */
export const link = {
  async fetch(address, asked) {
    const ask = (/** @type {string} */ root) => fetch(root + address, asked).catch(() => { throw new Stopped(); });
    const reply = await ask(run.root);
    if (reply.status !== 403) return reply;
    // It has been started again, or else another studio has this port.
    const root = run.secret && await rootOfRun(reply.headers.get("Bookgen-Run") || "");
    const again = root && await ask(root);
    if (!again || again.status === 403) throw new Stopped();
    Object.assign(run, { root });
    history.replaceState(history.state, "", root + location.hash);
    return again;
  },
  words: async (language) => (await link.fetch(`words/${language}.json`, { method: "GET" })).json(),
};

export async function learnSecret() {
  Object.assign(run, { secret: await (await link.fetch("secret", { method: "POST" })).text() });
}

/** @param {string} address @param {Asked} asked */
async function replyTo(address, asked) {
  const reply = await link.fetch(address, asked);
  if (reply.ok) return reply;
  if (reply.headers.get("Content-Type") !== "application/json") throw new Refused(await reply.text());
  const [{ what, hint }] = await reply.json();
  throw new Refused(what, hint);
}

/** @param {string} address @param {Asked} asked */
const send = async (address, asked) => (await replyTo(address, asked)).json();

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} details
 * @returns {Promise<Calls[Name][1]>}
 */
export const call = (name, details) => send(name, { method: "POST", body: JSON.stringify(details) });

/** @param {string} path */
export const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @param {string} path @param {File} file */
const put = (path, file) => send(escaped(path), { method: "PUT", body: file });

/**
 * Gives its path from the spec.
 * @param {string} spec
 * @param {File} file
 * @returns {Promise<string>}
 */
export const upload = (spec, file) => put(`beside/${spec}/${file.name}`, file);

/**
 * As the command line would read it.
 * @param {File} file
 * @returns {Promise<string>}
 */
export const textOf = (file) => put("text", file);

/**
 * The file itself is not kept.
 * @param {File} file
 * @param {ListSource} source
 * @returns {Promise<ListReadings>}
 */
export const readClassList = (file, { sheet = "", encoding }) => put(encoding ? `encoding/${encoding}` : `sheet/${sheet}`, file);

/**
 * Gives the name of its spec, where it has just one.
 * @param {File} zip
 * @returns {Promise<{spec: string, notes: Message[]}>}
 */
export const unpackProject = (zip) => put(`project/${zip.name}`, zip);

/** @param {string} path @param {object} [details] */
export async function fetchFile(path, details) {
  const reply = await replyTo(escaped(path), details ? { method: "POST", body: JSON.stringify(details) } : { method: "GET" });
  const [, name] = (reply.headers.get("Content-Disposition") || "").split("UTF-8''");
  return new File([await reply.arrayBuffer()], decodeURIComponent(name), { type: reply.headers.get("Content-Type") || "" });
}

/** @param {string} path @param {object} [details] */
export const download = async (path, details) => saveFile(await fetchFile(path, details));
