#include "authoring/import/gathering.h"

#include "authoring/import/encoding.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace parlour {

namespace {

// A key is one of these, and then the path.
constexpr char inSource = 's';
constexpr char inExtra = 'x';

QString firstOfKind(const QStringList &files, MediaKind kind)
{
    const FileKind wanted = kind == MediaKind::Picture ? FileKind::Picture : FileKind::Sound;
    const auto found = std::ranges::find(files, wanted, fileKindOf);
    return found == files.end() ? QString() : *found;
}

} // namespace

FileKind fileKindOf(const QString &path)
{
    static const QList<std::pair<FileKind, QStringList>> kinds{
        {FileKind::Picture, QString("jpg jpeg jpe jfif png webp gif svg heic heif avif tif tiff "
                                    "bmp jxl psd dng cr2 cr3 nef arw svgz")
                                .split(' ')},
        {FileKind::Sound,
         QString("wav aif aiff aifc mp3 ogg oga opus flac m4a aac wma").split(' ')},
        {FileKind::Sheet, {"csv", "tsv", "tab"}},
        {FileKind::Workbook, {"xlsx", "xlsm", "ods"}},
        {FileKind::Script, {"js", "mjs", "json"}}};

    const QString extension =
        path.contains('.') ? path.section('.', -1).trimmed().toLower() : QString();
    for (const auto &[kind, extensions] : kinds) {
        if (extensions.contains(extension))
            return kind;
    }
    return FileKind::Other;
}

Gathering::Gathering(SourcePointer source, SourcePointer extra, Report &report,
                     const ImportChoices &choices)
    : guess{.used = choices}
    , m_source(std::move(source))
    , m_extra(std::move(extra))
    , m_report(report)
    , m_encoding(choices.encoding)
{
    guess.used.encoding = m_source->namesEncoding();
}

Expected<QString> Gathering::readText(const QString &file)
{
    markUsed(file);
    const Expected<QByteArray> bytes = m_source->read(file, largestText);
    const Expected<QString> text = bytes ? textOf(*bytes, spot(file)) : bytes.error();
    return text ? text : Error{file + ": " + text.error().message};
}

Expected<QString> Gathering::textOf(const QByteArray &bytes, const Spot &from)
{
    // An encoding that was given for a zip's names is not meant for the Unicode inside it.
    const bool forNames = !m_source->namesEncoding().isEmpty() && bytes.isValidUtf8();
    const Expected<DecodedText> decoded = decodeText(bytes, forNames ? QString() : m_encoding);
    if (!decoded) {
        guess.used.encoding = m_encoding.isEmpty() ? commonEncodings().first() : m_encoding;
        return decoded.error();
    }
    if (!decoded->encoding.isEmpty()) {
        guess.used.encoding = decoded->encoding;
        from.guessed(Tr::tr("It is not Unicode, and was read as %1. If letters look wrong, choose "
                            "another encoding.")
                         .arg(decoded->encoding));
    }
    return decoded->text;
}

bool Gathering::hasPictureOf(const QString &name) const
{
    return !firstOfKind(m_source->withStem(name), MediaKind::Picture).isEmpty()
        || (m_extra && !firstOfKind(m_extra->withStem(name), MediaKind::Picture).isEmpty());
}

QString Gathering::keyFor(const QString &file)
{
    markUsed(file);
    return inSource + file;
}

QString Gathering::lookUp(const std::function<QString(const Source &)> &find)
{
    if (const QString file = find(*m_source); !file.isEmpty())
        return keyFor(file);
    const QString file = m_extra ? find(*m_extra) : QString();
    return file.isEmpty() ? QString() : inExtra + file;
}

QString Gathering::namedAfter(const QString &name, MediaKind kind)
{
    return lookUp([&](const Source &source) { return firstOfKind(source.withStem(name), kind); });
}

QString Gathering::refer(const QString &reference, MediaKind kind, const Spot &from)
{
    static const QRegularExpression address("^(//|[a-z][a-z0-9+.-]+:)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString name = reference.trimmed();
    if (name.isEmpty())
        return {};
    if (address.match(name).hasMatch()) {
        from.skipped(Tr::tr("“%1” is an address, and Parlour fetches nothing. Save the file beside "
                            "this one, and give its name.")
                         .arg(name.left(120)));
        return {};
    }

    const QString folder = from.file.section('/', 0, -2);
    for (const QString &spelling : {name, QUrl::fromPercentEncoding(name.toUtf8())}) {
        if (const QStringList twins = m_source->candidates(spelling, folder); twins.size() > 1) {
            from.skipped(Tr::tr("“%1” is in several folders: %2. Give its folder too.")
                             .arg(name, twins.mid(0, 5).join(", ")));
            lostMedia = true;
            return {};
        }
        QString key = lookUp([&](const Source &source) { return source.find(spelling, folder); });
        if (key.isEmpty())
            continue;
        const QString named = QString(spelling).replace('\\', '/').section('/', -2, -2);
        const QString found = fileOf(key).section('/', -2, -2);
        if (!named.isEmpty() && !found.isEmpty() && named.compare(found, Qt::CaseInsensitive) != 0)
            from.guessed(Tr::tr("“%1” was taken to mean %2.").arg(name, fileOf(key)));
        return key;
    }

    // The extension may have been left off, or have changed with the format.
    const QString last = QString(name).replace('\\', '/').section('/', -1);
    const QString key =
        namedAfter(fileKindOf(last) == FileKind::Other ? last : last.section('.', 0, -2), kind);
    lostMedia |= key.isEmpty();
    if (key.isEmpty())
        from.skipped(
            Tr::tr("There is no file “%1” in this folder or below it.").arg(name.left(120)));
    else
        from.guessed(Tr::tr("“%1” was taken to mean %2.").arg(name, fileOf(key)));
    return key;
}

Expected<QByteArray> Gathering::read(const QString &key) const
{
    return (key.startsWith(inExtra) ? m_extra : m_source)->read(fileOf(key));
}

} // namespace parlour
