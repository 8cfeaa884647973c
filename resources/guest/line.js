// A WebSocket that mends itself, and notices when it has died without a word.
/** @import { Message, Request } from "./protocol.js" */

const pulse = 4000;
const longestSilence = 2.5 * pulse;
const longestDelay = 5000;

export class Line {
    /**
     * @param {string} address
     * @param {{opened(): void, heard(message: Message): void, dropped(): void}} listener
     */
    constructor(address, listener) {
        this.address = address;
        this.listener = listener;
        /** @type {WebSocket | undefined} */
        this.socket = undefined;
        this.heardAt = 0;
        this.failures = 0;
        this.retry = 0;
        this.life = new AbortController();

        // A phone's timers stand still while its screen is locked.
        const { signal } = this.life;
        document.addEventListener("visibilitychange", () => this.checkPulse(), { signal });
        addEventListener("online", () => this.connect(), { signal });
        this.pulse = setInterval(() => this.checkPulse(), pulse);
        this.connect();
    }

    /** @param {Request} request */
    send(request) {
        if (this.socket?.readyState === WebSocket.OPEN)
            this.socket.send(JSON.stringify({ v: 1, ...request }));
    }

    close() {
        this.life.abort();
        clearInterval(this.pulse);
        this.hangUp();
    }

    hangUp() {
        clearTimeout(this.retry);
        if (!this.socket) return;
        this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
        this.socket.close();
    }

    connect() {
        this.hangUp();
        this.heardAt = Date.now();
        this.socket = new WebSocket(this.address);
        this.socket.onopen = () => this.listener.opened();
        this.socket.onmessage = (event) => {
            /** @type {Message} */
            const message = JSON.parse(event.data);
            this.heardAt = Date.now();
            if (message.type === "welcome") this.failures = 0;
            this.listener.heard(message);
        };
        this.socket.onclose = () => {
            // At random, so that a class does not come back all at once.
            const delay = Math.min(longestDelay, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
            this.retry = setTimeout(() => this.connect(), delay);
            this.listener.dropped();
        };
    }

    checkPulse() {
        if (document.hidden) return;
        if (Date.now() - this.heardAt < longestSilence) {
            this.send({ type: "ping" });
        } else {
            this.connect();
            this.listener.dropped();
        }
    }
}
