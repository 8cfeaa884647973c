// The Chin race.
import { art, make, nameTag, redraw, setText } from "../dom.js";
import { language, say } from "../words.js";
import { answers, biography, portrait } from "./question.js";
/** @import { Stopwatch } from "../protocol.js" */
/** @import { Game, Sitting } from "../table.js" */
/** @import { Question } from "./question.js" */

/**
 * @typedef {{points: number, place: number, racing: boolean, answered: boolean, answer?: string, gained: number}} Racer
 * @typedef {object} View
 * @property {"ready" | "asking" | "revealed"} phase
 * @property {Question} [question]
 * @property {Stopwatch} stopwatch
 * @property {{round: number, rounds: number, length: number, racers: Racer[]}} race
 */

const leadersShown = 3;
/** How long the last answer stays in view before the podium, as in the app. */
const lingerMs = 4000;

/**
 * The leaders and the reader, or at the end everyone.
 * @param {Racer[]} racers
 * @param {Sitting} sitting
 */
function standings(racers, { players, seat, over }) {
    return racers.map((racer, index) => ({ ...racer, ...players[index], own: index === seat }))
        .sort((one, other) => one.place - other.place)
        .filter((racer, rank) => over || rank < leadersShown || racer.own)
        .map((racer) => make("li", { class: racer.own ? "row well lit" : "row well" },
            make("strong", {}, `${racer.place}`), racer.avatar && art(racer.avatar),
            nameTag(racer.name ?? "", "grow"),
            !over && make("small", { dir: "auto" }, racer.gained > 0 ? `+${racer.gained}` : racer.answer),
            make("strong", {}, racer.points.toLocaleString(language))));
}

/**
 * The first three places, with the first in the middle.
 * @param {Sitting} sitting
 */
function podiumOf({ players, ending }) {
    const [first, second, third] = ending?.podium ?? [];
    return [second, first, third].map((step) => step !== undefined && make("div", { "data-place": `${step.place}` },
        make("div", { class: "standing" }, ...step.seats.map((seat) =>
            make("div", {}, art(players[seat]?.avatar ?? "robot"), nameTag(players[seat]?.name ?? "")))),
        make("strong", {}, `${step.place}`)));
}

/**
 * @param {View} view
 * @param {Racer | undefined} own
 */
function statusOf({ phase }, own) {
    if (phase === "ready") return say("getReady");
    if (!own) return "";
    if (!own.racing) return say("nextRound");
    if (phase === "asking") return own.answered ? say("yourAnswer", own.answer ?? "") : say("whoIsIt");
    return own.gained > 0 ? say("gained", own.gained) : say(own.answered ? "feedback.wrong" : "feedback.timeUp");
}

/** @type {Game} */
export function race(play) {
    const round = make("b");
    const clock = make("progress", { "aria-label": say("timeLeft") });
    const countdown = make("p", { class: "countdown" });
    const picture = portrait();
    let roundShown = 0;
    let lastInPlay = -Infinity;
    const answer = answers((move) => play({ ...move, round: roundShown }));
    const notes = make("div", { class: "centred" });
    const ranks = make("ol", { class: "column tight ranks" });
    const seconds = make("strong", { class: "seconds" });
    // The list below it says the same.
    const podium = make("div", { class: "podium", "aria-hidden": "true" });
    const heading = make("div", { class: "row" }, round, clock, seconds);

    /**
     * @param {View} view
     * @param {Sitting} asItIs
     */
    function show(view, asItIs) {
        if (!asItIs.over) lastInPlay = performance.now();
        else if (asItIs.ending?.cause !== "finished") lastInPlay = -Infinity;
        const sitting = { ...asItIs, over: asItIs.over && performance.now() > lastInPlay + lingerMs };
        const { phase, question, race: { racers, length } } = view;
        const own = racers[sitting.seat ?? -1];
        const left = Math.max(0, length - sitting.read(view.stopwatch));
        const racing = racers.filter((racer) => racer.racing);
        const answered = say("answered", racing.filter((racer) => racer.answered).length, racing.length);

        roundShown = view.race.round;
        heading.hidden = sitting.over || phase === "ready";
        setText(round, say("round", view.race.round, view.race.rounds));
        clock.value = left / length;
        setText(seconds, phase === "asking" ? `${Math.ceil(left / 1000)}` : "");
        setText(countdown, phase === "ready" && !sitting.over ? `${Math.ceil(left / 1000)}` : "");
        picture.show(sitting.over ? undefined : question, sitting.id);
        answer.show(question, phase === "asking" && !!own?.racing && !own.answered, own?.answer);
        notes.hidden = sitting.over;
        redraw(notes, [phase, question?.reveal, answered], () =>
            question?.reveal ? biography(question.reveal) : [question && make("p", { class: "quiet" }, answered)]);
        podium.hidden = !sitting.over;
        redraw(podium, sitting.over, () => sitting.over ? podiumOf(sitting) : []);
        redraw(ranks, [phase, racers, sitting.over], () => phase === "revealed" || sitting.over ? standings(racers, sitting) : []);
        return { status: statusOf(view, sitting.skipped ? undefined : own), lingering: sitting.over !== asItIs.over };
    }

    return { element: make("div", { class: "column tight" }, heading, countdown, podium, picture.element, notes, ...answer.elements, ranks), show };
}
