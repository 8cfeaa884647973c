// Which of the files that people bring is read, and by which reader.
#pragma once

#include "authoring/import/gathering.h"

namespace parlour {

struct Reading
{
    enum class Format { Own, H5p, Sheet, Quests, Pictures };

    Format format = Format::Pictures;
    QString file;
};

/// What to do with a file of a kind that Parlour knows and does not take, or nothing.
std::optional<Error> adviceForFile(const QString &file);

/// For a file that the user picked.
Expected<Reading> readingOf(const Source &source, const QString &file);
/// Of the files in a folder or zip, the one that says what the pack is.
Reading chooseReading(const SourcePointer &source, std::optional<PackKind> kind);

Expected<Done> carryOutReading(Gathering &gathering, const Reading &reading);
void reportUnused(const Gathering &gathering, Reading::Format format);

} // namespace parlour
