#include "authoring/packfile.h"

#include "authoring/import/encoding.h"
#include "authoring/import/script.h"
#include "authoring/pictures.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

namespace parlour {

namespace {

// Strict JSON goes first, as it keeps every text exactly as it was written.
Expected<QJsonObject> parseLeniently(const QByteArray &bytes)
{
    if (Expected<QJsonObject> exact = json::parse(bytes))
        return exact;

    const Expected<DecodedText> decoded = decodeText(bytes);
    if (!decoded)
        return decoded.error();
    const QString &text = decoded->text;
    Expected<QJsonObject> strict = json::parse(text.toUtf8());
    if (strict)
        return strict;

    Report report;
    const Script script = readScript(text, {report, {}}, ScriptLines::Omit);
    const bool clean = report.isEmpty() && script.declared.isEmpty() && script.exported.isObject();
    return clean ? script.exported.toObject() : strict;
}

} // namespace

std::optional<Error> objectionToCount(PackKind kind, qsizetype count)
{
    const int most = infoOf(kind).mostItems;
    if (count <= most)
        return std::nullopt;
    return Error{
        Tr::tr("A pack of this kind can have up to %1 entries. Split it into several.").arg(most)};
}

Expected<Pack> parsePackJson(const QByteArray &bytes, QStringList *unknownKeys)
{
    Expected<QJsonObject> object = parseLeniently(bytes);
    if (!object)
        return object.error();
    if (const QJsonValue kind = object->value("kind"); kind.isString())
        object->insert("kind", kind.toString().trimmed().toLower());

    Expected<Pack> pack = readPack(*object, unknownKeys);
    for (int kind = 0; pack && kind < packKinds().size(); ++kind) {
        if (const auto tooMany = objectionToCount(PackKind(kind), packKinds()[kind].count(*pack)))
            return *tooMany;
    }
    return pack;
}

Expected<PackContents> readPackFrom(const SourcePointer &source)
{
    const QString jsonPath = source->find("pack.json");
    if (jsonPath.isEmpty())
        return Error{Tr::tr("There is no pack.json in it.")};

    PackContents contents;
    const Expected<QByteArray> text = source->read(jsonPath, largestText);
    const Expected<Pack> pack = text ? parsePackJson(*text, &contents.unknownKeys) : text.error();
    if (!pack)
        return Error{jsonPath + ": " + pack.error().message};

    const auto load =
        [source, root = jsonPath.chopped(jsonPath.section('/', -1).size())](const QString &path) {
            return source->read(root + path, largestMediaFile);
        };
    contents.bundle = {.pack = *pack, .load = load};
    for (const MediaUse &use : mediaUses(*pack)) {
        if (contents.bundle.pack.media.contains(use.path))
            continue;
        if (const Expected<QByteArray> bytes = load(use.path))
            contents.bundle.pack.media.insert(use.path, hashOf(*bytes));
    }
    return contents;
}

Expected<PackContents> readPackAt(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isDir() && !isZip(path) && info.fileName() != "pack.json")
        return Error{Tr::tr("%1 is not a .parlour file or a pack’s folder.").arg(path)};

    const Expected<SourcePointer> source =
        isZip(path) ? openZip(path)
                    : openFolder(info.isDir() ? path : info.path(), Listing::Nearest);
    return source ? readPackFrom(*source) : source.error();
}

bool isSafeMediaPath(const QString &path)
{
    static const QRegularExpression safe("^media/[a-z0-9][a-z0-9._-]{0,80}[a-z0-9]\\z");
    return safe.match(path).hasMatch();
}

Expected<Done> saveFile(const QString &path, const QByteArray &bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return Error{Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString())};
    return Done();
}

QString unusedPath(const QString &folder, const QString &stem, const QString &extension)
{
    QString name = stem + '.' + extension;
    for (int number = 2; QDir(folder).exists(name); ++number)
        name = stem + '-' + QString::number(number) + '.' + extension;
    return QDir(folder).filePath(name);
}

Expected<Done> zipPackFolder(const QString &folder, const Pack &pack, const QString &target)
{
    QStringList paths{"pack.json"};
    for (const MediaUse &use : mediaUses(pack)) {
        if (isSafeMediaPath(use.path) && QFile::exists(folder + '/' + use.path))
            paths.append(use.path);
    }
    paths.removeDuplicates();
    return zipFiles(folder, paths, target);
}

Expected<Done> writePackJson(const QString &folder, const QJsonObject &pack)
{
    return saveFile(folder + "/pack.json", QJsonDocument(pack).toJson());
}

Expected<QString> writeMedia(const QString &folder, const QByteArray &bytes)
{
    const QByteArray extension =
        isWav(bytes) ? QByteArray("wav") : rasterFormatOf(bytes).replace("jpeg", "jpg");
    const QString path = "media/" + hashOf(bytes).left(20) + '.' + QString::fromLatin1(extension);
    const Expected<Done> saved = saveFile(folder + '/' + path, bytes);
    return saved ? Expected(path) : saved.error();
}

} // namespace parlour
