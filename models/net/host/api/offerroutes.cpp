// What a lobby can offer for one game: its packs, and each mode's settings with one of them.
#include "games/catalogue.h"
#include "net/host/api/routes.h"
#include "net/host/rooms/roster.h"
#include "net/host/secrets.h"
#include "net/protocol/address.h"
#include "packs/packkinds.h"
#include "packs/tr.h"
#include "packs/translation.h"

#include <QJsonArray>

namespace parlour::host {

namespace {

struct OfferedPack
{
    /// What a choice calls it: its id, or the key of its link.
    QString name;
    PackSummary summary;
};

/// The room that the asker runs, if they have named one.
std::optional<Roster> roomRunBy(const Call &call)
{
    if (call.query("room").isEmpty())
        return std::nullopt;
    const auto stored = need(call.host.rooms.load(protocol::codeIn(call.query("room"))));
    const Expected<Roster> roster = Roster::fromStored(stored ? stored->record.state : QString());
    const QString hash = hashOfToken(call.bearer());
    if (!roster || std::ranges::none_of(roster->members, [&](const Member &member) {
            return member.tokenHash == hash && roster->isHost(member.id);
        }))
        reject(403, "not-owner", Tr::tr("Only the host can do that."));
    return *roster;
}

QList<OfferedPack> packsOfParty(const Call &call, bool all)
{
    const QStringList picked = call.host.practice.ids();
    QList<OfferedPack> packs;
    for (const PackSummary &pack : need(call.host.packs.list())) {
        if (all || picked.contains(pack.id))
            packs.append({pack.id, pack});
    }
    return packs;
}

QList<OfferedPack> packsOfServer(const Call &call, const Roster &room)
{
    QList<OfferedPack> packs;
    for (const QString &key : room.packKeys + QStringList{call.query("key")}) {
        const auto pack = key.isEmpty() ? std::nullopt : need(call.host.sharing.byKey(key));
        if (pack && !room.isPublic)
            packs.append({room.packKeys.contains(key) ? pack->id : key, *pack});
    }
    for (const PackSummary &pack : need(call.host.sharing.publicPacks()))
        packs.append({pack.id, pack});
    return packs;
}

QJsonObject offeredShape(const OfferedPack &pack, const QString &language)
{
    QJsonObject shape{{"id", pack.name}, {"title", pack.summary.titleIn(language)}};
    if (!infoOf(pack.summary.kind).coverIsAnAnswer)
        json::Writer::put(shape, "cover", pack.summary.cover, json::Optional);
    return shape;
}

QJsonObject offeredShape(const GameKind &kind, const GameMode &mode, const PackPointer &pack)
{
    QList<Setting> settings = kind.settings ? kind.settings(mode, pack) : QList<Setting>();
    if (mode.has("paced"))
        settings.append(Setting::toggle("paced"));
    settings.removeIf([](const Setting &setting) { return setting.choices.size() < 2; });
    return {{"id", mode.id},
            {"options", kind.roomOptions(mode)},
            {"takesPack", kind.hasPacks() && mode.ownPacks.isEmpty()},
            {"settings", json::Writer::write(settings)}};
}

const OfferedPack &chosenAmong(const QList<OfferedPack> &packs, const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        if (const auto found = std::ranges::find(packs, wish, &OfferedPack::name);
            found != packs.end())
            return *found;
    }
    return packs.first();
}

http::Response showOffer(Call &call)
{
    const GameKind *kind = findGame(call.parameters[0]);
    if (!kind)
        reject(404, "no-game", Tr::tr("There is no game called “%1”.").arg(call.parameters[0]));
    const std::optional<Roster> room = roomRunBy(call);
    const bool party = call.host.kind == HostKind::Party;
    const bool practice = party && (!room || room->alone);
    QList<OfferedPack> packs =
        party ? packsOfParty(call, !practice) : packsOfServer(call, room.value_or(Roster()));
    packs.removeIf([kind](const OfferedPack &pack) { return pack.summary.sizeFor(*kind) == 0; });

    const QString language = call.query("language");
    QJsonObject offer;
    PackPointer pack;
    if (!packs.isEmpty()) {
        const OfferedPack &chosen =
            chosenAmong(packs, call.query("pack").split(',') << kind->usualPack);
        pack = need(call.host.packs.current(chosen.summary.id));
        pack = pack ? translated(pack, language) : pack;
        offer.insert("pack", chosen.name);
    }

    QJsonArray modes;
    const bool playable =
        kind->hasPacks() ? pack != nullptr : !practice || call.host.offersPlayAlone();
    for (const GameMode &mode : kind->modes) {
        if (playable && (!practice || mode.ownPacks.isEmpty()))
            modes.append(offeredShape(*kind, mode, pack));
    }
    QJsonArray listed;
    for (const OfferedPack &each : std::as_const(packs))
        listed.append(offeredShape(each, language));
    offer.insert("modes", modes);
    offer.insert("packs", listed);
    return call.packed(http::jsonResponse(200, offer));
}

} // namespace

QList<Route> offerRoutes()
{
    return {{"GET", "/catalogue/{game}", Access::Guests, showOffer}};
}

} // namespace parlour::host
