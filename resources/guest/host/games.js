// The owner's choice of what to play next: a list of games, and then the set-up of one.
import { colourOf, modeOf, titleOf } from "../catalogue.js";
import { setUp } from "../choosing/setup.js";
import { gameTiles } from "../choosing/tiles.js";
import { button, make, redraw } from "../dom.js";
import { say } from "../words.js";
/** @import { Choice, Room, RoomGame } from "../protocol.js" */
/** @import { Visit } from "../visit.js" */

/** @param {RoomGame} offered */
const sizeOf = ({ game, mode, fewest, most }) =>
    modeOf(game, mode)?.dropIn ? say("forUpTo", most) : fewest === most ? say("forExactly", most) : say("forBetween", fewest, most);

/**
 * @param {Visit} visit
 * @param {() => void} changed
 */
export function gamePicker(visit, changed) {
    const list = make("div", { class: "column" });
    const form = make("div", { class: "column grow" });

    /** @param {Element[]} content */
    function put(...content) {
        form.replaceChildren(...content);
        changed();
        form.closest("main")?.scrollTo(0, 0);
    }

    /** @param {Choice} choice */
    async function chosen(choice) {
        const { room } = visit;
        if (room?.playing && !room.alone && !confirm(say("endsThisGame"))) return;
        if (await visit.request({ type: "choose", choice })) put();
    }

    /**
     * @param {string} game
     * @param {string} [mode]
     */
    function open(game, mode) {
        form.className = `column grow ${colourOf(game)}`;
        put(setUp({ game, mode, alone: !!visit.room?.alone, visit }, { back: () => put(), chosen }));
    }

    /** @param {RoomGame} offered */
    const gameButton = (offered) => !!modeOf(offered.game, offered.mode)
        && button(`slab ${offered.fits ? `accent ${colourOf(offered.game)}` : ""}`, () => open(offered.game, offered.mode),
            titleOf(offered.game, offered.mode), make("small", {}, sizeOf(offered)));

    /** @param {Room} room Returns whether a set-up is open. */
    function show({ alone, desk, games, choice, mode }) {
        if (!visit.choosesGames) form.replaceChildren();
        const offered = visit.choosesGames && (desk?.games ?? games);
        redraw(list, [alone, alone || offered, choice.game, mode], () => alone ? [gameTiles(open)] : offered ? [
            button("slab", () => open(choice.game, mode), say("changeSettings")),
            make("h2", {}, say("anotherGame")), make("div", { class: "pairs games" }, ...offered.map(gameButton))] : []);
        return form.childElementCount > 0;
    }

    return { list, form, show };
}
