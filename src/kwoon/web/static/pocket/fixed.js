/** The files that stand for answers which never change. `scripts/site` writes the list. @type {string[]} */
export const FIXED = [];
