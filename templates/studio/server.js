// Every address is relative, and so carries the key.
import { button, capitalised, el, saveFile, showDialog } from "./dom.js";

export class Refused extends Error {
  /** @param {string} what @param {string} hint */
  constructor(what, hint = "") {
    super(what);
    this.hint = hint;
  }
}

export class Stopped extends Error {}

/** @type {Link} The studio without a server puts its own in this one's place. */
export const link = {
  async fetch(address, asked) {
    const reply = await fetch(address, asked).catch(() => undefined);
    // Another studio on this port has another key.
    if (!reply || reply.status === 403) throw new Stopped();
    return reply;
  },
};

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

/**
 * Gives its path from the spec.
 * @param {string} spec
 * @param {File} file
 * @returns {Promise<string>}
 */
export const upload = (spec, file) => send(escaped(`beside/${spec}/${file.name}`), { method: "PUT", body: file });

/**
 * As the command line would read it.
 * @param {File} file
 * @returns {Promise<string>}
 */
export const textOf = (file) => send("text", { method: "PUT", body: file });

/** @param {string} path @param {object} [details] */
export async function fetchFile(path, details) {
  const reply = await replyTo(escaped(path), details ? { method: "POST", body: JSON.stringify(details) } : { method: "GET" });
  const [, name] = (reply.headers.get("Content-Disposition") || "").split("UTF-8''");
  return new File([await reply.arrayBuffer()], decodeURIComponent(name), { type: reply.headers.get("Content-Type") || "" });
}

/** @param {string} path @param {object} [details] */
export const download = async (path, details) => saveFile(await fetchFile(path, details));

/**
 * Gives the name of its spec, where it has just one.
 * @param {File} zip
 * @returns {Promise<string>}
 */
export async function openProject(zip) {
  /** @type {{spec: string, notes: string[]}} */
  const { spec, notes } = await send(escaped(`project/${zip.name}`), { method: "PUT", body: zip });
  if (!spec) notes.push("Its specs are under Your own");
  if (notes.length === 0) return spec;
  const dialog = showDialog("The project is open", el("div", { class: "scrolls stack" }, ...notes.map((note) => el("p", {}, `${capitalised(note)}.`))),
    el("div", { class: "actions" }, button("OK", () => dialog.close(), { class: "primary", name: "ok" })));
  return spec;
}
