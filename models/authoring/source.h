// The files that a pack is read or imported from. Nothing outside a source can be reached through
// it.
#pragma once

#include "packs/expected.h"

#include <QHash>
#include <QStringList>

#include <memory>

namespace parlour {

class Source
{
public:
    static constexpr int mostFiles = 20000;
    static constexpr qint64 largestFile = 256 * 1024 * 1024;

    virtual ~Source() = default;

    /// Paths with forward slashes, in natural order, without what file managers leave behind.
    const QStringList &files() const { return m_files; }

    /// What is there but may not be read, each with the reason.
    const QList<std::pair<QString, QString>> &refused() const { return m_refused; }

    /// Safe on any thread. A file over `limit` bytes is refused before it is read.
    Expected<QByteArray> read(const QString &path, qint64 limit = largestFile) const;

    /// The file that a person would mean by this name, seen from `folder`: in any case or Unicode
    /// form, with either slash, or in another folder. Empty if there is none.
    QString find(const QString &name, const QString &folder = {}) const;
    /// The same, with all that are equally likely.
    QStringList candidates(const QString &name, const QString &folder = {}) const;

    /// What its names were read as. Empty for Unicode.
    virtual QString namesEncoding() const { return {}; }

    /// The files with this name before their extension, case, spaces and punctuation aside.
    QStringList withStem(const QString &stem) const;

protected:
    static bool isLitter(const QString &path);
    void add(const QString &path, qint64 size);
    void refuse(const QString &path, const QString &reason) { m_refused.append({path, reason}); }
    void finishListing();

    /// Called only for a path that was added. Returns no more than the size that it was added with.
    virtual Expected<QByteArray> readFile(const QString &path, qint64 size) const = 0;

private:
    QStringList m_files;
    QHash<QString, qint64> m_sizes;
    QList<std::pair<QString, QString>> m_refused;
    /// By path, by file name and by stem, each folded.
    QHash<QString, QString> m_byPath;
    QHash<QString, QStringList> m_byName;
    QMultiHash<QString, QString> m_byStem;
};

using SourcePointer = std::shared_ptr<const Source>;

enum class Listing {
    /// More than mostFiles is an error.
    Whole,
    /// The nearest mostFiles will do, as when looking for the pictures that a sheet names.
    Nearest,
};

/// A folder and all below it. Links that lead out of it are refused.
Expected<SourcePointer> openFolder(const QString &folder, Listing listing = Listing::Whole);

/// A file that the user picked, with the nearest of what is in its folder and below.
Expected<SourcePointer> openBeside(const QString &file);

/// Files and folders that the user picked one by one, from anywhere.
Expected<SourcePointer> openPicked(const QStringList &paths);

/// By their paths.
SourcePointer openInMemory(const QHash<QString, QByteArray> &contents);

/// Names that are not UTF-8 are in `encoding`, or else in CP850, as Windows writes them.
Expected<SourcePointer> openZip(const QString &path, const QString &encoding = {});
Expected<SourcePointer> openZipInMemory(const QByteArray &bytes);
bool isZip(const QString &path);

/// Orders "2" before "10", and ignores case.
bool naturallyBefore(const QString &a, const QString &b);

} // namespace parlour
