// Makes a pack of whatever people bring. The Studio and `parlour-pack import` both run this.
#pragma once

#include "authoring/import/report.h"
#include "authoring/source.h"
#include "packs/pack.h"

namespace parlour {

/// Called from any thread, but from one at a time. Returning false cancels the work.
using Progress = std::function<bool(int done, int total)>;

struct ImportRequest
{
    /// One folder, zip or file, or several files and folders of pictures.
    QStringList paths;
    /// Empty to go by what is there.
    std::optional<PackKind> kind;
    /// A further folder to look for media in, or empty.
    QString mediaFolder;
    /// Where the media go. The caller removes it after a failure.
    QString target;
    Progress progress;
};

struct Imported
{
    /// Its media are paths in the target folder.
    Pack pack;
    /// It was a pack already, with an id of its own.
    bool wasPack = false;
    /// A picture or sound that it names is missing or cannot be read.
    bool lostMedia = false;
};

/// The report is filled in whether or not it works.
Expected<Imported> importPack(const ImportRequest &request, Report &report);

/// The same from a source that is open. `mainFile` is the file to read, or empty to go by what is
/// there.
Expected<Imported> importFrom(const SourcePointer &source, const QString &mainFile,
                              const ImportRequest &request, Report &report);

} // namespace parlour
