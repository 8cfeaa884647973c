// One person's place in a room: what the host has said, and what they ask of it.
import { deviceKey } from "./device.js";
import { Line } from "./line.js";
import { recall, remember } from "./stored.js";
/** @import { ChatLine, Match, Message, Refusal, Request, Room, Unsaid, View } from "./protocol.js" */

const tokenKey = `token${location.pathname.toUpperCase()}`;
const mostQueued = 3;

const address = location.origin.replace("http", "ws") + location.pathname;

export const hasPlace = () => recall(tokenKey) !== "";

/** @param {(why: Refusal) => void} told Whether there is such a room, and whether it gives each newcomer a name. */
export function askHowToJoin(told) {
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ v: 1, type: "hello", wish: "ask" }));
    socket.onmessage = ({ data }) => told(JSON.parse(data));
}

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(line: ChatLine) => void} said
 * @property {(lines: Unsaid) => void} unsaid
 * @property {(why: Refusal) => void} refused
 * @property {(why: Refusal) => void} ended
 */

export class Visit {
    /**
     * @param {{name: string, avatar: string, wish: string} | {remote: string} | undefined} newcomer Or the stored place.
     * @param {Listener} listener
     */
    constructor(newcomer, listener) {
        this.listener = listener;
        this.token = newcomer ? "" : recall(tokenKey);
        this.connected = false;
        this.member = 0;
        this.lastLine = 0;
        /** @type {Room | undefined} */
        this.room = undefined;
        /** @type {Match | undefined} */
        this.match = undefined;
        /** @type {View | undefined} */
        this.view = undefined;
        this.viewAt = 0;
        this.roomAt = 0;
        this.lastId = 0;
        /** @type {Request[]} The first has been sent, and is not answered yet. */
        this.moves = [];
        /** @type {Map<number, {request: string, failed?: () => void, done?: () => void}>} Those that are not answered yet. */
        this.asked = new Map();

        this.line = new Line(address, {
            opened: () => this.line.send(this.token ? { type: "hello", token: this.token, lastLine: this.lastLine }
                                                    : { type: "hello", device: deviceKey(), ...newcomer }),
            heard: (message) => this.hear(message),
            dropped: () => {
                this.connected = false;
                this.asked.forEach(({ failed }) => failed?.());
                this.asked.clear();
                listener.changed();
            },
        });
    }

    get self() {
        return this.room?.members.find((member) => member.id === this.member);
    }

    /** The owner's remote control can do all that they can. */
    get isOwner() {
        return this.room?.owner === this.member || !!this.self?.remote;
    }

    /** The owner, or whoever stands in while they are away. */
    get choosesGames() {
        return this.isOwner || this.room?.standIn === this.member;
    }

    /** Milliseconds since the view came. */
    get viewAge() {
        return this.view?.ending || this.view?.paused ? 0 : performance.now() - this.viewAt;
    }

    /** How long a seat is held for this person, in milliseconds. */
    get offerLeft() {
        const offer = this.room?.offer;
        return offer?.member === this.member ? Math.max(0, offer.left - performance.now() + this.roomAt) : undefined;
    }

    /**
     * The same again, while the first is on its way, is a second tap.
     * @param {Request} request
     * @param {() => void} [failed] Called if it is refused, or the connection drops before its answer.
     * @param {() => void} [done]
     */
    ask(request, failed, done) {
        const text = JSON.stringify(request);
        if (!this.connected) {
            failed?.();
            this.listener.refused({ code: "offline", message: "" });
        } else if (failed || ![...this.asked.values()].some((earlier) => earlier.request === text)) {
            this.line.send({ ...request, id: ++this.lastId });
            this.asked.set(this.lastId, { request: text, failed, done });
        }
    }

    /**
     * @param {Request} request
     * @returns {Promise<boolean>} Whether it was carried out.
     */
    request(request) {
        return new Promise((resolve) => this.ask(request, () => resolve(false), () => resolve(true)));
    }

    /** @param {import("./protocol.js").Cue} cue */
    follow(cue) {
        this.ask({ type: "next", match: this.match?.id, move: cue });
    }

    /** @param {object} move */
    play(move) {
        if (!this.connected) return this.listener.refused({ code: "offline", message: "" });
        const again = JSON.stringify(move) === JSON.stringify(this.moves[this.moves.length - 1]?.move);
        if (!again && this.moves.length < mostQueued && this.moves.push({ type: "move", match: this.match?.id, move }) === 1)
            this.sendMove();
    }

    sendMove() {
        const [move] = this.moves;
        if (!move) return;
        move.id = ++this.lastId;
        move.sequence ??= this.view?.sequence;
        this.line.send(move);
    }

    /** @param {{id?: number} & Partial<Refusal>} answer */
    settle({ id = 0, code, message = "" }) {
        if (id === this.moves[0]?.id) {
            this.moves.shift();
            this.sendMove();
        }
        this.asked.get(id)?.[code ? "failed" : "done"]?.();
        this.asked.delete(id);
        // A move that was sent again had arrived the first time.
        if (id && code && code !== "repeated") this.listener.refused({ code, message });
    }

    /** @param {Refusal} why */
    end(why) {
        this.connected = false;
        this.line.close();
        // Another tab has the place now, or may still get it.
        if (why.code !== "replaced" && why.code !== "too-many") remember(tokenKey, "");
        this.listener.ended(why);
    }

    /** @param {Message} message */
    hear(message) {
        switch (message.type) {
        case "welcome":
            this.connected = true;
            this.member = message.member;
            this.token = message.token;
            remember(tokenKey, message.token);
            return this.sendMove();
        case "chat":
            if (message.number <= this.lastLine) return;
            this.lastLine = message.number;
            return this.listener.said(message);
        case "unsaid":
            return this.listener.unsaid(message);
        case "ok":
        case "refused":
            return this.settle(message);
        case "bye":
            return message.code === "retry" ? undefined : this.end(message);
        case "match":
            if (message.id !== this.match?.id) {
                this.view = undefined;
                this.moves = [];
            }
            this.match = message;
            return;
        case "player":
            this.match?.players.splice(message.seat, 1, message.player);
            return this.listener.changed();
        case "view":
            this.view = message;
            this.viewAt = performance.now();
            return this.listener.changed();
        case "room":
            this.room = message;
            this.roomAt = performance.now();
            return this.listener.changed();
        }
    }
}
