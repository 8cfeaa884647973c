// The host's games, each with the module that draws it.
import { lookUp } from "./words.js";

/** @import { Game } from "./table.js" */

/**
 * What a module in games/ exports. `colour` is a class of page.css.
 * @typedef {{colour: string, screenFor: (mode: string) => Game | undefined}} GameModule
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {boolean} browser
 * @property {{id: string, dropIn: boolean, teams: boolean, roomOptions?: object}[]} modes
 */

/** @type {Listing[]} */
const games = (await (await fetch("/catalogue")).json()).games.filter((/** @type {Listing} */ game) => game.browser);

/** @type {Record<string, GameModule>} */
export const modules = Object.fromEntries(await Promise.all(games.map(async ({ id }) => [id, await import(`./games/${id}.js`)])));

/**
 * @param {string} game
 * @param {string} mode
 */
export const titleOf = (game, mode) => lookUp(`${game}.${mode}`) || lookUp(game);

/** @param {string} game */
export const colourOf = (game) => modules[game]?.colour ?? "";

/**
 * @param {string} game
 * @param {string} mode
 */
export const modeOf = (game, mode) => games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode);

/** What a room can be set to in one press, with the games for a whole room first. The host fills in the seats. */
export const choices = games
    .flatMap(({ id: game, modes }) => modes.filter(({ roomOptions }) => roomOptions).map(({ id, dropIn, roomOptions }) =>
        ({ title: titleOf(game, id), colour: colourOf(game), mode: id, dropIn, choice: { game, options: roomOptions } })))
    .sort((one, other) => Number(other.dropIn) - Number(one.dropIn));
