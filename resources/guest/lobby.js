// Who is in the room, and what can be done between matches.
import { summaryOf } from "./choosing/summary.js";
import { art, make, redraw } from "./dom.js";
import { teamOf } from "./faces.js";
import { desk } from "./host/desk.js";
import { gamePicker } from "./host/games.js";
import { invitation } from "./invitation.js";
import { offerFor } from "./news.js";
import { homePath } from "./outside/page.js";
import { people } from "./people.js";
import { nextSteps, offer } from "./steps.js";
import { languagePicker, say } from "./words.js";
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
                   room.standIn === self.id && say("standingIn"),
                   team ? say("yourTeam", team.name) : picks && say("pickTeam")];
    return { avatar: self.avatar, title: say("welcome", self.name), lines };
}

/**
 * @param {Visit} visit
 * @param {() => void} changed
 */
export function lobby(visit, changed) {
    const card = make("div", { class: "card row greeting" });
    const chosen = make("div", { class: "well centred chosen-game" });
    const teams = make("div", { class: "pairs" });
    const invited = invitation();
    const members = people(visit);
    const games = gamePicker(visit, changed);
    const owners = desk(visit);
    const own = make("div", { class: "row" });
    const home = make("a", { href: homePath });
    const next = make("div", { class: "column tight onward next" });
    const company = make("div", { class: "halves" }, make("div", { class: "column" }, card, chosen, teams, owners.approvals),
        make("div", { class: "column" }, invited, members.element));
    const page = make("div", { class: "column grow" }, company, games.list, owners.element, own,
        make("div", { class: "row spread links" }, home, languagePicker()), next);

    function show() {
        const { room, self } = visit;
        if (!room || !self) return;
        page.hidden = games.show(room);
        company.hidden = own.hidden = next.hidden = room.alone;
        home.hidden = !room.alone && !room.practice;
        redraw(home, room.alone, () => [say(room.alone ? "toTheStart" : "playAlone")]);
        const greeting = greetingFor(visit, room, self);
        redraw(card, greeting, () => [art(greeting.avatar),
            make("div", { class: "grow" }, make("h2", {}, greeting.title), ...greeting.lines.map((line) => line && make("p", {}, line)))]);
        const summary = summaryOf({ ...room.choice, mode: room.mode });
        redraw(chosen, summary, () => [make("b", {}, summary.title), make("p", { class: "quiet" }, summary.details)]);
        invited.hidden = room.locked || self.remote;
        offer(teams, visit, teamSteps(room, self));
        offer(next, visit, nextSteps(visit));
        owners.show(room);
        members.show(room);
        offer(own, visit, ownSteps(self, visit.view?.leavingEndsIt ?? false));
    }

    return { element: make("section", { class: "column" }, page, games.form), show };
}
