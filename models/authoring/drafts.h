// Packs that are being made. Each is a pack's folder, so it is whole on disk after every edit.
#pragma once

#include "authoring/import/importer.h"
#include "authoring/packfile.h"
#include "authoring/pictures.h"
#include "packs/scratchfolder.h"

namespace parlour {

/// Its functions wait for the disk, and are safe on any thread.
class Drafts
{
public:
    explicit Drafts(QString root)
        : m_root(std::move(root))
    {}

    /// Where the draft of the pack with this id is, or would be.
    QString folderOf(const QString &id) const;
    bool has(const QString &id) const;

    Expected<Pack> read(const QString &id) const;
    /// For an edit.
    Expected<Done> write(const QString &id, const QJsonObject &pack) const;
    /// It is as adopt() made it, from nothing or from the library.
    bool isUntouched(const QString &id) const;

    /// Each one's pack.json, by title.
    QList<Pack> list() const;
    /// Clears away the work folders that a crash left behind.
    void tidy() const;

    /// A folder to build a draft in, which goes away unless adopt() takes it. It may be invalid.
    std::unique_ptr<ScratchFolder> workFolder() const;

    enum class Start { Untouched, WorthKeeping };

    /// Makes the folder the draft of this pack, in place of any other.
    Expected<Done> adopt(ScratchFolder &work, const Pack &pack,
                         Start start = Start::Untouched) const;
    void remove(const QString &id) const;

private:
    QString m_root;
};

/// An id that no other pack has.
QString newPackId(const QString &title);
/// The same for an import. It shows which title it was made from, whatever the pack is called
/// later.
QString newImportId(const QString &title);
bool wasImportedAs(const QString &id, const QString &title);

/// Writes a pack's media into a folder, and returns it with their paths. A built-in pack's SVGs
/// become PNGs.
Expected<Pack> unpackInto(const QString &folder, const PackBundle &bundle, Origin origin,
                          const Progress &progress);

} // namespace parlour
