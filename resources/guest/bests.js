// This browser's best results, one for each board. They go nowhere else.
import { summaryOf } from "./choosing/summary.js";
import { make } from "./dom.js";
import { recall, recallJson, remember } from "./stored.js";
import { clockTime, say } from "./words.js";
/** @import { Match, Result, Room } from "./protocol.js" */

/**
 * @typedef {{score?: number, time?: number, stars: number}} Figures
 * @typedef {Figures & {choice: Parameters<typeof summaryOf>[0], wins: number, trophies: string[], match: string, beaten: boolean}} Best
 */

const boardsKept = 100;

/** @param {Figures} figures */
export const figuresOf = ({ score, time, stars }) =>
    [score !== undefined && say("points", score), time !== undefined && clockTime(time), "★".repeat(stars)].filter(Boolean).join(" · ");

/** @param {(number | undefined)[]} values */
const known = (...values) => values.filter((value) => value !== undefined);

/**
 * Counts a match once, however often it is shown. Returns the best on its board.
 * @param {Match} match
 * @param {Result} result
 * @param {Room} room
 * @returns {Best}
 */
export function noteResult({ id, board, game, mode, options, players }, { outcome, score, time, stars, trophy }, room) {
    /** @type {Record<string, Best>} */
    const { [board]: old, ...others } = recallJson("bests");
    const counted = recall("counted").split(" ");
    // Whoever has seen the day's deal knows it.
    if (old && (counted.includes(id) || mode === "daily")) return { ...old, beaten: old.beaten && old.match === id };
    remember("counted", [id, ...counted].slice(0, boardsKept).join(" "));

    const scores = known(old?.score, score);
    const times = known(old?.time, time);
    const best = {
        choice: { game, mode, options, packTitle: room.choice.packTitle, seats: room.dropIn ? [] : room.choice.seats }, match: id,
        score: scores.length > 0 ? Math.max(...scores) : undefined, time: times.length > 0 ? Math.min(...times) : undefined,
        stars: Math.max(stars, old?.stars ?? 0), wins: (old?.wins ?? 0) + Number(outcome === "won" && players.length > 1),
        trophies: [...new Set([...old?.trophies ?? [], ...trophy ? [trophy] : []])], beaten: false,
    };
    best.beaten = !!old && (best.score !== old.score || best.time !== old.time);
    remember("bests", JSON.stringify(Object.fromEntries([[board, best], ...Object.entries(others)].slice(0, boardsKept))));
    return best;
}

/** @param {unknown} level */
export const starsAt = (level) => Math.max(0, ...Object.values(/** @type {Record<string, Best>} */ (recallJson("bests")))
    .filter(({ choice }) => level && choice.mode === "levels" && choice.options?.level === level).map(({ stars }) => stars));

/** The latest first. */
export function bestsList() {
    const rows = Object.values(/** @type {Record<string, Best>} */ (recallJson("bests"))).map((best) => {
        const { title, details } = summaryOf(best.choice);
        const figures = (best.choice.seats?.length ?? 0) > 1 ? best.wins > 0 && say("wins", best.wins) : figuresOf(best);
        return figures && make("li", { class: "well" }, make("b", {}, title), make("small", {}, details), make("p", { class: "good" }, figures));
    }).filter(Boolean);
    return rows.length > 0 && make("details", {}, make("summary", { class: "setting" }, say("yourBests")), make("ul", { class: "column tight" }, ...rows));
}
