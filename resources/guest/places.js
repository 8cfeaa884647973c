// The rooms that this browser can go back to: one with other people, and one of each game for one.
import { recallJson, remember } from "./stored.js";

/** @typedef {{address: string, game: string, mode: string, alone: boolean, at: number}} Place */

/** A server keeps a place for this long. */
const lifetime = 2 * 60 * 60 * 1000;

/** @returns {Place[]} The latest first. */
export const places = () => (recallJson("places").all ?? []).filter((/** @type {Place} */ { at }) => Date.now() - at < lifetime);

/** @param {Place[]} all */
const keep = (all) => remember("places", JSON.stringify({ all }));
const here = () => location.pathname + location.hash;

export const forgetPlace = () => keep(places().filter(({ address }) => address !== here()));

/** @param {import("./protocol.js").Room} room */
export function notePlace({ choice: { game }, mode, alone, playing }) {
    const others = places().filter((place) => place.address !== here() && (place.alone !== alone || (alone && place.game !== game)));
    keep(alone && !playing ? others : [{ address: here(), game, mode, alone, at: Date.now() }, ...others]);
}
