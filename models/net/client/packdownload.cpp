#include "net/client/packdownload.h"

#include "authoring/checker.h"
#include "net/client/mediashelf.h"
#include "net/protocol/records.h"
#include "packs/tr.h"

namespace parlour::client {

namespace {

constexpr qint64 largestDownload = 512 * 1024 * 1024;

/// An SVG, which only a built-in pack can have, is fetched as a PNG.
bool comesDrawn(const QString &path)
{
    return path.endsWith(".svg");
}

class PackDownload : public QObject
{
public:
    PackDownload(HostClient &host, QString id, QObject *parent)
        : QObject(parent)
        , m_host(host)
        , m_id(std::move(id))
    {}

    Reply<PackBundle> start(const QString &target)
    {
        m_host.fetch(target).then(this, std::bind_front(&PackDownload::takePack, this), giveUp());
        return m_promise.reply();
    }

private:
    void end(const Expected<PackBundle> &outcome)
    {
        m_promise.keep(outcome);
        deleteLater();
    }

    std::function<void(const Error &)> giveUp()
    {
        return [this](const Error &error) { end(error); };
    }

    void takePack(const QByteArray &bytes)
    {
        const Expected<QJsonObject> object = json::parse(bytes);
        const auto whole = object ? json::read<protocol::WholePack>(*object) : object.error();
        const Expected<Pack> pack =
            whole ? parsePackJson(json::compact(whole->pack)) : whole.error();
        if (!pack) {
            end(pack.error());
        } else if (pack->id != m_id
                   || checkWithoutMedia(*pack, quickExploration).errorCount() > 0) {
            end(Error{Tr::tr("The pack has errors, and was not added.")});
        } else {
            m_bundle = {*pack};
            m_wanted = whole->media;
            nextFile();
        }
    }

    void nextFile()
    {
        while (!m_wanted.isEmpty() && m_bundle.files.contains(m_wanted.first())) {
            const QString path = m_wanted.firstKey();
            m_bundle.pack.media.insert(path, m_wanted.take(path));
        }
        if (m_wanted.isEmpty()) {
            end(m_bundle);
            return;
        }
        const QString hash = m_wanted.first();
        m_host
            .fetch(comesDrawn(m_wanted.firstKey()) ? mediaTarget(hash) : "/media/" + escaped(hash))
            .then(this, std::bind_front(&PackDownload::takeFile, this), giveUp());
    }

    void takeFile(const QByteArray &bytes)
    {
        const QString path = m_wanted.firstKey();
        const QString hash = m_wanted.take(path);
        m_bundle.addMedia(path, bytes);
        if (m_bundle.pack.media[path] != hash && !comesDrawn(path))
            end(Error{Tr::tr("One of its files came damaged.")});
        else if ((m_bytes += bytes.size()) > largestDownload)
            end(Error{Tr::tr("The pack is too large to fetch.")});
        else
            nextFile();
    }

    HostClient &m_host;
    const QString m_id;
    Promise<PackBundle> m_promise;
    PackBundle m_bundle;
    /// The hashes that are still to come, by path.
    QMap<QString, QString> m_wanted;
    qint64 m_bytes = 0;
};

} // namespace

Reply<PackBundle> downloadPack(HostClient &host, const QString &target, const QString &id,
                               QObject *context)
{
    return (new PackDownload(host, id, context))->start(target);
}

} // namespace parlour::client
