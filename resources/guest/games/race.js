// The Chin race.
import { make, redraw } from "../dom.js";
import { say } from "../words.js";
import { answers, biography, portrait } from "./question.js";
import { podium, rankRow, roundClock } from "./rounds.js";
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
const standings = (racers, sitting) => racers.map((racer, seat) => ({ ...racer, seat }))
    .sort((one, other) => one.place - other.place)
    .filter(({ seat }, rank) => sitting.over || rank < leadersShown || seat === sitting.seat)
    .map((racer) => rankRow(sitting, racer, sitting.over ? "" : racer.gained > 0 ? `+${racer.gained}` : racer.answer));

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
    const clock = roundClock();
    const picture = portrait();
    let roundShown = 0;
    let lastInPlay = -Infinity;
    const answer = answers((move) => play({ ...move, round: roundShown }));
    const notes = make("div", { class: "centred" });
    const ranks = make("ol", { class: "column tight ranks" });
    const steps = podium();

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
        const racing = racers.filter((racer) => racer.racing);
        const answered = say("answered", racing.filter((racer) => racer.answered).length, racing.length);

        roundShown = view.race.round;
        clock.show(say("round", view.race.round, view.race.rounds), sitting.over ? "" : phase, sitting.read(view.stopwatch), length);
        picture.show(sitting.over ? undefined : question, sitting.id);
        answer.show(question, phase === "asking" && !!own?.racing && !own.answered, own?.answer);
        notes.hidden = sitting.over;
        redraw(notes, [phase, question?.reveal, answered], () =>
            question?.reveal ? biography(question.reveal) : [question && make("p", { class: "quiet" }, answered)]);
        steps.show(sitting);
        redraw(ranks, [phase, racers, sitting.over], () => phase === "revealed" || sitting.over ? standings(racers, sitting) : []);
        return { status: statusOf(view, sitting.skipped ? undefined : own), lingering: sitting.over !== asItIs.over };
    }

    return { element: make("div", { class: "column tight" }, ...clock.elements, steps.element, picture.element, notes, ...answer.elements, ranks), show };
}
