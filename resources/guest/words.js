// The page's language, and its words in it.
import { recall } from "./stored.js";
/** @import { Refusal } from "./protocol.js" */

/** @typedef {keyof typeof import("./words/en.js").default} Key */

export const languages = { en: "English", de: "Deutsch", fr: "Français", es: "Español" };

export const language = [recall("language"), ...navigator.languages]
    .map((tag) => tag.slice(0, 2)).find((code) => code in languages) ?? "en";

/** @type {Record<string, string>} */
const words = (await import(`./words/${language}.js`)).default;

/**
 * For a key that the host chooses. Empty if it is not known.
 * @param {string} key
 * @param {(string | number)[]} values For %1, %2 …
 */
export function lookUp(key, ...values) {
    return (words[key] ?? "").replace(/%(\d)/g, (_, digit) => values[digit - 1]?.toLocaleString(language) ?? "");
}

/** @type {(key: Key, ...values: (string | number)[]) => string} */
export const say = lookUp;

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names);

/** @param {Refusal} why */
export const explain = (why) => lookUp(`why.${why.code}`) || why.message;
