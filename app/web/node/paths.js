// The program knows only paths with slashes from one root. On Windows, a drive or a share is a
// folder in that root: C:\Books is /C:/Books.

/** @param {NodePaths} paths Node's module for the system's paths. */
export function pathsFor(paths) {
  const isWindows = paths.sep === "\\";
  return {
    /**
     * Also of an option's value, as in --out=C:\Books.
     * @param {string} given
     * @returns {string}
     */
    inside(given) {
      if (!isWindows) return given;
      const [, option, path] = /^(--[a-z-]+=|)(.*)$/s.exec(given) || ["", "", given];
      const { root } = paths.parse(path);
      if (!root) return option + path.replace(/\\/g, "/");
      const whole = paths.resolve(path);
      const drive = paths.parse(whole).root;
      return `${option}/${drive.replace(/\\$/, "")}/${whole.slice(drive.length).replace(/\\/g, "/")}`;
    },

    /** @param {string} path From the root. */
    outside(path) {
      if (!isWindows) return path;
      const [drive, ...rest] = path.split("/").filter(Boolean);
      return `${drive || ""}\\${rest.join("\\")}`;
    },
  };
}
