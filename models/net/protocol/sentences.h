// What a host says in words. A server speaks English, so each app puts it into its own language.
#pragma once

#include <QString>

namespace parlour::protocol {

/// What BOT says for a ChatLine's `event` and `about`. Empty for an event that is not known here.
QString announcementText(const QString &event, const QString &about);

/// A host's message in this program's language, or as it is if it has no translation.
QString inOwnLanguage(const QString &message);

} // namespace parlour::protocol
