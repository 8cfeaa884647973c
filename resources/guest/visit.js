// One person's place in a room: what the host has said, and what they ask of it.
import { Line } from "./line.js";
import { recall, remember } from "./stored.js";
/** @import { ChatLine, Match, Message, Refusal, Request, Room, View } from "./protocol.js" */

const tokenKey = `token${location.pathname.toUpperCase()}`;
const mostQueued = 3;

export const hasPlace = () => recall(tokenKey) !== "";

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(line: ChatLine) => void} said
 * @property {(why: Refusal) => void} refused
 * @property {(why: Refusal) => void} ended
 */

export class Visit {
    /**
     * @param {{name: string, avatar: string, wish: string} | undefined} newcomer Or the stored place.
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
        this.lastId = 0;
        /** @type {Request[]} The first has been sent, and is not answered yet. */
        this.moves = [];
        /** @type {Map<number, () => void>} */
        this.onAccepted = new Map();

        this.line = new Line(location.origin.replace("http", "ws") + location.pathname, {
            opened: () => this.line.send(this.token ? { type: "hello", token: this.token, lastLine: this.lastLine }
                                                    : { type: "hello", ...newcomer }),
            heard: (message) => this.hear(message),
            dropped: () => {
                this.connected = false;
                listener.changed();
            },
        });
    }

    get self() {
        return this.room?.members.find((member) => member.id === this.member);
    }

    get isOwner() {
        return this.room?.owner === this.member;
    }

    /** Milliseconds since the view came. */
    get viewAge() {
        return this.view?.result ? 0 : performance.now() - this.viewAt;
    }

    /**
     * @param {Request} request
     * @param {() => void} [accepted]
     */
    ask(request, accepted) {
        if (!this.connected) return this.listener.refused({ code: "offline", message: "" });
        this.line.send({ ...request, id: ++this.lastId });
        if (accepted) this.onAccepted.set(this.lastId, accepted);
    }

    /** @param {object} move */
    play(move) {
        if (!this.connected) return this.listener.refused({ code: "offline", message: "" });
        if (this.moves.length < mostQueued && this.moves.push({ type: "move", match: this.match?.id, move }) === 1)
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
        if (!code) this.onAccepted.get(id)?.();
        this.onAccepted.delete(id);
        // A move that was sent again had arrived the first time.
        if (id && code && code !== "repeated") this.listener.refused({ code, message });
    }

    /** @param {Refusal} why */
    end(why) {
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
        case "view":
            this.view = message;
            this.viewAt = performance.now();
            return this.listener.changed();
        case "room":
            this.room = message;
            return this.listener.changed();
        }
    }
}
