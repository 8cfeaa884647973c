// The list of who is in the room. Its owner presses a name to deal with that person.
import { botOf, botTitle, faceOf } from "./catalogue.js";
import { art, button, make, nameTag, redraw } from "./dom.js";
import { teamOf } from "./faces.js";
import { stepElement } from "./steps.js";
import { isolated, say } from "./words.js";
/** @import { Member, Room } from "./protocol.js" */
/** @import { Step } from "./steps.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {number} teams
 * @param {Member} member
 */
function remedies(visit, teams, { id: member, name, muted, team: own }) {
    /** @type {Step[]} */
    const steps = [
        { text: say(muted ? "unmute" : "mute"), request: { type: "mute", member, on: !muted } },
        { text: say("remove"), request: { type: "remove", member }, question: `${say("remove")}: ${isolated(name)}` },
        ...Array.from({ length: teams }, (_, team) => ({ text: teamOf(team).name, request: { type: "team", member, team }, on: team === own })),
    ];
    const rename = button("slab", () => {
        const wanted = prompt(say("newName"));
        if (wanted !== null) visit.ask({ type: "rename", member, name: wanted });
    }, say("rename"));
    return make("div", { class: "remedies" }, rename, ...steps.map((step) => stepElement(visit, step)));
}

/**
 * @param {Visit} visit
 * @param {number} teams
 * @param {Member} member
 */
function likeness(visit, teams, { id, name, avatar, seat, away, wins, team }) {
    const notes = [
        teams > 0 && team !== undefined ? teamOf(team).name : say(seat === undefined ? "watching" : "playing"),
        id === visit.member && say("you"), away !== undefined && say("lost"), wins > 0 && say("wins", wins),
    ];
    return [art(avatar), make("span", { class: "grow" }, nameTag(name), make("small", {}, notes.filter(Boolean).join(" · ")))];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {string} kind
 * @param {boolean} removable
 */
const botRow = (visit, seat, kind, removable) => make("li", { class: "row well" }, art(faceOf(kind)), make("b", { class: "grow" }, botTitle(kind)),
    stepElement(visit, removable && { text: say("remove"), request: { type: "remove", seat }, look: "snug" }));

/** @param {Visit} visit */
export function people(visit) {
    const element = make("ul", { class: "column tight" });
    let opened = 0;

    /**
     * @param {Room} room
     * @param {Member} member
     */
    function memberRow(room, member) {
        const face = likeness(visit, room.teams, member);
        if (!visit.isOwner || member.id === room.owner) return make("li", { class: "row well" }, ...face);
        const open = member.id === opened;
        const name = button("row person", () => {
            opened = open ? 0 : member.id;
            show(room);
            /** @type {HTMLElement | null} */ (element.querySelector(`[data-member="${member.id}"]`))?.focus();
        }, ...face);
        name.dataset.member = `${member.id}`;
        name.setAttribute("aria-expanded", String(open));
        return make("li", { class: "well" }, name, open && remedies(visit, room.teams, member));
    }

    /** @param {Room} room */
    function show(room) {
        // How long someone has left to come back is not on show, and must not cost the owner a tap.
        const members = room.members.filter(({ remote }) => !remote)
            .map((member) => ({ ...member, away: member.away === undefined ? undefined : 0, ready: false }));
        redraw(element, [members, room.choice.seats, visit.isOwner, room.playing, room.teams, opened], () => [
            ...members.map((member) => memberRow(room, member)),
            ...room.choice.seats.map(botOf).map((kind, seat) => kind !== "" && botRow(visit, seat, kind, visit.isOwner && !room.playing)),
        ]);
    }

    return { element, show };
}
