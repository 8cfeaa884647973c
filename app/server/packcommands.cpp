#include "server/packcommands.h"

#include "authoring/checker.h"
#include "net/protocol/address.h"
#include "server/serve.h"
#include "storage/settings.h"

namespace parlour {

PackCommands::PackCommands(Database &database, QUrl url)
    : m_packs(database)
    , m_sharing(database)
    , m_url(std::move(url))
{
    const QString usual = "http://127.0.0.1:" + QString::number(protocol::usualPort);
    if (m_url.isEmpty()) {
        const Expected<QJsonValue> stored = SettingRepository(database).get(addressSetting).wait();
        m_url = QUrl(stored ? stored->toString(usual) : usual);
    }
}

QString PackCommands::whoHas(const SharedPack &shared) const
{
    switch (shared.sharing.audience) {
    case Audience::Public:
        return "Public: anyone can list it and play it.";
    case Audience::Venue:
        return shared.sharing.venue.isEmpty() ? QString("Nobody has it: its venue was removed.")
                                              : "Only the kiosks of " + shared.sharing.venue + '.';
    case Audience::Private:
        break;
    }
    return "Private: kiosks, and whoever has this link: "
         + protocol::Destination{.host = m_url, .packKey = shared.key}.link().toString();
}

ExitStatus PackCommands::add(const QString &path, const std::optional<Sharing> &sharing)
{
    const Expected<PackContents> contents = readPackAt(path);
    if (!contents)
        return fail(BadInput, contents.error().message);

    const Findings findings = checkPack(*contents, Origin::Outside).findings;
    for (const Finding &finding : findings)
        complain(finding.toString());
    if (findings.errorCount() > 0)
        return fail(BadInput, "The pack has errors, and was not added.");

    const Expected<SharedPack> added = m_sharing.add(contents->bundle, sharing).wait();
    return added
             ? report("Added " + added->pack.id + ": " + added->pack.title + '\n' + whoHas(*added))
             : fail(BadInput, added.error().message);
}

ExitStatus PackCommands::share(const QString &id, const Sharing &sharing)
{
    const Expected<SharedPack> shared = m_sharing.share(id, sharing).wait();
    return shared ? report(whoHas(*shared)) : fail(BadInput, shared.error().message);
}

ExitStatus PackCommands::list()
{
    const Expected<QList<SharedPack>> all = m_sharing.all().wait();
    const Expected<QList<PackSummary>> leftovers = all ? m_packs.leftovers().wait() : all.error();
    if (!leftovers)
        return fail(BadInput, leftovers.error().message);

    const auto show = [](const PackSummary &pack, const QString &state) {
        report(pack.id + ": " + pack.title + " (" + json::nameOf(pack.kind) + ")\n  " + state);
    };
    for (const SharedPack &shared : *all)
        show(shared.pack, whoHas(shared));
    for (const PackSummary &pack : *leftovers)
        show(pack, "Not on offer, but still stored for replays. remove-pack deletes it.");
    return all->isEmpty() && leftovers->isEmpty() ? report("No pack has been added.") : Success;
}

ExitStatus PackCommands::remove(const QString &id)
{
    const Expected<PackUse> use = m_packs.useOf(id).wait();
    if (!use)
        return fail(BadInput, use.error().message);
    if (use->replays > 0)
        report(QString("Replays that go with it: %1. Their scores stay.").arg(use->replays));
    if (use->rooms > 0)
        report(QString("Unfinished games in rooms that go with it: %1.").arg(use->rooms));
    if (use->replays + use->rooms > 0 && !confirmAtTerminal("Remove it?"))
        return fail(BadInput, "Nothing was removed.");

    const Expected<bool> removed = m_packs.remove(id).wait();
    if (!removed)
        return fail(BadInput, removed.error().message);
    return *removed ? report("Removed " + id)
                    : fail(BadInput, "No pack called '" + id + "' has been added.");
}

} // namespace parlour
