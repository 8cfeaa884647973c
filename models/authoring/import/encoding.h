// Turns bytes into text. uchardet names the encoding, and iconv reads it.
#pragma once

#include "packs/expected.h"

#include <QStringList>

namespace parlour {

struct DecodedText
{
    /// In NFC, with \n for every kind of line end, and no NUL.
    QString text;
    /// Empty for Unicode.
    QString encoding;
};

/// `encoding` is any name that iconv knows, or empty to go by the bytes. A byte order mark
/// overrules it.
Expected<DecodedText> decodeText(const QByteArray &bytes, const QString &encoding = {});

bool isKnownEncoding(const QString &encoding);

/// The ones that the Studio offers.
QStringList commonEncodings();

} // namespace parlour
