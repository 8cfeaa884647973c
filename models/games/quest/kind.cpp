// Quest's entry in the catalogue.
#include "games/catalogue.h"
#include "games/quest/bot.h"
#include "games/quest/defaults.h"
#include "games/quest/rules.h"
#include "packs/tr.h"

namespace parlour {

namespace quest {
namespace {

Expected<std::unique_ptr<Game>> create(const Setup &setup, const PackPointer &pack)
{
    const Expected<Options> options = json::read<Options>(setup.options);
    if (!options)
        return options.error();

    const QString &wanted = options->heroClass;
    const int heroClass =
        wanted.isEmpty() ? 0 : indexOf(withDefaults(pack->campaign).classes, wanted);
    if (heroClass < 0)
        return Error{Tr::tr("This story has no class called “%1”.").arg(wanted)};
    return {std::make_unique<QuestGame>(pack, heroClass, Rng(setup.seed, "dice"))};
}

std::unique_ptr<Bot> createBot(const QString &, Seat, Rng rng, const PackPointer &)
{
    return std::make_unique<Wanderer>(std::move(rng));
}

Board board(const Setup &, const PackPointer &pack)
{
    return {"quest/" + pack->id};
}

} // namespace
} // namespace quest

GameKind questKind()
{
    return {.id = "quest",
            .modes = {{.id = "story", .bots = {"wanderer"}, .options = {{"class"}}}},
            .packKinds = {PackKind::Campaign},
            .usualPack = "dragon-of-muddlecombe",
            .boardsByPack = true,
            .create = quest::create,
            .createBot = quest::createBot,
            .board = quest::board};
}

} // namespace parlour
