// The studio's languages. Its English stands in the code, and is the key to words/nl.json and the
// others. words/en.json has the studio's wording of those of the program's messages that speak of
// YAML or the command line.

/** @type {Choice[]} */
export const LANGUAGES = [["en", "English"], ["nl", "Nederlands"], ["de", "Deutsch"], ["es", "Español"], ["fr", "Français"]];
const STORED_AS = "bookgen-language";

/** @type {Words} */
let words = {};
/** @type {(language: string) => Promise<Words>} */
let wordsIn;

const chosen = localStorage.getItem(STORED_AS);
export const language = [chosen, ...navigator.languages.map((tag) => tag.slice(0, 2))]
  .find((code) => LANGUAGES.some(([each]) => each === code)) || "en";
/** With the user's own region, for dates and numbers. */
const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) || language;

/** @param {(language: string) => Promise<Words>} load */
export async function loadWords(load) {
  wordsIn = load;
  words = Object.assign({}, ...await Promise.all([...new Set(["en", language])].map(load)));
  document.documentElement.lang = language;
}

/** @param {string} code */
export function switchLanguage(code) {
  localStorage.setItem(STORED_AS, code);
  location.reload();
}

/** @param {string} english */
export const lookUp = (english) => Object.prototype.hasOwnProperty.call(words, english) ? words[english] : undefined;

/**
 * @param {string} english Its fields are {0}, {1} and so on.
 * @param {...(string | number)} parts
 */
export const t = (english, ...parts) => (lookUp(english) || english).replace(/\{(\d)\}/g, (_, i) => parts[i].toLocaleString(locale));

/**
 * For words that are printed, which are in the book's language and not the studio's.
 * @param {string} code
 */
export async function translatorInto(code) {
  const own = await wordsIn(LANGUAGES.some(([each]) => each === code) ? code : language);
  return (/** @type {string} */ english) => own[english] || english;
}

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => t(count === 1 ? one : many, count);

/** @param {string} date @param {Intl.DateTimeFormatOptions} [fields] */
export const dayName = (date, fields = { weekday: "short", day: "numeric", month: "short", year: "numeric" }) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale, fields);

export const usesInches = /-(US|CA)$/.test(navigator.language);
