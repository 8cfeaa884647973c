#include "packs/pack.h"

#include "packs/packkinds.h"
#include "packs/tr.h"

#include <QCryptographicHash>

namespace parlour {

namespace {

using Visitor =
    std::function<QString(const QString &path, MediaKind kind, const json::Place &place)>;

/// The key decides what a text is, at any depth.
QJsonValue visitMedia(const QJsonValue &value, const json::Place &place, const Visitor &visit)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(visitMedia(item, {&place, {}, items.size()}, visit));
        return items;
    }
    if (!value.isObject())
        return value;

    QJsonObject object = value.toObject();
    for (const QString &key : object.keys()) {
        const json::Place inner{&place, key};
        const QJsonValue member = object.value(key);
        if (const auto kind = member.toString().isEmpty() ? std::nullopt : mediaKindOf(key))
            object.insert(key, visit(member.toString(), *kind, inner));
        else if (key != "translations" && (member.isArray() || member.isObject()))
            object.insert(key, visitMedia(member, inner, visit));
    }
    return object;
}

} // namespace

QString Pack::revision() const
{
    return hashOf(
        json::compact({{"pack", writePack(*this)}, {"media", json::Writer::write(media)}}));
}

QString Pack::itemsKey() const
{
    return infoOf(kind).parts.first().key;
}

qsizetype Pack::itemCount() const
{
    return infoOf(kind).count(*this);
}

void PackBundle::addMedia(const QString &path, const QByteArray &bytes)
{
    const QString hash = hashOf(bytes);
    pack.media.insert(path, hash);
    files.insert(hash, bytes);
}

Expected<QByteArray> PackBundle::bytesOf(const QString &path) const
{
    const QString hash = pack.media.value(path);
    return hash.isEmpty() || files.contains(hash) || !load ? files.value(hash) : load(path);
}

QList<MediaUse> mediaUses(const Pack &pack)
{
    QList<MediaUse> uses;
    visitMedia(writePack(pack), {},
               [&](const QString &path, MediaKind kind, const json::Place &place) {
                   uses.append({place.toString(), path, kind});
                   return path;
               });
    return uses;
}

Pack withMediaPaths(const Pack &pack,
                    const std::function<QString(const QString &, MediaKind)> &replace)
{
    const auto visit = [&](const QString &path, MediaKind kind, const json::Place &) {
        return replace(path, kind);
    };
    // One text in the place of another cannot spoil what a Pack has written.
    return *json::read<Pack>(visitMedia(writePack(pack), {}, visit).toObject());
}

QString coverFor(const Pack &pack)
{
    QString cover = pack.cover;
    for (qsizetype item = 0; cover.isEmpty() && item < pack.itemCount(); ++item)
        cover = infoOf(pack.kind).pictureOf(pack, item);
    return cover;
}

QString hashOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

bool isMediaHash(const QString &text)
{
    const auto isHex = [](QChar digit) {
        return (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'f');
    };
    return text.size() == 64 && std::ranges::all_of(text, isHex);
}

bool isWav(const QByteArray &bytes)
{
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE";
}

Expected<Pack> readPack(const QJsonObject &object, QStringList *unknownKeys)
{
    // A newer format may give known keys another shape, so its number is the only thing to trust.
    if (const int format = object["format"].toInt(); format > Pack::newestFormat) {
        return Error{Tr::tr("This pack has format %1, which needs a newer Parlour.").arg(format)};
    }
    return json::read<Pack>(object, unknownKeys);
}

QJsonObject writePack(const Pack &pack)
{
    return json::write(pack);
}

} // namespace parlour
