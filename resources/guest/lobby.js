// Who is in the room, and what can be done between matches.
import { art, make, redraw } from "./dom.js";
import { teamOf } from "./faces.js";
import { desk } from "./host/desk.js";
import { offerFor } from "./news.js";
import { people } from "./people.js";
import { nextSteps, offer } from "./steps.js";
import { say } from "./words.js";
/** @import { Member, Room } from "./protocol.js" */
/** @import { Step } from "./steps.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Room} room
 * @param {Member} self
 * @returns {Step[]}
 */
const teamSteps = ({ teams, rules, playing }, self) => rules.teaming !== "picked" || playing || self.seat === undefined ? []
    : Array.from({ length: teams }, (_, team) => ({ text: teamOf(team).name, request: { type: "team", team }, on: team === self.team }));

/**
 * @param {Member} self
 * @param {boolean} forfeits
 * @returns {Step[]}
 */
function ownSteps(self, forfeits) {
    const seated = self.seat !== undefined;
    return [
        !forfeits && !self.remote && (seated || self.waiting ? { text: say("watch"), request: { type: "stand" } }
                                                             : { text: say("takeSeat"), request: { type: "sit" } }),
        { text: say("leave"), request: { type: "leave" }, question: forfeits ? say("forfeit") : "" },
    ];
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Member} self
 */
function greetingFor(visit, room, self) {
    if (self.remote) return { avatar: "parlour", title: say("remote"), lines: [say("remoteIsPrivate")] };
    const team = room.teams > 0 && self.team !== undefined && teamOf(self.team);
    const picks = room.teams > 0 && room.rules.teaming === "picked" && !room.playing && self.seat !== undefined;
    const lines = [offerFor(visit) || (self.waiting && say("full")), self.unapproved && say("unapproved"),
                   team ? say("yourTeam", team.name) : picks && say("pickTeam")];
    return { avatar: self.avatar, title: say("welcome", self.name), lines };
}

/** @param {Visit} visit */
export function lobby(visit) {
    const card = make("div", { class: "card" });
    const teams = make("div", { class: "pairs" });
    const next = make("div", { class: "column" });
    const members = people(visit);
    const owners = desk(visit);
    const own = make("div", { class: "row" });

    function show() {
        const { room, self } = visit;
        if (!room || !self) return;
        const greeting = greetingFor(visit, room, self);
        redraw(card, greeting, () => [art(greeting.avatar), make("h2", { dir: "auto" }, greeting.title),
            ...greeting.lines.map((line) => line && make("p", {}, line))]);
        offer(teams, visit, teamSteps(room, self));
        offer(next, visit, nextSteps(visit));
        owners.show(room);
        members.show(room);
        offer(own, visit, ownSteps(self, visit.view?.leavingEndsIt ?? false));
    }

    return { element: make("section", { class: "column" }, card, teams, next, owners.approvals, members.element, owners.element, own), show };
}
