// What Quest shows, alone and in a room: the adventurer, the map, and a page of the story.
import { allow, button, make, mediaAddress, redraw, stubbornImage, useStyles } from "../dom.js";
import { stageFor } from "../layout.js";
import { isolated, say } from "../words.js";

await useStyles("quest");

/**
 * @typedef {{name: string, picture?: string, amount: number}} Holding
 * @typedef {{title?: string, position: {x: number, y: number}, finished: boolean, needs?: string, after?: number[]}} Pin
 * @typedef {{text?: string, needs?: string, odds: number, picture?: string, costs?: {name: string, least: number, most: number}[]}} StoryChoice
 *
 * @typedef {object} Page
 * @property {string} [title]
 * @property {string} [picture]
 * @property {string} [ambience]
 * @property {string} [actionSound]
 * @property {string} [text]
 * @property {string} [chosen]
 * @property {StoryChoice[]} [choices]
 * @property {boolean} [canLeave]
 * @property {string[]} [fate]
 * @property {{dice?: number[], bonus: number, target: number, passed: boolean}} [roll]
 * @property {Holding[]} [statChanges]
 * @property {Holding[]} [itemChanges]
 *
 * @typedef {Page & {path?: {quest?: string, choice?: string}[], endings?: Record<string, string>, standIns?: string[]}} End
 * @typedef {{phase: string, stats?: Holding[], items?: Holding[], map?: string, pins?: Pin[], page?: Page, end?: End, warnings?: string[]}} Story
 *
 * Puts the adventurer's name into a text.
 * @typedef {(text: string) => string} Teller
 */

/** @type {(name: string) => Teller} */
export const tellerFor = (name) => (text) => text.replaceAll("{name}", () => isolated(name === say("someone") ? "Pip" : name));

/** @param {Story} story */
export const holdingsOf = ({ stats = [], items = [] }) => [...stats, ...items].map(({ name, picture, amount }, index) =>
    make("li", { class: "row", dir: "auto" }, picture && stubbornImage({ src: mediaAddress(picture), alt: "" }), name,
        index < stats.length && make("strong", {}, `${amount}`)));

/** @param {string | undefined} hash */
export const sceneOf = (hash) => hash && stubbornImage({ src: mediaAddress(hash), alt: "" });

/**
 * @param {Page} page
 * @param {Teller} told
 */
export function proseOf({ title, chosen, text, fate = [], roll, statChanges = [], itemChanges = [] }, told) {
    const total = roll?.dice?.reduce((sum, die) => sum + die, roll.bonus);
    const heading = chosen ?? title;
    return [
        heading && heading !== say("theEnd") && make("h3", { dir: "auto" }, told(heading)),
        ...[text, ...fate].map((paragraph) => paragraph && make("p", { dir: "auto" }, told(paragraph))),
        roll && total !== undefined && make("b", {}, say(roll.passed ? "rollPassed" : "rollFailed", total, roll.target)),
        make("ul", { class: "changes" }, ...[...statChanges, ...itemChanges].map(({ name, amount }) =>
            make("li", {}, make("bdi", {}, name), " ", make("bdi", { dir: "ltr" }, `${amount > 0 ? "+" : "−"}${Math.abs(amount)}`)))),
    ];
}

/** @param {StoryChoice} choice What it costs, and its chance. */
export const noteOn = ({ costs = [], odds }) => [
    ...costs.map(({ name, least, most }) => `${isolated(name)} \u2066${[...new Set([least, most])].map((amount) => amount > 0 ? `−${amount}` : "0").join(" / ")}\u2069`),
    odds >= 0 && say("chance", odds),
].filter(Boolean).join(" · ");

/**
 * What is read aloud.
 * @param {Story} story
 * @param {Teller} told
 */
export function scriptOf({ phase, page, end, pins = [], warnings = [] }, told) {
    if (end) return [end.title ?? "", end.text ?? "", ...end.fate ?? []].map(told);
    const ways = phase === "map" ? pins.filter(isOpen).map(({ title = "" }) => title) : page?.choices?.filter(({ needs }) => !needs).map(({ text = "" }) => text);
    return [phase === "map" ? say("whereNext") : page?.text ?? "", ...warnings, ...ways ?? []].map(told);
}

/** @param {Pin} pin */
export const isOpen = ({ finished, needs }) => !finished && !needs;

/**
 * For a story that brings no map.
 * @param {Pin[]} pins
 */
function roadsOf(pins) {
    const [drawing, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    drawing?.setAttribute("viewBox", "0 0 4 3");
    path?.setAttribute("d", pins.flatMap(({ position: to, after = [] }) => after.map((pin) => pins[pin]?.position ?? to)
        .map((from) => `M${4 * from.x} ${3 * from.y}L${4 * to.x} ${3 * to.y}`)).join(""));
    drawing?.append(path ?? "");
    return drawing;
}

/** @param {(pin: number) => void} entered */
export function storyMap(entered) {
    const map = make("div", { class: "fitted map" });
    const element = stageFor(map);

    /**
     * @param {Story} story
     * @param {Teller} told
     * @param {boolean} mayEnter
     */
    function show({ map: picture, pins = [] }, told, mayEnter) {
        redraw(map, [picture, pins, mayEnter], () => [sceneOf(picture) || roadsOf(pins), ...pins.map((pin, index) => {
            const mark = button(`pin ${isOpen(pin) ? "open" : pin.finished ? "finished" : "locked"}`, () => entered(index), pin.finished ? "✓" : isOpen(pin) && `${index + 1}`);
            // The list is the way for the keyboard and for a screen reader.
            mark.tabIndex = -1;
            mark.title = told(pin.title ?? "");
            mark.style.left = `${100 * pin.position.x}%`;
            mark.style.top = `${100 * pin.position.y}%`;
            allow(mark, mayEnter && isOpen(pin));
            return mark;
        })]);
    }

    element.classList.add("land");
    map.setAttribute("aria-hidden", "true");
    return { element, show };
}
