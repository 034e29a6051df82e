// The services of converters.cpp.
import createPdftoppm from "bookgen-pdftoppm";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

// Any generic family gets the one font that has all four styles.
const FAMILIES = Object.fromEntries(["defaultFont", "serif", "sansSerif", "monospace", "cursive", "fantasy"].map((each) => [`${each}Family`, "Fira Sans"]));

/**
 * @param {Modules} modules
 * @param {(path: string) => Uint8Array} readFile
 * @param {WithinTime} withinTime
 * @returns {Promise<Services>}
 */
export async function converters(modules, readFile, withinTime) {
  await initWasm(modules.resvg);
  /** @type {string[]} */
  let messages = [];

  /** @param {Uint8Array} svg @param {string[]} fonts @param {(drawing: Resvg) => Uint8Array | string} work */
  function withSvg(svg, fonts, work) {
    const drawing = new Resvg(svg, { dpi: 96, font: { fontBuffers: fonts.map(readFile), defaultFontSize: 12, ...FAMILIES } });
    const result = work(drawing);
    drawing.free();
    return result;
  }

  /** @param {Resvg} drawing */
  function pngOf(drawing) {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  }

  /**
   * A fresh process each time, which gives its memory back and sees no file but this one.
   * @param {Uint8Array} pdf @param {string[]} options @param {string} ending
   */
  function drawPage(pdf, options, ending) {
    messages = [];
    /** @type {Settings} */
    const settings = { wasmBinary: modules.pdftoppm, locateFile: (name) => name, printErr: (line) => messages.push(line) };
    // It becomes the program before the call returns.
    createPdftoppm(settings);
    const { FS, callMain } = /** @type {Program} */ (settings);
    FS.writeFile("/page.pdf", pdf);
    if (callMain([...options, "/page.pdf", "/page"]) !== 0) throw new Error(messages.join("\n"));
    return FS.readFile(`/page${ending}`);
  }

  return {
    simplifySvg: (asked, svg) => withinTime(asked, () => withSvg(svg, asked.fonts, (drawing) => drawing.toString())),
    drawSvg: (asked, svg) => withinTime(asked, () => withSvg(svg, [], pngOf)),
    drawPdf: (asked, pdf) => withinTime(asked, () => drawPage(pdf, asked.options, asked.ending)),
    popplersMessages: () => messages.join("\n"),
  };
}
