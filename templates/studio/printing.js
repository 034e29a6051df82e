import { el } from "./dom.js";
import { download, escaped, fetchFile, link } from "./server.js";

/**
 * Opens the browser's own dialog for printing a PDF. One that cannot show a PDF downloads it.
 * @param {string} file
 */
export async function print(file) {
  if (!Object(navigator).pdfViewerEnabled) return download(`download/${file}`);
  const src = link.place ? URL.createObjectURL(await fetchFile(`print/${file}`)) : escaped(`print/${file}`);
  // It must stay while the dialog is open, and nothing tells when that closes.
  for (const old of document.querySelectorAll("iframe")) {
    URL.revokeObjectURL(old.src);
    old.remove();
  }
  const frame = el("iframe", { class: "unseen", src, title: file, "aria-hidden": "true", tabindex: "-1" });
  frame.addEventListener("load", () => {
    try {
      Object(frame.contentWindow).print();
    } catch {
      // From a file on the disk, a browser may keep the page out of its own frame.
      if (!window.open(src)) download(`download/${file}`);
    }
  });
  document.body.append(frame);
}
