// Quest for a room: the story, and the vote on what happens next.
import { make, mediaAddress, redraw, stubbornImage, useStyles } from "../dom.js";
import { holdTaps } from "../taps.js";
import { say } from "../words.js";
import { choiceButtons } from "./choices.js";
import { roundClock } from "./rounds.js";
/** @import { Cue, Stopwatch } from "../protocol.js" */
/** @import { Game, Sitting } from "../table.js" */

useStyles("quest");

/**
 * @typedef {{name: string, amount: number}} Holding
 * @typedef {object} Page
 * @property {string} [title]
 * @property {string} [picture]
 * @property {string} [text]
 * @property {string[]} [fate]
 * @property {{dice?: number[], bonus: number, target: number, passed: boolean}} [roll]
 * @property {Holding[]} [statChanges]
 * @property {Holding[]} [itemChanges]
 *
 * @typedef {object} Vote
 * @property {string} phase
 * @property {number} round
 * @property {Stopwatch} stopwatch
 * @property {number} [length]
 * @property {string} hero
 * @property {{text?: string, odds: number}[]} [ballot]
 * @property {number[]} [counts]
 * @property {number} playing
 * @property {boolean} voting
 * @property {number} [own]
 * @property {number[]} [tied]
 * @property {number} [winner]
 * @property {boolean} hostDecided
 *
 * @typedef {{page?: Page, end?: Page, vote: Vote}} View
 */

/** @param {Page} page */
function notesOf({ roll, statChanges = [], itemChanges = [] }) {
    const total = roll?.dice?.reduce((sum, die) => sum + die, roll.bonus);
    return [roll && total !== undefined && say(roll.passed ? "rollPassed" : "rollFailed", total, roll.target),
            ...[...statChanges, ...itemChanges].map(({ name, amount }) => `${name} ${amount > 0 ? "+" : "−"}${Math.abs(amount)}`)];
}

/**
 * @param {Vote} vote
 * @param {Sitting} sitting
 */
function statusOf({ phase, counts = [], playing, voting, own, tied, winner, hostDecided }, { seat, cues }) {
    if (phase === "ready") return say("getReady");
    if (tied && winner === undefined) return say(cues.length > 0 ? "tie.yours" : "tie.open");
    if (tied) return say(hostDecided ? "tie.host" : "tie.lot");
    if (phase === "revealed" || seat === undefined) return say("voted", counts.reduce((sum, count) => sum + count, 0), playing);
    return say(!voting ? "nextRound" : own === undefined ? "vote" : "waitForReady");
}

/** @type {Game} */
function voting(play, follow) {
    let stage = { round: 0, phase: "" };
    /** @type {Cue[]} */
    let decisions = [];
    const clock = roundClock();
    const story = make("div", { class: "card story" });
    const choices = choiceButtons((choice) => {
        const cue = decisions.find(({ index }) => index === choice);
        if (cue) follow(cue);
        else if (stage.phase === "asking") play({ choice, round: stage.round });
    });

    /**
     * @param {View} view
     * @param {Sitting} sitting
     */
    function show({ vote, page, end }, sitting) {
        const { phase, round, own, winner } = vote;
        const { over } = sitting;
        /** @param {string} text */
        const told = (text) => text.replaceAll("{name}", () => vote.hero);
        if (stage.phase === "revealed" && phase === "asking") holdTaps();
        stage = { round, phase };
        decisions = sitting.cues.filter(({ action }) => action === "decide");

        const shown = end ?? page ?? { title: say("whereNext") };
        clock.show("", over || !vote.length ? "" : phase, sitting.read(vote.stopwatch), vote.length);
        story.hidden = phase === "ready" || (over && !end);
        redraw(story, shown, () => [
            end?.picture && stubbornImage({ src: mediaAddress(end.picture), alt: "" }),
            shown.title && make("h3", { dir: "auto" }, shown.title),
            ...[shown.text, ...shown.fate ?? []].map((text) => text && make("p", { dir: "auto" }, told(text))),
            ...notesOf(shown).map((note) => note && make("b", { dir: "auto" }, note)),
        ]);
        const ballot = over || phase === "ready" ? [] : vote.ballot ?? [];
        choices.show(ballot.map(({ text, odds }) => ({ words: told(text ?? say("goBack")) + (odds < 0 ? "" : ` (${say("chance", odds)})`) })), {
            open: decisions.length > 0 || (phase === "asking" && vote.voting && own === undefined), blameless: true,
            picks: own === undefined ? [] : [own], right: winner === undefined ? vote.tied : [winner], counts: vote.counts,
        });
        return { status: statusOf(vote, sitting) };
    }

    return { element: make("div", { class: "column tight" }, ...clock.elements, story, choices.element), show };
}

export const colour = "leaf";

/** @param {string} mode A story for one is played in the app. */
export const screenFor = (mode) => mode === "vote" ? voting : undefined;
