// What a room's owner decides: the next game, and how the room is run.
import { choices } from "../catalogue.js";
import { make, nameTag, redraw } from "../dom.js";
import { offer, stepElement } from "../steps.js";
import { language, lookUp, say } from "../words.js";
import { rulePickers } from "./rules.js";
/** @import { Room } from "../protocol.js" */
/** @import { Step } from "../steps.js" */
/** @import { Visit } from "../visit.js" */

/**
 * Those that fit the people who are there come first.
 * @param {Room} room
 * @param {boolean} paced
 * @returns {Step[]}
 */
const games = (room, paced) => (room.desk?.games ?? []).map(({ game, mode, fewest, most, fits }) => {
    const known = choices.find((one) => one.choice.game === game && one.mode === mode);
    if (!known) return false;
    const options = { ...known.choice.options, ...known.dropIn && { paced } };
    const pack = game === room.choice.game ? room.choice.pack : "";
    return {
        text: known.title, look: fits ? `accent ${known.colour}` : "", question: room.playing ? say("endsThisGame") : "",
        note: known.dropIn ? say("forUpTo", most) : fewest === most ? say("forExactly", most) : say("forBetween", fewest, most),
        request: { type: "choose", choice: { game, options, pack, language } },
    };
});

/**
 * @param {Room} room
 * @param {boolean} paced
 * @returns {Step[]}
 */
const switches = (room, paced) => [
    room.playing && { text: lookUp(`${room.choice.game}.${room.mode}.stop`) || say("endGame"),
                      request: { type: "stop" }, question: say("endForAll") },
    room.dropIn && !room.playing && { text: say("paced"), on: paced, request: {
        type: "choose", choice: { ...room.choice, seats: undefined, options: { ...room.choice.options, paced: !paced } } } },
    { text: say(room.locked ? "unlock" : "lock"), request: { type: "lock", on: !room.locked } },
    { text: say(room.quiet ? "chatOn" : "chatOff"), request: { type: "quiet", on: !room.quiet } },
    { text: say("clearChat"), request: { type: "clear" } },
];

/**
 * @param {Visit} visit
 * @param {{member: number, name: string}} typed
 */
const approvalRow = (visit, { member, name }) => make("li", { class: "row well" }, nameTag(name, "grow"),
    stepElement(visit, { text: say("approve"), request: { type: "approve", member, on: true }, look: "accent snug" }),
    stepElement(visit, { text: say("decline"), request: { type: "approve", member, on: false }, look: "snug" }));

/** @param {Visit} visit */
export function desk(visit) {
    const approvals = make("ul", { class: "column tight" });
    const picker = make("div", { class: "pairs" });
    const pickers = rulePickers(visit);
    const others = make("div", { class: "column tight" });
    const element = make("div", { class: "column" },
        make("h2", {}, say("anotherGame")), picker, make("h2", {}, say("thisRoom")), pickers.element, others);

    /** @param {Room} room */
    function show(room) {
        const waiting = room.desk?.toApprove ?? [];
        redraw(approvals, waiting, () => waiting.map((typed) => approvalRow(visit, typed)));
        element.hidden = !visit.isOwner;
        if (element.hidden) return;
        const paced = room.dropIn ? !!room.choice.options?.paced : !!visit.self?.remote;
        offer(picker, visit, games(room, paced));
        pickers.show(room);
        offer(others, visit, switches(room, paced));
    }

    return { approvals, element, show };
}
