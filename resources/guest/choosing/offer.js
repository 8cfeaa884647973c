// What the host offers for one game: its packs, its modes, and their settings.
import { call } from "../api.js";
import { modeOf } from "../catalogue.js";
import { language } from "../words.js";
/** @import { Mode } from "../catalogue.js" */
/** @import { Options } from "../protocol.js" */
/** @import { Visit } from "../visit.js" */

/**
 * @typedef {{name: string, choices: {label: string, options: Options, about?: string, twist?: string, takesPack: boolean}[], usual: number, rare: boolean}} Setting
 * @typedef {Mode & {base: Options, takesPack: boolean, settings: Setting[]}} OfferedMode
 * @typedef {{pack?: string, packs: {id: string, title: string, cover?: string}[], modes: OfferedMode[]}} Offer
 *
 * Who is to play, and where from: a room that they run, or a pack's link.
 * @typedef {{game: string, alone: boolean, mode?: string, visit?: Visit, key?: string}} Wish
 */

/**
 * @param {Wish} wish
 * @param {(string | undefined)[]} packs The first that suits the game is chosen.
 * @returns {Promise<Offer>}
 */
export async function fetchOffer({ game, alone, visit, key = "" }, packs) {
    // A room's private packs are for its owner alone, and not for whoever stands in.
    const query = new URLSearchParams({ language, key, pack: packs.filter(Boolean).join(), room: (visit?.isOwner && visit.room?.code) || "" });
    const offer = await call(`/catalogue/${encodeURIComponent(game)}?${query}`, { token: visit?.token });
    /** @type {OfferedMode[]} */
    const modes = offer.modes.map((/** @type {{id: string, options: Options}} */ { options, ...mode }) =>
        ({ ...modeOf(game, mode.id), ...mode, base: options }));
    return { ...offer, modes: modes.filter(({ dropIn, seats, takesPack }) => (alone ? !dropIn : seats.most > 1) && (takesPack || !key)) };
}
