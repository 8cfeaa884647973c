#include "authoring/import/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <QTextDocumentFragment>
#include <array>
#include <optional>

namespace parlour {

namespace {

QString fromWindows1252(const QByteArray &bytes)
{
    static const QString high =
        QString::fromUtf16(u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar &letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = high[letter.unicode() - 0x80];
    }
    return text;
}

// With no mark, UTF-16 shows by the zeros that go with its commas and line ends.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;

    std::array<qsizetype, 2> zeros{};
    const qsizetype looked = std::min<qsizetype>(bytes.size(), 2000);
    for (qsizetype at = 0; at < looked; ++at)
        zeros[size_t(at % 2)] += bytes[at] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 20 <= looked)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

DecodedText decodeText(const QByteArray &bytes)
{
    const auto wide = wideEncodingOf(bytes);
    QStringDecoder decoder(wide.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    DecodedText decoded{decoder(bytes)};
    if (!wide && decoder.hasError())
        decoded = {fromWindows1252(bytes.startsWith("\xef\xbb\xbf") ? bytes.mid(3) : bytes), true};

    decoded.text.remove(QChar::Null).remove(QChar::ByteOrderMark).remove(QChar(0x1a));
    decoded.text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');

    // Text that was copied from a chat or a terminal brings its code fences and colours along.
    static const QRegularExpression wrapping("^```\\w*$|\\e\\[[0-9;]*m",
                                             QRegularExpression::MultilineOption);
    decoded.text = decoded.text.remove(wrapping).normalized(QString::NormalizationForm_C);
    return decoded;
}

// The tags go first, as QTextDocument would lay out tables and make room for pictures.
QString plainFromHtml(const QString &html)
{
    static const QRegularExpression tag("</?[a-zA-Z][^<>]*>");
    const QString text = QString(html).replace(tag, " ").replace('<', "&lt;");
    return QTextDocumentFragment::fromHtml(text).toPlainText().remove(QChar::Null).simplified();
}

QString nameFromFile(const QString &path)
{
    QString name = path.section('/', -1).normalized(QString::NormalizationForm_C);
    if (name.contains('.'))
        name = name.section('.', 0, -2);

    // A hyphen joins words only where nothing else does: jean-paul_sartre.
    if (!name.contains('_') && !name.contains(' '))
        name.replace('-', ' ');
    name = name.replace('_', ' ').simplified();
    if (name != name.toLower())
        return name;

    for (qsizetype at = 0; at < name.size(); ++at) {
        if (at == 0 || name[at - 1] == ' ' || name[at - 1] == '-' || name[at - 1] == '.')
            name[at] = name[at].toTitleCase();
    }
    return name;
}

QString slugOf(const QString &title)
{
    static const QRegularExpression gaps("[^\\p{L}\\p{M}\\p{N}]+");
    return title.toLower().split(gaps, Qt::SkipEmptyParts).join('-').left(60);
}

} // namespace parlour
