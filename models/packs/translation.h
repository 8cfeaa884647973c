// A pack in another language, from the translations that it carries.
#pragma once

#include "packs/pack.h"

namespace parlour {

/// The translations for a language such as "de-AT", or else for "de".
QMap<QString, QString> translationsFor(const Pack &pack, const QString &language);

/// Each text that players see, once, in the order of the keys in pack.json.
QStringList textsOf(const Pack &pack);

/// The pack with its texts in that language where it has them, and with no translations. A face
/// keeps its own names as aliases.
Pack translated(const Pack &pack, const QString &language);
/// The same pack if there is nothing to translate, or none.
PackPointer translated(const PackPointer &pack, const QString &language);

} // namespace parlour
