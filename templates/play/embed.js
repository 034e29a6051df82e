// A page in a frame on someone's own site. The frame's name tells the page where it stands.

/** The frame follows the page's height, so the page may not go by the frame's. */
export const isEmbedded = window !== parent && window.name.startsWith("bookgen");
export const isInIndex = window !== parent && window.name.endsWith("today");

/** It has no ampersand or angle bracket, which some sites' editors would rewrite. */
const FOLLOW_HEIGHT = `addEventListener("message", function (event) {
  for (const frame of document.getElementsByName("bookgen"))
    if (frame.contentWindow === event.source) frame.style.height = event.data.bookgenHeight + "px";
});`;

export function reportHeight() {
  if (!isEmbedded) return;
  document.documentElement.classList.add("embedded");
  // Without the braces it is a tail call, after which WebKit names the wrong window as the sender.
  const report = () => {
    parent.postMessage({ bookgenHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  window.addEventListener("load", report);
}

/** With #embed after its address, a page shows the code for such a frame in place of its puzzles. */
export function showsEmbedCode() {
  const isAsked = () => location.hash === "#embed";
  const shows = isAsked();
  window.addEventListener("hashchange", () => isAsked() !== shows && location.reload());
  if (!shows) return false;
  const script = Object.assign(document.createElement("script"), { text: FOLLOW_HEIGHT });
  const frame = document.createElement("iframe");
  const attributes = { name: "bookgen", src: location.href.replace(/[?#].*/, ""), title: document.title, allow: "clipboard-write", style: "width: 100%; height: 700px; border: 0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  const form = /** @type {HTMLElement} */ (document.getElementById("embed-code"));
  const code = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  document.body.replaceChildren(form);
  form.hidden = false;
  code.value = `${script.outerHTML}\n${frame.outerHTML}`;
  code.select();
  return true;
}
