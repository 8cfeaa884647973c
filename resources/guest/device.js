// The key by which a room knows this browser again, after it has left or lost its place.
import { recall, remember } from "./stored.js";

const storedAs = `device${location.pathname.toUpperCase()}`;

const newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");

/** With storage turned off, it lasts as long as the page. */
let key = "";

export function deviceKey() {
    key = recall(storedAs) || key || newKey();
    remember(storedAs, key);
    return key;
}
