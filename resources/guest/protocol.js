// The types of the room protocol, which docs/room-protocol.md describes. Empty text and lists are
// left out of a message.

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {string} avatar
 * @property {number} [seat]
 * @property {boolean} ready
 * @property {boolean} waiting
 * @property {boolean} muted
 * @property {number} wins
 * @property {number} [away]
 *
 * @typedef {object} Room
 * @property {"room"} type
 * @property {{game: string, pack?: string, seats: string[]}} choice
 * @property {string} mode
 * @property {Member[]} members
 * @property {number} owner
 * @property {boolean} locked
 * @property {boolean} quiet
 * @property {boolean} playing
 * @property {boolean} dropIn
 * @property {boolean} canStart
 * @property {boolean} canFill
 * @property {{member: number, left: number}} [offer]
 * @property {Refusal} [problem]
 *
 * @typedef {object} ChatLine
 * @property {"chat"} type
 * @property {number} number
 * @property {number} [member]
 * @property {string} name
 * @property {string} text
 * @property {string} [event]
 * @property {string} [about]
 *
 * @typedef {object} Match
 * @property {"match"} type
 * @property {string} id
 * @property {string} game
 * @property {string} mode
 * @property {{name?: string, avatar?: string, bot?: string}[]} players
 * @property {number} [seat]
 *
 * @typedef {object} View
 * @property {"view"} type
 * @property {number} now
 * @property {unknown} game
 * @property {number} [sequence]
 * @property {{seat: number, left: number, away: boolean, skipped: boolean}[]} [awaited]
 * @property {boolean} yourMove
 * @property {boolean} leavingEndsIt
 * @property {number[]} [out]
 * @property {Ending} [ending]
 *
 * @typedef {object} Ending
 * @property {string} cause
 * @property {number} [seat]
 * @property {"won" | "shared" | "drawn" | "none"} decision
 * @property {number[]} [winners]
 * @property {{place: number, seats: number[]}[]} [podium]
 *
 * @typedef {{banked: number, runningSince?: number}} Stopwatch
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {Room | ChatLine | Match | View
 *     | {type: "welcome", member: number, token: string}
 *     | {type: "ok", id?: number}
 *     | {type: "refused", id?: number} & Refusal
 *     | {type: "bye"} & Refusal} Message
 */

export {};
