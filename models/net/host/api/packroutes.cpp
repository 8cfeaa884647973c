// The packs that a server offers to all. Decks can be fetched whole. Faces and stories hold
// answers, and cannot.
#include "games/catalogue.h"
#include "net/host/api/routes.h"
#include "net/protocol/records.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

QJsonValue mediaUrl(const Call &call, const Pack &deck, const QString &path)
{
    return deck.media.contains(path)
             ? QJsonValue(call.request.origin + "/media/" + deck.media[path])
             : QJsonValue();
}

QJsonObject cardShape(const Call &call, const Pack &deck, int number)
{
    const auto sideShape = [&](const CardSide &side) {
        return QJsonObject{{"name", side.name}, {"picture", mediaUrl(call, deck, side.image)}};
    };

    const Card &card = deck.cards[number];
    QJsonObject shape = sideShape(card.side);
    shape.insert("id", deck.id + '/' + QString::number(number + 1));
    shape.insert("deck", deck.id);
    json::Writer::put(shape, "match", card.match ? sideShape(*card.match) : QJsonObject(),
                      json::Optional);
    json::Writer::put(shape, "sound", mediaUrl(call, deck, card.sound), json::Optional);
    json::Writer::put(shape, "fact", card.fact, json::Optional);
    return shape;
}

QJsonObject summaryShape(PackSummary pack)
{
    if (infoOf(pack.kind).coverIsAnAnswer)
        pack.cover.clear();
    return json::write(pack);
}

QJsonArray summaries(const Call &call, std::optional<PackKind> kind)
{
    QJsonArray all;
    for (const PackSummary &pack : need(call.host.sharing.publicPacks())) {
        if (pack.kind == kind.value_or(pack.kind))
            all.append(summaryShape(pack));
    }
    return all;
}

http::Response showLinkedPack(Call &call)
{
    const std::optional<PackSummary> pack = need(call.host.sharing.byKey(call.parameters[0]));
    if (!pack)
        reject(404, "no-link", Tr::tr("This link no longer works. Ask for a new one."));

    const QJsonArray games = QJsonArray::fromStringList(gamesFor(pack->kind));
    return http::jsonResponse(200, {{"pack", summaryShape(*pack)}, {"games", games}});
}

http::Response showWholeDeck(Call &call)
{
    QList<PackSummary> decks = need(call.host.sharing.publicPacks());
    decks.removeIf([](const PackSummary &pack) { return pack.kind != PackKind::Deck; });
    return wholePackAmong(decks, call);
}

http::Response listPublicPacks(Call &call)
{
    return call.pageOfAll("packs", summaries(call, std::nullopt));
}

http::Response listDecks(Call &call)
{
    return call.pageOfAll("decks", summaries(call, PackKind::Deck));
}

http::Response listCards(Call &call)
{
    const QString wanted = call.query("deck");
    QJsonArray cards;
    for (const PackSummary &summary : need(call.host.sharing.publicPacks())) {
        if (summary.kind != PackKind::Deck || (!wanted.isEmpty() && summary.id != wanted))
            continue;
        const PackPointer deck = need(call.host.packs.current(summary.id));
        for (int number = 0; deck && number < deck->cards.size(); ++number)
            cards.append(cardShape(call, *deck, number));
    }
    if (cards.isEmpty() && !wanted.isEmpty())
        reject(404, "no-deck", Tr::tr("There is no deck called “%1”.").arg(wanted));
    return call.pageOfAll("cards", cards);
}

} // namespace

http::Response wholePackAmong(const QList<PackSummary> &allowed, const Call &call)
{
    const QString &revision = call.parameters[0];
    const PackPointer pack = std::ranges::count(allowed, revision, &PackSummary::revision) > 0
                               ? need(call.host.packs.offered(revision))
                               : nullptr;
    if (!pack)
        reject(404, "no-pack", Tr::tr("That pack is no longer here."));
    return http::jsonResponse(200, json::write(protocol::WholePack{writePack(*pack), pack->media}));
}

QList<Route> packRoutes()
{
    return {
        {"GET", "/packs", Access::Anyone, listPublicPacks},
        {"GET", "/packs/{key}", Access::Anyone, showLinkedPack},
        {"GET", "/decks", Access::Anyone, listDecks},
        {"GET", "/decks/{revision}", Access::Anyone, showWholeDeck},
        {"GET", "/cards", Access::Anyone, listCards},
    };
}

} // namespace parlour::host
