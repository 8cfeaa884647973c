// node play.js SCENARIO LINK: the guests' side of tests/ui/tst_guest.cpp, which plays the app's.
import assert from "node:assert/strict";
import { launch, Phone } from "./phone.js";

const [scenario, link] = process.argv.slice(2);
const browser = await launch();

async function join(name, locale) {
    const phone = await Phone.open(browser, link, locale);
    await phone.type(name);
    return phone;
}

const scenarios = {
    async tictactoe() {
        const name = "<img src=x onerror=a()>";
        const line = "<script>alert(1)</script><b>bold</b> &amp; %1";
        const phone = await Phone.open(browser, link);
        await phone.inspect("entrance");
        await phone.type(name);
        await phone.tap("Row 2, column 1, free");
        await phone.page.getByRole("button", { name: "Row 1, column 2, X" }).waitFor();

        await phone.page.reload();
        await phone.see("Your turn");
        await phone.inspect("tictactoe");
        await phone.tap("Chat");
        await phone.type(line);
        await phone.see(line);
        await phone.see("<h1>Hello</h1>");
        assert.equal(await phone.page.locator(".log :is(script, h1, img, span *)").count(), 0);
        await phone.inspect("chat");
        await phone.tap("Room");
        await phone.see(`You’re in, ${name}!`);
        await phone.inspect("room");

        await phone.tap("Game");
        await phone.tap("Row 2, column 2, free");
        await phone.see("Ann wins!");
        await phone.inspect("tictactoe-end");
        await phone.tap("Rematch");
        await phone.see("Waiting for the others…");
    },

    async ultimate() {
        const phone = await join("Ben");
        for (let turn = 0; turn < 3; ++turn) {
            await phone.page.getByRole("button", { name: /free$/, disabled: false }).last().tap();
            await phone.page.locator("[data-mark=o]").nth(turn).waitFor();
        }
        await phone.see("Your turn");
        await phone.inspect("ultimate");
    },

    async rps() {
        const phone = await join("Ben");
        await phone.tap("Paper");
        await phone.see("1/2");
        await phone.inspect("rps");
        await phone.sleep();
        await phone.see("Reconnecting…");
        await phone.text("Reconnecting…").waitFor({ state: "hidden" });
        await phone.tap("Paper");
        await phone.see("You win!");
        await phone.inspect("rps-end");
    },

    async memory() {
        const phone = await join("Ben");
        const cards = phone.page.locator(".cards button");
        const seen = new Map();
        const turnUp = async (cell) => {
            await cards.nth(cell).tap();
            await cards.nth(cell).and(phone.page.locator(":not([data-state=down])")).waitFor();
            seen.set(cell, (await cards.nth(cell).getAttribute("aria-label")).split(", ")[1].toLowerCase());
        };

        for (let turn = 0; await phone.first(phone.button("Rematch"), phone.text("Your turn")) === 1; ++turn) {
            await phone.page.waitForFunction(() => !document.querySelector("[data-state=up]"));
            if (!await phone.text("Your turn").count()) continue;
            const down = await cards.evaluateAll((all) => all.flatMap((card, cell) => card.dataset.state === "down" ? [cell] : []));
            const partner = (cell) => down.find((other) => other !== cell && seen.has(cell) && seen.get(other) === seen.get(cell));
            const unseen = () => down.find((cell) => !seen.has(cell));
            const first = down.find((cell) => partner(cell) !== undefined) ?? unseen();
            await turnUp(first);
            if (turn === 1) await phone.inspect("memory");
            await turnUp(partner(first) ?? unseen());
        }
        assert.equal(await phone.page.locator("[data-state=found]").count(), await cards.count());
        await phone.inspect("memory-end");
    },

    async chin() {
        const phone = await join("Ben");
        await phone.tap("Ready");
        await phone.tap("Hint");
        await phone.see("Hint: ");
        await phone.type("Nobody at all");
        await phone.see("Not that one.");
        await phone.inspect("chin");
        await phone.tap("Give up");
        await phone.see("It’s a draw.");
        await phone.inspect("chin-end");
        await phone.tap("Rematch");
        await phone.see("The party is over.");
        await phone.inspect("farewell");
    },

    async race() {
        const ben = await join("Ben");
        await ben.see("Waiting for the host to start…");
        await ben.inspect("race-waiting");
        const anna = await join("Anna", "de-AT");
        const choices = (phone) => phone.page.locator(".board .pairs button[aria-disabled=false]");
        await choices(ben).first().waitFor();
        await ben.inspect("race");
        await choices(ben).first().tap();
        await anna.see("1 von 2 haben geantwortet");

        const late = await join("Luc", "fr");
        await late.see("Tu entres à la prochaine manche.");
        await choices(anna).last().tap();
        await anna.page.locator(".ranks li").nth(2).waitFor();
        await anna.inspect("race-standings");
        for (const [place, phone] of [ben, anna, late].entries()) await choices(phone).nth(place).tap();
        await ben.see("Waiting for the host to start…");
        assert.equal(await ben.page.locator(".ranks li").count(), 3);
        await ben.inspect("race-end");
    },

    async server() {
        const owner = await join("Eva", "es");
        await owner.tap("Memory");
        await owner.page.getByRole("heading", { name: "Memory" }).waitFor();
        await owner.inspect("owner");

        const watcher = await Phone.open(browser, link);
        await watcher.page.getByRole("textbox").fill("Wes");
        await watcher.tap("Just watch");
        await watcher.see("You’re in, Wes!");
        await owner.page.locator("section .slab", { hasText: "bots" }).tap();
        await watcher.see("Eva’s turn");
        assert.equal(await watcher.page.locator(".cards button[aria-disabled=false]").count(), 0);

        await owner.tap("Sala");
        owner.page.once("dialog", (dialog) => dialog.accept());
        await owner.page.locator("li", { hasText: "Wes" }).getByRole("button").last().tap();
        await watcher.see("The room’s owner has removed you.");
        await watcher.inspect("removed");
    },
};

try {
    await scenarios[scenario]();
} finally {
    await browser.close();
}
