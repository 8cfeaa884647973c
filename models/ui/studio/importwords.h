// An import's choices, in the words that a teacher would use.
#pragma once

#include "authoring/import/choices.h"

#include <QCoreApplication>

namespace parlour {

class ImportWords
{
    Q_DECLARE_TR_FUNCTIONS(ImportWords)

public:
    static QString ofKind(const QString &name);
    static QString ofRole(const Role &role, PackKind kind);
    static QString ofSeparator(const QString &name);
    static QString ofEncoding(const QString &name);
};

} // namespace parlour
