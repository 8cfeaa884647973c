// The types of the room protocol, which docs/reference/room-protocol.md describes. Empty text and lists are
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
 * @property {number} [team]
 * @property {boolean} unapproved
 * @property {boolean} remote
 *
 * @typedef {{filtered: boolean, quiet: boolean, quietInCrowd: boolean, naming: string, teams: number, teaming: string}} Rules
 * @typedef {{game: string, mode: string, fewest: number, most: number, fits: boolean}} RoomGame
 *
 * @typedef {Record<string, any>} Options
 * @typedef {{game: string, options?: Options, pack?: string, packTitle?: string, language?: string, seats: string[]}} Choice
 *
 * @typedef {object} Room
 * @property {"room"} type
 * @property {string} code
 * @property {Choice} choice
 * @property {boolean} alone
 * @property {boolean} practice
 * @property {string} mode
 * @property {Member[]} members
 * @property {number} owner
 * @property {number} [standIn]
 * @property {RoomGame[]} [games] For the stand-in.
 * @property {boolean} locked
 * @property {boolean} quiet
 * @property {boolean} playing
 * @property {boolean} dropIn
 * @property {boolean} canStart
 * @property {boolean} canFill
 * @property {boolean} canPause
 * @property {Rules} rules
 * @property {number} teams
 * @property {{toApprove?: {member: number, name: string}[], games: RoomGame[]}} [desk]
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
 * @property {Options} [options]
 * @property {string} board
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
 * @property {Result[]} [result]
 * @property {Ending} [ending]
 * @property {boolean} paused
 * @property {{team: number, place: number, points: number}[]} [teams]
 * @property {number} [team]
 * @property {Cue[]} [cues]
 * @property {{answer?: string, players?: Marked[]}} [marks]
 * @property {string} [results]
 *
 * @typedef {{outcome: string, score?: number, time?: number, stars: number, trophy?: string}} Result
 * @typedef {{round: number, phase: string, action: string, index?: number}} Cue
 * @typedef {{seat: number, place: number, points: number, text?: string, right?: boolean, accept?: Cue}} Marked
 *
 * @typedef {object} Ending
 * @property {string} cause
 * @property {number} [seat]
 * @property {"won" | "shared" | "drawn" | "none" | "together"} decision
 * @property {number[]} [winners]
 * @property {number[]} [teams]
 * @property {{place: number, seats?: number[], teams?: number[]}[]} [podium]
 *
 * @typedef {{banked: number, runningSince?: number}} Stopwatch
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {{type: "unsaid", before: number, numbers?: number[]}} Unsaid
 * @typedef {Room | ChatLine | Unsaid | Match | View
 *     | {type: "welcome", member: number, token: string}
 *     | {type: "ok", id?: number}
 *     | {type: "refused", id?: number} & Refusal
 *     | {type: "player", seat: number, player: Match["players"][number]} | {type: "bye"} & Refusal} Message
 */

export {};
