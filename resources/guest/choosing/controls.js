// The controls of a set-up. Each has a `data-control`, by which the focus finds it again.
import { starsAt } from "../bests.js";
import { botOf, botTitle } from "../catalogue.js";
import { button, make, mediaAddress } from "../dom.js";
import { lookUp, say } from "../words.js";
/** @import { Offer, OfferedMode, Setting } from "./offer.js" */

/**
 * @param {string} title
 * @param {string[]} labels
 * @param {number} current
 * @param {(index: number) => void} picked
 */
function listRow(title, labels, current, picked) {
    const select = make("select", { "data-control": title, "aria-label": title }, ...labels.map((label) => make("option", {}, label)));
    select.selectedIndex = current;
    select.onchange = () => picked(select.selectedIndex);
    return make("label", { class: "row setting" }, make("span", { class: "grow" }, title), select);
}

/**
 * @param {Setting} setting
 * @param {number} current
 * @param {(index: number) => void} picked
 */
export function settingRow({ name, choices }, current, picked) {
    const title = lookUp(`set.${name}`) || name;
    if (choices[1]?.label === "on") {
        const toggle = button("row setting", () => picked(1 - current), make("span", { class: "grow" }, title), make("i"));
        toggle.dataset.control = title;
        toggle.setAttribute("role", "switch");
        toggle.setAttribute("aria-checked", String(current === 1));
        return toggle;
    }
    const labels = choices.map(({ label, options }) => lookUp(`${name}.${label}`) || lookUp(`${name}.n`, Number(label))
        || `${label} ${"★".repeat(starsAt(options.level))}`.trim());
    const { about, twist } = choices[current] ?? {};
    return make("div", {}, listRow(title, labels, current, picked), make("p", { class: "quiet centred", dir: "auto" }, about),
        twist && make("p", { class: "centred" }, lookUp(`twist.${twist}`)));
}

/**
 * @param {string} classes
 * @param {string} id
 * @param {boolean} on
 * @param {(id: string) => void} picked
 * @param {import("../dom.js").Child[]} children
 */
function pick(classes, id, on, picked, ...children) {
    const element = button(`slab ${classes}`, () => picked(id), ...children);
    element.dataset.control = `${classes} ${id}`;
    element.setAttribute("aria-pressed", String(on));
    return element;
}

/**
 * @param {OfferedMode[]} modes
 * @param {string} current
 * @param {(id: string) => void} picked
 */
export const modePicker = (modes, current, picked) => modes.length > 1 && make("div", { class: "row modes" },
    ...modes.map(({ id }) => pick("mode", id, id === current, picked, lookUp(`mode.${id}`) || id)));

/**
 * @param {Offer} offer
 * @param {(id: string) => void} picked
 */
export const packPicker = ({ packs, pack }, picked) => make("div", { class: "packs", role: "group", "aria-label": say("pack") },
    ...packs.map(({ id, title, cover }) => pick("pack", id, id === pack, picked,
        make("img", { src: cover ? mediaAddress(cover) : "/guest/art/package.svg", alt: "", loading: "lazy" }), make("span", { dir: "auto" }, title))));

/**
 * The first seat is a person's. Each of the others is "person" or "bot:KIND".
 * @param {OfferedMode} mode
 * @param {string[]} playerIds Who may have those.
 * @param {string[]} seats
 * @param {(seats: string[]) => void} changed
 */
export function seatRows({ seats: { fewest, most } }, playerIds, seats, changed) {
    const counts = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
    const names = playerIds.map((playerId) => botOf(playerId) ? botTitle(botOf(playerId)) : say("aPerson"));
    return [
        counts.length > 1 && listRow(say("players"), counts.map(String), seats.length - fewest,
            (more) => changed(Array.from({ length: fewest + more }, (_, seat) => seats[seat] ?? playerIds[0] ?? ""))),
        ...seats.map((playerId, seat) => seat > 0 && listRow(say("player", seat + 1), names, playerIds.indexOf(playerId),
            (index) => changed(seats.map((old, other) => other === seat ? playerIds[index] ?? old : old)))),
    ];
}
