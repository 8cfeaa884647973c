// What has been picked in one game's set-up. It starts from the room's game, or from the last time.
import { peopleAmong } from "../catalogue.js";
import { recallJson, remember } from "../stored.js";
import { language } from "../words.js";
/** @import { Choice, Options } from "../protocol.js" */
/** @import { Offer, OfferedMode, Setting, Wish } from "./offer.js" */

/** A new room's, where a game takes more. It can be started with fewer. */
const usualSeats = 4;

function today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/**
 * Options that a game itself has moved on, such as the level.
 * @param {string} game
 * @param {string} mode
 * @param {Options} options
 */
export function rememberOptions(game, mode, options) {
    const key = `picks/alone/${game}`;
    const stored = recallJson(key);
    remember(key, JSON.stringify({ ...stored, options: { ...stored.options, [mode]: options } }));
}

export class Picks {
    /** @param {Wish} wish */
    constructor(wish) {
        this.wish = wish;
        this.key = `picks/${wish.alone ? "alone" : "together"}/${wish.game}`;
        const stored = recallJson(this.key);
        const room = wish.visit?.room;
        /** @type {Record<string, Options>} By mode. */
        this.options = stored.options ?? {};
        /** @type {Record<string, string[]>} By mode. */
        this.seats = stored.seats ?? {};
        /** @type {string} */
        this.mode = wish.mode ?? stored.mode ?? "";
        this.packs = [wish.key, room?.choice.pack, stored.pack];
        this.here = room?.members.filter(({ seat, waiting }) => seat !== undefined || waiting).length ?? 0;
        if (room?.choice.game === wish.game) {
            this.options[room.mode] = room.choice.options ?? {};
            if (peopleAmong(room.choice.seats) >= this.here) this.seats[room.mode] = room.choice.seats;
        }
    }

    /** @param {Offer} offer */
    modeIn({ modes }) {
        return modes.find(({ id }) => id === this.mode) ?? modes[0];
    }

    /**
     * @param {OfferedMode} mode
     * @param {Setting} setting
     */
    indexIn(mode, { choices, usual }) {
        /** @type {Options} */
        const picked = { paced: !!this.wish.visit?.self?.remote, ...this.options[mode.id] };
        const index = choices.findIndex(({ options }) => Object.entries(options).every(([name, value]) => picked[name] === value));
        return index < 0 ? usual : index;
    }

    /** @param {OfferedMode} mode */
    optionsFor(mode) {
        return Object.assign({}, ...mode.settings.map((setting) => setting.choices[this.indexIn(mode, setting)]?.options));
    }

    /** @param {OfferedMode} mode */
    takesPack(mode) {
        return mode.takesPack || mode.settings.some((setting) => setting.choices[this.indexIn(mode, setting)]?.takesPack);
    }

    /**
     * @param {OfferedMode} mode
     * @param {Options | undefined} options
     */
    set(mode, options) {
        this.options[mode.id] = { ...this.optionsFor(mode), ...options };
    }

    /** @param {OfferedMode} mode */
    playerIdsFor({ bots }) {
        return [...this.wish.alone ? [] : ["person"], ...bots.map((bot) => `bot:${bot}`)];
    }

    /** @param {OfferedMode} mode */
    seatsFor(mode) {
        const { fewest, most } = mode.seats;
        const length = Math.max(fewest, Math.min(most, this.wish.alone ? 1 : this.here > 1 ? this.here : usualSeats));
        return this.seats[mode.id] ?? Array.from({ length }, (_, seat) => seat === 0 ? "person" : this.playerIdsFor(mode)[0] ?? "");
    }

    /**
     * Remembers it for the next time.
     * @param {Offer} offer
     * @param {OfferedMode} mode
     * @returns {Choice}
     */
    take({ pack }, mode) {
        remember(this.key, JSON.stringify({ mode: mode.id, pack: pack === this.wish.key ? undefined : pack, options: this.options, seats: this.wish.alone ? this.seats : {} }));
        const dated = mode.options.some(({ name }) => name === "date");
        return {
            game: this.wish.game, pack: this.takesPack(mode) ? pack : "", language, seats: mode.dropIn ? [] : this.seatsFor(mode),
            options: { ...mode.base, ...this.optionsFor(mode), ...dated && { date: today() } },
        };
    }
}
