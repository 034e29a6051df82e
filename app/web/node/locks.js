// Node.js has no call to lock a file. Each system has a way all the same, and its lock ends with
// the process. Linux's is the one that the installed program takes.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const { O_RDONLY, O_RDWR, O_CREAT, O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants;
const EXCLUSIVE = new Map([["darwin", 0x20 | O_NONBLOCK], ["win32", 0x10000000]]).get(process.platform);

/** @param {string} folder @param {string} file */
function placeOf(folder, file) {
  if (file || process.platform !== "win32") return path.join(folder, file);
  // Windows would keep everyone from listing a folder that is locked.
  return path.join(os.tmpdir(), `bookgen-${createHash("sha256").update(fs.realpathSync.native(folder)).digest("hex")}.lock`);
}

/** @param {number} descriptor */
function isLockedByFlock(descriptor) {
  // The lock belongs to the open file, and so outlives the program that takes it.
  const { status } = spawnSync("flock", ["-n", "3"], { stdio: ["ignore", "ignore", "ignore", descriptor] });
  if (status !== 0 && status !== 1) throw new Error("flock has failed");
  return status === 0;
}

/**
 * As take_lock() in machine.hpp. Gives a descriptor to close, or nothing where another holds it.
 * @param {string} folder
 * @param {string} file
 */
export function lock(folder, file) {
  const place = placeOf(folder, file);
  const isFolder = place === path.join(folder, "");
  /** @type {number | undefined} */
  let descriptor;
  let isHeld = false;
  try {
    descriptor = fs.openSync(place, (isFolder ? O_RDONLY : O_RDWR | O_CREAT | O_NOFOLLOW) | (EXCLUSIVE || 0), 0o600);
    const writers = fs.statSync(folder).mode & 0o222;
    const { uid } = fs.fstatSync(descriptor);
    // So whoever may write in the folder, and nobody else, may write the lock's file.
    if (!isFolder && process.getuid && uid === process.getuid()) fs.fchmodSync(descriptor, writers | writers << 1 | 0o600);
    // The last holder may have taken the file away, and a lock on that keeps nobody out.
    isHeld = (EXCLUSIVE !== undefined || isLockedByFlock(descriptor)) && fs.fstatSync(descriptor).nlink > 0;
  } catch (error) {
    if (!["EAGAIN", "EBUSY"].includes(/** @type {{code: string}} */ (error).code)) throw error;
  } finally {
    if (!isHeld && descriptor !== undefined) fs.closeSync(descriptor);
  }
  return isHeld ? descriptor : undefined;
}
