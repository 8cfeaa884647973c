#include "authoring/import/encoding.h"

#include "packs/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <iconv.h>
#include <uchardet.h>

namespace parlour {

namespace {

// uchardet cannot tell code pages apart by a handful of letters, and of two that are nearly alike
// it names the one that no spreadsheet writes.
QString encodingOf(const QByteArray &bytes)
{
    constexpr int fewestLetters = 8;
    static const QString western = "WINDOWS-1252";
    static const QHash<QString, QString> usual{{"", western},
                                               {"ISO-8859-1", western},
                                               {"ISO-8859-15", western},
                                               {"MAC-CYRILLIC", "WINDOWS-1251"},
                                               {"SHIFT_JIS", "CP932"}};
    if (std::ranges::count_if(bytes, [](char byte) { return uchar(byte) > 127; }) < fewestLetters)
        return western;

    const uchardet_t detector = uchardet_new();
    const auto tidy = qScopeGuard([&] { uchardet_delete(detector); });
    uchardet_handle_data(detector, bytes.constData(), size_t(bytes.size()));
    uchardet_data_end(detector);
    const QString named = QString::fromLatin1(uchardet_get_charset(detector));
    return usual.value(named, named);
}

Expected<QString> converted(QByteArray bytes, const QString &encoding)
{
    const iconv_t converter = iconv_open("UTF-8", encoding.toLatin1().constData());
    if (qintptr(converter) == -1)
        return Error{Tr::tr("Parlour does not know the encoding “%1”.").arg(encoding)};
    const auto tidy = qScopeGuard([&] { iconv_close(converter); });

    QByteArray utf8(bytes.size() * 4 + 4, Qt::Uninitialized);
    char *from = bytes.data();
    char *to = utf8.data();
    auto left = size_t(bytes.size());
    auto room = size_t(utf8.size());
    if (iconv(converter, &from, &left, &to, &room) == size_t(-1))
        return Error{Tr::tr("It is not text in the encoding %1. Choose another encoding, or save "
                            "the file as UTF-8.")
                         .arg(encoding)};
    iconv(converter, nullptr, nullptr, &to, &room);
    return QString::fromUtf8(utf8.constData(), to - utf8.constData());
}

QString tidied(QString text)
{
    text.remove(QChar::Null).remove(QChar::ByteOrderMark).remove(QChar(0x1a));
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');

    // Text that was copied from a chat or a terminal brings its code fences and colours along.
    static const QRegularExpression wrapping("^```\\w*$|\\e\\[[0-9;]*m",
                                             QRegularExpression::MultilineOption);
    return text.remove(wrapping).normalized(QString::NormalizationForm_C);
}

} // namespace

Expected<DecodedText> decodeText(const QByteArray &bytes, const QString &encoding)
{
    // Knowing the first letter lets Qt find UTF-16 that has no mark.
    const char16_t first = bytes.size() < 2 ? 0 : std::max(uchar(bytes[0]), uchar(bytes[1]));
    auto unicode = QStringConverter::encodingForData(bytes, first);
    if (unicode.value_or(QStringConverter::Utf8) == QStringConverter::Utf8)
        unicode = (unicode || encoding.isEmpty()) && bytes.isValidUtf8()
                    ? std::optional(QStringConverter::Utf8)
                    : std::nullopt;
    if (unicode)
        return DecodedText{tidied(QStringDecoder(*unicode)(bytes))};

    const QByteArray body = bytes.mid(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
    const QString name = encoding.isEmpty() ? encodingOf(body) : encoding.toUpper();
    const Expected<QString> text = converted(body, name);
    if (!text)
        return text.error();
    return DecodedText{tidied(*text), name.startsWith("UTF") ? QString() : name};
}

bool isKnownEncoding(const QString &encoding)
{
    return !encoding.isEmpty() && converted({}, encoding);
}

QStringList commonEncodings()
{
    return {"WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1253",
            "WINDOWS-1254", "WINDOWS-1255", "WINDOWS-1256", "WINDOWS-1257",
            "MACINTOSH",    "CP850",        "CP852",        "CP866",
            "CP932",        "GB18030",      "BIG5",         "CP949"};
}

} // namespace parlour
