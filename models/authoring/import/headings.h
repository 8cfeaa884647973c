// What the words at the top of a column mean, in English, German, French and Spanish.
#pragma once

#include "authoring/import/choices.h"

namespace parlour {

struct Heading
{
    /// With the language that the heading names, if any: "Title (de)", or only "German".
    Role role;
    /// The same for a word and its translations, and empty for a word that is not known.
    QString meaning;
    /// Such as "Unit" or "No.": never a card's side while another column can be.
    bool isAside = false;
    /// Of "Hint 2" or "Option B", from 1.
    int number = 0;

    bool isLanguage() const { return role.column == Column::Unused && !role.language.isEmpty(); }
};

Heading headingOf(const QString &cell);

/// For a whole row, in which a bare "A" or "B" may head a choice.
QList<Heading> headingsOf(const QStringList &cells);

} // namespace parlour
