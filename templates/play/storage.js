/**
 * False where storage is full or switched off.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`bookgen:${key}`, JSON.stringify(value));
    return true;
  } catch (error) {
    return false;
  }
}

/** @param {string} key */
export function recallText(key) {
  try {
    return localStorage.getItem(`bookgen:${key}`);
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(recallText(key) || "null");
  } catch (error) {
    return null;
  }
}
