// The host's games, and the modules that draw them.
import { lookUp, say } from "./words.js";

/** @import { Game } from "./table.js" */

/**
 * What a module in games/ exports.
 * @typedef {{screenFor: (mode: string) => Game}} GameModule
 *
 * @typedef {object} Mode
 * @property {string} id
 * @property {{fewest: number, most: number}} seats
 * @property {string[]} bots
 * @property {{name: string, default: any, maximum?: number}[]} options
 * @property {boolean} dropIn
 * @property {boolean} teams
 *
 * @typedef {{id: string, browser: boolean, packs: string[], modes: Mode[]}} Listing
 */

/** @type {{games: Listing[], bots: Record<string, {name: string, face: string}>, host: "server" | "party", alone: boolean}} */
const catalogue = await (await fetch("/catalogue")).json();

export const { host, alone: offersAlone } = catalogue;
export const games = catalogue.games.filter((game) => game.browser);

/** @param {string} [kind] Of a bot. */
export const faceOf = (kind = "") => catalogue.bots[kind]?.face ?? "robot";

/** @param {string} kind */
export const botName = (kind) => catalogue.bots[kind]?.name ?? say("bot");

/** @param {string} kind Its name, and what sort of player it is. */
export const botTitle = (kind) => [botName(kind), lookUp(`bot.${kind}`)].filter(Boolean).join(" · ");

/** @type {Map<string, GameModule | undefined>} */
const modules = new Map();

/**
 * Fetches it the first time, and is undefined until it has come.
 * @param {string} game
 */
export function moduleOf(game) {
    if (!modules.has(game) && games.some(({ id }) => id === game)) {
        modules.set(game, undefined);
        // A browser does not ask twice for a module that it has failed to get.
        import(`./games/${game}.js`).then((module) => modules.set(game, module), reloadOnceOnline);
    }
    return modules.get(game);
}

function reloadOnceOnline() {
    setTimeout(() => fetch("/health").then(() => location.reload(), reloadOnceOnline), 3000);
}

/**
 * @param {string} game
 * @param {string} [mode]
 */
export const titleOf = (game, mode) => lookUp(`${game}.${mode}`) || lookUp(game);

/** @param {string} game Gives a class of page.css. */
export const colourOf = (game) => `game-${game}`;

/**
 * @param {string} game
 * @param {string} mode
 */
export const modeOf = (game, mode) => games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode);

/** @param {string} playerId "person", or "bot:KIND". Returns the kind, or nothing for a person. */
export const botOf = (playerId) => playerId.split(":")[1] ?? "";

/** @param {string[]} playerIds */
export const peopleAmong = (playerIds) => playerIds.filter((playerId) => !botOf(playerId)).length;
