// The pictures that people and teams go by.
import { lookUp } from "./words.js";

/** @type {import("./words.js").Key[]} */
export const avatars = ["fox", "owl", "panda", "frog", "lion", "koala", "penguin", "octopus", "unicorn", "dragon", "alien", "ghost"];

export const mostTeams = 8;

/** @param {number} team */
export const teamOf = (team) => ({ name: lookUp(`team.${team}`), avatar: avatars[team] ?? "" });
