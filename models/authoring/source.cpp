#include "authoring/source.h"

#include "packs/tr.h"

#include <QDir>
#include <QDirIterator>

namespace parlour {

namespace {

QString foldedPath(const QString &path)
{
    return path.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

/// "marie_curie.jpg" and "Marie Curie" have the same one.
QString stemKey(const QString &stem)
{
    return foldedPath(stem).removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && !letter.isMark(); });
}

class DiskSource final : public Source
{
public:
    void addFile(const QFileInfo &file, QString path)
    {
        for (int number = 2; m_places.contains(path); ++number)
            path = QString::number(number) + '/' + file.fileName();
        m_places.insert(path, file.filePath());
        add(path, file.size());
    }

    /// Nearest first. Returns false if there is more than a source may have.
    bool addFolder(const QDir &root, const QString &prefix)
    {
        const QString inside = QDir(root.canonicalPath()).filePath("x").chopped(1);
        for (QStringList waiting{QString()}; !waiting.isEmpty();) {
            const QString folder = waiting.takeFirst();
            for (QDirIterator it(root.filePath(folder),
                                 QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
                 it.hasNext();) {
                const QFileInfo entry = it.nextFileInfo();
                const QString path = folder + entry.fileName();
                if (++m_seen > mostFiles)
                    return false;
                if (isLitter(path))
                    continue;

                // Canonical paths have no links and no "..".
                if (entry.isSymLink()
                    && (entry.isDir() || !entry.canonicalFilePath().startsWith(inside)))
                    refuse(prefix + path,
                           Tr::tr("It is a link to somewhere else, and links are not followed."));
                else if (entry.isDir())
                    waiting.append(path + '/');
                else if (entry.isFile())
                    addFile(entry, prefix + path);
            }
        }
        return true;
    }

    using Source::finishListing;
    using Source::isLitter;

private:
    Expected<QByteArray> readFile(const QString &path, qint64 size) const override
    {
        QFile file(m_places[path]);
        if (!file.open(QIODevice::ReadOnly))
            return Error{Tr::tr("It cannot be read: %1.").arg(file.errorString())};
        return file.read(size);
    }

    QHash<QString, QString> m_places;
    int m_seen = 0;
};

class MemorySource final : public Source
{
public:
    explicit MemorySource(const QHash<QString, QByteArray> &contents)
        : m_contents(contents)
    {
        for (auto file = contents.begin(); file != contents.end(); ++file)
            add(file.key(), file->size());
        finishListing();
    }

private:
    Expected<QByteArray> readFile(const QString &path, qint64) const override
    {
        return m_contents[path];
    }

