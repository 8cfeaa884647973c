#include "net/host/secrets.h"

#include "net/protocol/address.h"
#include "net/protocol/records.h"
#include "packs/pack.h"
#include "packs/tr.h"

#include <sodium.h>

namespace parlour::host {

namespace {

void needSodium()
{
    static const bool ready = sodium_init() >= 0;
    if (!ready)
        qFatal("libsodium could not start.");
}

/// Keyboards differ in how they compose accents.
QByteArray bytesOf(const QString &password)
{
    return password.normalized(QString::NormalizationForm_C).toUtf8();
}

QString randomLetters(int count)
{
    needSodium();
    QString letters;
    while (letters.size() < count)
        letters += QLatin1Char(
            protocol::codeLetters[randombytes_uniform(sizeof protocol::codeLetters - 1)]);
    return letters;
}

} // namespace

Expected<QString> checkedPassword(const QString &password)
{
    if (const std::optional<Error> fault = protocol::faultInPassword(password))
        return *fault;
    return password;
}

Expected<QString> hashPassword(const QString &password)
{
    needSodium();
    const QByteArray bytes = bytesOf(password);
    char hash[crypto_pwhash_STRBYTES];
    if (crypto_pwhash_str_alg(hash, bytes.constData(), size_t(bytes.size()),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13)
        != 0)
        return Error{Tr::tr("The server is out of memory. Try again in a moment.")};
    return QString::fromLatin1(static_cast<const char *>(hash));
}

bool passwordFits(const QString &password, const QString &hash)
{
    needSodium();
    if (hash.isEmpty()) {
        static_cast<void>(hashPassword(password));
        return false;
    }
    const QByteArray bytes = bytesOf(password);
    return crypto_pwhash_str_verify(hash.toLatin1().constData(), bytes.constData(),
                                    size_t(bytes.size()))
        == 0;
}

QString newToken()
{
    needSodium();
    QByteArray bytes(32, 0);
    randombytes_buf(bytes.data(), size_t(bytes.size()));
    return QString::fromLatin1(
        bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString hashOfToken(const QString &token)
{
    return hashOf(token.toUtf8());
}

QString newRoomCode()
{
    return randomLetters(protocol::codeLength);
}

QString newVenueKey()
{
    return QStringList{randomLetters(5), randomLetters(5), randomLetters(5), randomLetters(5)}.join(
        '-');
}

QString hashOfVenueKey(const QString &key)
{
    return hashOfToken(key.toUpper().remove('-').remove(' '));
}

} // namespace parlour::host
