// The start page: play alone, start a room, or type a code. At a party it offers only the first.
import { bestsList } from "../bests.js";
import { host, offersAlone, titleOf } from "../catalogue.js";
import { gameTiles } from "../choosing/tiles.js";
import { button, make } from "../dom.js";
import { places } from "../places.js";
import { recall } from "../stored.js";
import { say } from "../words.js";
import { codeForm, linkButton, showHelp } from "./help.js";
import { showNewRoom } from "./newroom.js";
import { showPage } from "./page.js";

/** @param {boolean} alone */
export function companyPicker(alone) {
    const ways = [true, false].map((way) => {
        const element = button("tab", () => location.replace(way ? "#alone" : "#together"), say(way ? "playAlone" : "startRoom"));
        element.setAttribute("aria-pressed", String(way === alone));
        return element;
    });
    return make("div", { class: "tabs" }, ...ways);
}

/** @param {import("../places.js").Place} place */
const wayBack = ({ address, game, mode, alone }) =>
    make("a", { class: "slab centred", href: address }, say(alone ? "carryOn" : "backToRoom"), make("small", {}, titleOf(game, mode)));

/** The address says where they are, so that the browser's Back works. */
function show() {
    const [company, game] = location.hash.slice(1).split("/");
    const alone = host === "party" || company !== "together";
    if (game) return showNewRoom({ game, alone });

    const pressed = document.activeElement?.matches(".tab");
    showPage({
        line: say(host === "party" ? "aloneAtParty" : "tagline"),
        aside: [host === "party" ? linkButton("/", say("toTheParty")) : codeForm(),
                ...places().filter((place) => place.alone || host === "server").slice(0, 3).map(wayBack)],
        body: [host === "server" && companyPicker(alone),
               gameTiles((id) => location.assign(`#${alone ? "alone" : "together"}/${id}`)), bestsList()],
    });
    if (pressed) /** @type {HTMLElement | null} */ (document.querySelector("[aria-pressed=true]"))?.focus();
}

export function showStart() {
    // A party's own address gives this page only while its room is locked, which keeps out only newcomers.
    if (host === "party" && location.pathname === "/") return recall("room") ? location.replace(recall("room")) : showHelp(say("why.locked"));
    if (!offersAlone) return showHelp(say("why.no-practice"));
    addEventListener("hashchange", show);
    addEventListener("pageshow", ({ persisted }) => persisted && show());
    show();
}
