// What the games for a whole room share: the clock, the places and the podium.
import { art, make, nameTag, redraw, setText } from "../dom.js";
import { language, say } from "../words.js";

/** @import { Sitting } from "../table.js" */

const mostOnAStep = 6;

/** The round and its time, or before the first round a countdown. */
export function roundClock() {
    const round = make("b");
    const bar = make("progress", { "aria-label": say("timeLeft") });
    const seconds = make("strong", { class: "seconds" });
    const heading = make("div", { class: "row" }, round, bar, seconds);
    const countdown = make("p", { class: "countdown" });

    /**
     * @param {string} title
     * @param {string} phase Empty once it is over.
     * @param {number} elapsed
     * @param {number} [length]
     */
    function show(title, phase, elapsed, length) {
        const left = Math.max(0, (length ?? 0) - elapsed);
        const whole = `${Math.ceil(left / 1000)}`;
        heading.hidden = !phase || phase === "ready";
        setText(round, title);
        bar.hidden = !length;
        bar.value = left / (length || 1);
        setText(seconds, phase === "asking" && length ? whole : "");
        setText(countdown, phase === "ready" ? whole : "");
    }

    return { elements: [heading, countdown], show };
}

/**
 * @param {Sitting} sitting
 * @param {{seat: number, place: number, points: number}} player
 * @param {string} [note]
 */
export function rankRow({ players, seat: own }, { seat, place, points }, note) {
    const { name = "", avatar = "" } = players[seat] ?? {};
    return make("li", { class: seat === own ? "row well lit" : "row well" },
        make("strong", {}, `${place}`), avatar && art(avatar), nameTag(name, "grow"),
        note && make("small", { dir: "auto" }, note), make("strong", {}, points.toLocaleString(language)));
}

/** The first three places, with the first in the middle. The list below it says the same. */
export function podium() {
    const element = make("div", { class: "podium", "aria-hidden": "true" });

    /** @param {Sitting} sitting */
    function show({ players, ending, over }) {
        const [first, second, third] = over ? ending?.podium ?? [] : [];
        element.hidden = !first;
        redraw(element, [first, second, third, first && players], () => [second, first, third].map((step) =>
            step !== undefined && make("div", { "data-place": `${step.place}` },
                make("div", { class: "standing" }, ...step.seats.slice(0, mostOnAStep).map((seat) =>
                    make("div", {}, art(players[seat]?.avatar ?? "robot"), nameTag(players[seat]?.name ?? "")))),
                step.seats.length > mostOnAStep && make("small", {}, say("andMore", step.seats.length - mostOnAStep)),
                make("strong", {}, `${step.place}`))));
    }

    return { element, show };
}
