// Whose Chin?: Classic, and How fast?.
import { button, make, redraw } from "../dom.js";
import { language, lookUp, say } from "../words.js";
import { answers, biography, portrait } from "./question.js";
/** @import { Stopwatch } from "../protocol.js" */
/** @import { Game, Sitting } from "../table.js" */
/** @import { Question } from "./question.js" */

/**
 * @typedef {object} View
 * @property {"ready" | "asking" | "revealed" | "seal"} phase
 * @property {Question} [question]
 * @property {Stopwatch} stopwatch
 * @property {{right: number, target: number, wrong: number, canPass: boolean, canTakeClue: boolean, won: boolean}} [classic]
 * @property {{turn: number, round: number, rounds: number, totals: number[]}} [duel]
 */

/** @param {number} milliseconds */
const seconds = (milliseconds) => `${Math.floor(milliseconds / 1000).toLocaleString(language)} s`;

/** @param {View} view */
function notesFor({ phase, question, duel }) {
    if (phase === "seal") return [make("h3", {}, say("approved"))];
    if (!question) return [duel && make("h3", {}, say("round", duel.round, duel.rounds))];
    const { feedback, reveal, hints = [], initials } = question;
    const named = feedback === "right" || feedback === "forgiven";
    return [
        make("p", { class: named ? "good" : "bad" }, lookUp(`feedback.${feedback}`)),
        ...reveal ? biography(reveal)
                  : [initials && make("p", {}, initials), ...hints.map((hint) => make("p", {}, `${say("hint")}: ${hint}`))],
    ];
}

/**
 * @param {View} view
 * @returns {("next" | "finish" | "hint" | "clue" | "pass" | "giveUp" | false | undefined)[]}
 */
function actionsFor({ phase, question, classic }) {
    if (phase !== "asking") return [classic?.won && "finish", "next"];
    return [!!question?.hintsOnOffer && "hint", classic?.canTakeClue && "clue", classic?.canPass ? "pass" : "giveUp"];
}

/** @type {Game} */
export function chin(play) {
    const picture = portrait();
    const answer = answers(play);
    const notes = make("div", { class: "centred", "aria-live": "polite" });
    const actions = make("div", { class: "row" });

    /**
     * @param {View} view
     * @param {Sitting} sitting
     */
    function show(view, sitting) {
        const { phase, question, classic, duel } = view;
        const turn = duel?.turn ?? 0;
        const own = sitting.seat === turn && !sitting.over;
        const offered = own ? actionsFor(view) : [];

        picture.show(question, sitting.id);
        answer.show(question, own && phase === "asking");
        redraw(notes, [phase, question, duel?.round], () => notesFor(view));
        redraw(actions, [phase, offered], () => offered.map((action) => action
            && button(action === "next" ? "slab accent large" : "slab", () => play({ action }),
                say(phase === "ready" ? "ready" : action))));

        if (classic) return { figures: [`${classic.right}/${classic.target}`], status: say("wrongSoFar", classic.wrong) };
        const running = phase === "asking" ? sitting.read(view.stopwatch) : 0;
        return { turn, figures: duel?.totals.map((total, seat) => seconds(total + (seat === turn ? running : 0))) };
    }

    return { element: make("div", { class: "column tight" }, picture.element, notes, ...answer.elements, actions), show };
}
