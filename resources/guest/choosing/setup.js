// Sets up one game: its mode, its pack, its players and its settings.
import { titleOf } from "../catalogue.js";
import { button, make, setText } from "../dom.js";
import { nameField } from "../faces.js";
import { lookUp, say } from "../words.js";
import { modePicker, packPicker, seatRows, settingRow } from "./controls.js";
import { fetchOffer } from "./offer.js";
import { Picks } from "./picks.js";
/** @import { Choice } from "../protocol.js" */
/** @import { Offer, OfferedMode, Wish } from "./offer.js" */

/**
 * @param {Wish} wish
 * @param {{back(): void, chosen(choice: Choice): Promise<void>}} listener `chosen` may throw a sentence.
 */
export function setUp(wish, { back, chosen }) {
    const picks = new Picks(wish);
    const problem = make("p", { class: "notice", role: "alert" });
    const what = make("div", { class: "column" });
    const how = make("div", { class: "column tight" });
    const go = make("div", { class: "column tight onward" });
    const element = make("section", { class: "column setup" },
        make("div", { class: "row" }, button("slab snug", back, say("back")), make(wish.visit ? "h2" : "h1", {}, titleOf(wish.game))),
        make("div", { class: "halves" }, what, how), go);
    let unfolded = false;
    let requests = 0;
    let busy = false;

    /** @param {Error} error */
    const complain = (error) => setText(problem, error.message);

    /** @param {string} [pack] */
    function load(pack) {
        const request = ++requests;
        busy = true;
        fetchOffer(wish, [pack, ...picks.packs]).then((offer) => request === requests && draw(offer), complain).finally(() => busy &&= request !== requests);
    }

    /**
     * @param {Offer} offer
     * @param {OfferedMode} mode
     * @param {boolean} rare
     */
    const settingRows = (offer, mode, rare) => mode.settings.filter((setting) => setting.rare === rare).map((setting) =>
        settingRow(setting, picks.indexIn(mode, setting), (index) => {
            picks.set(mode, setting.choices[index]?.options);
            draw(offer);
        }));

    /**
     * @param {Offer} offer
     * @param {OfferedMode} mode
     */
    function start(offer, mode) {
        if (busy) return;
        busy = true;
        chosen(picks.take(offer, mode)).catch(complain).finally(() => busy = false);
    }

    /** @param {Offer} offer */
    function draw(offer) {
        const mode = picks.modeIn(offer);
        setText(problem, mode ? "" : say("why.no-practice"));
        if (!mode) return;
        const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.control;
        const scrolled = what.querySelector(".packs")?.scrollLeft;
        const rare = settingRows(offer, mode, true);
        const more = make("details", {}, make("summary", { class: "setting" }, say("moreOptions")), ...rare);
        more.open = unfolded;
        more.ontoggle = () => unfolded = more.open;

        what.replaceChildren(make("div", { class: "contents" },
            modePicker(offer.modes, mode.id, (id) => {
                picks.mode = id;
                draw(offer);
            }),
            make("p", { class: "centred" }, lookUp(`about.${wish.game}.${mode.id}`) || lookUp(`about.${wish.game}`)),
            picks.takesPack(mode) && packPicker(offer, load)));
        how.replaceChildren(make("div", { class: "contents" },
            mode.id === "story" && !wish.visit && nameField(),
            ...mode.dropIn ? [] : seatRows(mode, picks.playerIdsFor(mode), picks.seatsFor(mode), (seats) => {
                picks.seats[mode.id] = seats;
                draw(offer);
            }),
            ...settingRows(offer, mode, false), rare.length > 0 && more));
        go.replaceChildren(problem, button("slab accent large", () => start(offer, mode), say(wish.alone ? "play" : wish.visit ? "chooseThis" : "openRoom")));

        const packs = what.querySelector(".packs");
        if (packs && scrolled !== undefined) packs.scrollLeft = scrolled;
        else packs?.querySelector("[aria-pressed=true]")?.scrollIntoView({ inline: "center", block: "nearest" });
        /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-control]")]).find(({ dataset }) => dataset.control === focused)?.focus();
    }

    go.append(problem);
    load();
    return element;
}
