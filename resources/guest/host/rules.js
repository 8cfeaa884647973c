// The room's rules for names and teams, which its owner's browser remembers for their next room.
import { modeOf } from "../catalogue.js";
import { make } from "../dom.js";
import { mostTeams } from "../faces.js";
import { recall, remember } from "../stored.js";
import { lookUp, say } from "../words.js";
/** @import { Room } from "../protocol.js" */
/** @import { Visit } from "../visit.js" */

/**
 * Returns what to call whenever the room may have changed.
 * @param {Visit} visit
 * @param {boolean} isNewcomer
 */
export function keepRules(visit, isNewcomer) {
    let seen = "";
    return () => {
        const { room } = visit;
        if (!room) return;
        const rules = JSON.stringify(room.rules);
        const owns = room.owner === visit.member;
        if (owns && !seen && isNewcomer && room.members.length === 1 && recall("rules"))
            visit.ask({ type: "rules", rules: JSON.parse(recall("rules")) });
        else if (owns && seen && rules !== seen)
            remember("rules", rules);
        seen = rules;
    };
}

/** @param {Visit} visit */
export function rulePickers(visit) {
    /**
     * @param {"naming" | "teams" | "teaming"} rule
     * @param {(string | number)[]} values
     */
    function picker(rule, values) {
        const select = make("select", { "aria-label": say(rule) }, ...values.map((value) =>
            make("option", { value: `${value}` }, lookUp(`${rule}.${value}`) || say("teamCount", value))));
        select.onchange = () => visit.ask({ type: "rules", rules: { [rule]: values[select.selectedIndex] } }, () => shown = "");
        return select;
    }

    const naming = picker("naming", ["typed", "approved", "generated"]);
    const teams = picker("teams", Array.from({ length: mostTeams }, (_, index) => index && index + 1));
    const teaming = picker("teaming", ["dealt", "picked", "arranged"]);
    let shown = "";

    /** @param {Room} room */
    function show({ rules, playing, choice, mode }) {
        teams.hidden = playing || !modeOf(choice.game, mode)?.teams;
        teaming.hidden = teams.hidden || rules.teams === 0;
        // Setting a list that is open would undo what is being picked in it.
        if (shown === (shown = JSON.stringify(rules))) return;
        naming.value = rules.naming;
        teams.value = `${rules.teams}`;
        teaming.value = rules.teaming;
    }

    return { element: make("div", { class: "column tight" }, naming, teams, teaming), show };
}
