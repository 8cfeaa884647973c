// Passwords, tokens and codes, by libsodium.
#pragma once

#include "packs/expected.h"

namespace parlour::host {

/// A new password, or why it will not do.
Expected<QString> checkedPassword(const QString &password);

// Argon2id takes about 100 ms and 64 MB: never call these two on an event loop.
Expected<QString> hashPassword(const QString &password);
/// With an empty hash it takes as long, and fails, so that the time says nothing about who has an
/// account.
bool passwordFits(const QString &password, const QString &hash);

/// 256 random bits.
QString newToken();
QString hashOfToken(const QString &token);

QString newRoomCode();
/// 86 random bits, as four groups of five letters that are easy to type.
QString newVenueKey();
/// Case, spaces and hyphens do not count.
QString hashOfVenueKey(const QString &key);

/// Opens a match's results. Only a host can work it out, as nobody else has the seed.
inline QString resultsKey(const QString &matchId, const QString &seed)
{
    return hashOfToken("results/" + matchId + '/' + seed);
}

} // namespace parlour::host