    QHash<QString, QByteArray> m_contents;
};

Error tooManyFiles(const QString &folder)
{
    return {Tr::tr("%2 has more than %1 files. Choose a folder with fewer.")
                .arg(Source::mostFiles)
                .arg(folder)};
}

} // namespace

bool naturallyBefore(const QString &a, const QString &b)
{
    const auto numberAt = [](const QString &text, qsizetype &at) {
        double number = 0;
        for (; at < text.size() && text[at].isDigit(); ++at)
            number = number * 10 + text[at].digitValue();
        return number;
    };

    qsizetype inA = 0;
    qsizetype inB = 0;
    while (inA < a.size() && inB < b.size()) {
        if (a[inA].isDigit() && b[inB].isDigit()) {
            const double first = numberAt(a, inA);
            if (const double second = numberAt(b, inB); first != second)
                return first < second;
            continue;
        }
        // All digits rank alike against anything else, which keeps the order consistent.
        const auto rank = [](QChar letter) {
            return letter.isDigit() ? QChar('0') : letter.toCaseFolded();
        };
        const QChar first = rank(a[inA++]);
        if (const QChar second = rank(b[inB++]); first != second)
            return first < second;
    }
    return inA == a.size() && inB == b.size() ? a < b : inA == a.size();
}

bool Source::isLitter(const QString &path)
{
    static const QStringList names{"__macosx", "thumbs.db", "desktop.ini", "node_modules"};
    return std::ranges::any_of(path.split('/'), [](const QString &part) {
        return part.startsWith('.') || part.startsWith("~$")
            || names.contains(part, Qt::CaseInsensitive);
    });
}

void Source::add(const QString &path, qint64 size)
{
    m_files.append(path);
    m_sizes.insert(path, size);
}

void Source::finishListing()
{
    std::ranges::sort(m_files, naturallyBefore);

    // Of files with one name, the least deep is found, and of those the first.
    QStringList byDepth = m_files;
    std::ranges::stable_sort(byDepth, {}, [](const QString &path) { return path.count('/'); });
    for (auto path = byDepth.crbegin(); path != byDepth.crend(); ++path) {
        const QString name = path->section('/', -1);
        m_byPath.insert(foldedPath(*path), *path);
        m_byName[foldedPath(name)].prepend(*path);
        m_byStem.insert(stemKey(name.contains('.') ? name.section('.', 0, -2) : name), *path);
    }
}

Expected<QByteArray> Source::read(const QString &path, qint64 limit) const
{
    if (!m_sizes.contains(path))
        return Error{Tr::tr("There is no such file.")};
    if (m_sizes[path] > limit)
        return Error{Tr::tr("It is over %1 MB.").arg(limit / (1024 * 1024))};
    return readFile(path, m_sizes[path]);
}

QString Source::find(const QString &name, const QString &folder) const
{
    return candidates(name, folder).value(0);
}

QStringList Source::candidates(const QString &name, const QString &folder) const
{
    const QString written = name.trimmed().replace('\\', '/');
    const QString path = QDir::cleanPath(folder.isEmpty() ? written : folder + '/' + written);
    if (m_sizes.contains(path))
        return {path};
    if (const QString found = m_byPath.value(foldedPath(path)); !found.isEmpty())
        return {found};

    const QString ending = '/' + foldedPath(written.section('/', -2));
    const QStringList namesakes = m_byName.value(foldedPath(written.section('/', -1)));
    QStringList nearest;
    for (const QString &file : namesakes) {
        if (written.contains('/') && QString('/' + file).endsWith(ending, Qt::CaseInsensitive))
            return {file};
        if (file.count('/') == namesakes.first().count('/'))
            nearest.append(file);
    }
    return nearest;
}

QStringList Source::withStem(const QString &stem) const
{
    return stemKey(stem).isEmpty() ? QStringList() : m_byStem.values(stemKey(stem));
}

Expected<SourcePointer> openFolder(const QString &folder, Listing listing)
{
    if (const QFileInfo info(folder); !info.isDir() || !info.isReadable())
        return Error{Tr::tr("%1 is not a folder that can be read.").arg(folder)};

    const auto source = std::make_shared<DiskSource>();
    if (!source->addFolder(folder, {}) && listing == Listing::Whole)
        return tooManyFiles(folder);
    source->finishListing();
    return SourcePointer(source);
}

SourcePointer openInMemory(const QHash<QString, QByteArray> &contents)
{
    return std::make_shared<MemorySource>(contents);
}

Expected<SourcePointer> openBeside(const QString &file)
{
    const QFileInfo info(file);
    const auto source = std::make_shared<DiskSource>();
    source->addFolder(info.dir(), {});
    if (!source->files().contains(info.fileName()))
        source->addFile(info, info.fileName());
    source->finishListing();
    return SourcePointer(source);
}

Expected<SourcePointer> openPicked(const QStringList &paths)
{
    const auto source = std::make_shared<DiskSource>();
    for (const QString &path : paths) {
        const QFileInfo info(QDir::cleanPath(path));
        if (!info.isFile() && !info.isDir())
            return Error{Tr::tr("There is no file or folder %1.").arg(path)};
        if (info.isDir() && !source->addFolder(path, info.fileName() + '/'))
            return tooManyFiles(path);
        if (info.isFile() && !DiskSource::isLitter(info.fileName()))
            source->addFile(info, info.fileName());
    }
    source->finishListing();
    return SourcePointer(source);
}

} // namespace parlour
