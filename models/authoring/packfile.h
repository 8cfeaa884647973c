// Reads and writes a pack: a folder that holds pack.json and media/, or that folder zipped as
// NAME.parlour.
#pragma once

#include "authoring/source.h"
#include "packs/pack.h"

namespace parlour {

constexpr qint64 largestMediaFile = 64 * 1024 * 1024;
constexpr qint64 largestText = 16 * 1024 * 1024;

struct PackContents
{
    /// It reads its media from the source when they are wanted.
    PackBundle bundle;
    /// The places of keys that mean nothing to Parlour: probably slips of the pen.
    QStringList unknownKeys;
};

/// A pack.json as people save it: in any common encoding, and with comments or trailing commas.
Expected<Pack> parsePackJson(const QByteArray &bytes, QStringList *unknownKeys = nullptr);

/// Why a pack of this kind cannot have so many items, or nothing.
std::optional<Error> objectionToCount(PackKind kind, qsizetype count);

/// Media that are missing, too large or outside the pack are left out, and do not stop play.
Expected<PackContents> readPackFrom(const SourcePointer &source);

/// `path` is a folder, its pack.json, or a zip.
Expected<PackContents> readPackAt(const QString &path);

/// Whether it names a file directly in media/, on every system.
bool isSafeMediaPath(const QString &path);

/// Replaces the folder's pack.json in one step.
Expected<Done> writePackJson(const QString &folder, const QJsonObject &pack);

/// Stores the bytes in the folder, under a name that says nothing of them, and returns that path.
Expected<QString> writeMedia(const QString &folder, const QByteArray &bytes);

/// Replaces the file in one step, and makes its folder if need be.
Expected<Done> saveFile(const QString &path, const QByteArray &bytes);
/// FOLDER/STEM.EXTENSION, with a number after the stem if that is taken.
QString unusedPath(const QString &folder, const QString &stem, const QString &extension);

/// Zips these paths in the folder.
Expected<Done> zipFiles(const QString &folder, const QStringList &paths, const QString &target);
/// Zips the folder's pack.json, and those of its media that `pack` uses.
Expected<Done> zipPackFolder(const QString &folder, const Pack &pack, const QString &target);

} // namespace parlour
