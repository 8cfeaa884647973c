// Names what is chosen.
import { botOf, modeOf, titleOf } from "../catalogue.js";
import { isolated, lookUp, say } from "../words.js";
/** @import { Options } from "../protocol.js" */

/** @param {{game: string, mode: string, options?: Options, packTitle?: string, seats?: string[]}} choice */
export function summaryOf({ game, mode, options = {}, packTitle, seats = [] }) {
    const listed = modeOf(game, mode);
    /** @type {Options} */
    const set = Object.fromEntries(listed?.options.map(({ name, default: usual }) => [name, options[name] ?? usual]) ?? []);
    const bots = new Set(seats.map(botOf).filter(Boolean).map((kind) => lookUp(`bot.${kind}`)));
    const details = [
        !listed?.dropIn && lookUp(`mode.${mode}`), packTitle && isolated(packTitle), set.level && say("levelNumber", set.level),
        set.rows && say("gridOf", `\u2066${set.rows} × ${set.columns}\u2069`),
        set.rounds && say(game === "quiz" ? "questionCount" : "roundCount", set.rounds),
        set.seconds && !set.untimed && !(set.paced && game === "quest") && say("secondsEach", set.seconds),
        (set.typed || set.multipleChoice === false) && say("typedAnswers"), set.ultimate && say("mode.ultimate"), set.bestOf && lookUp(`mode.${set.bestOf}`),
        set.difficulty && set.difficulty !== "normal" && lookUp(`difficulty.${set.difficulty}`),
        !listed?.dropIn && seats.length > 2 && say("forExactly", seats.length), ...bots,
    ];
    return { title: titleOf(game, mode), details: details.filter(Boolean).join(" · ") };
}
