// A pack.json that is being edited. Its parts are named by the same places as the checker's
// findings, such as quests[2].choices[0].effects.hp.
#pragma once

#include "packs/pack.h"

namespace parlour {

class Document
{
public:
    explicit Document(QJsonObject json = {})
        : m_json(std::move(json))
    {}

    const QJsonObject &json() const { return m_json; }

    /// Undefined if there is nothing there.
    QJsonValue at(const QString &place) const;

    /// What to call the part at a place: its name or title, or else its kind and number.
    QString labelOf(const QString &place) const;

    /// Makes the objects on the way, but no entry of a list. An undefined value removes the key.
    void set(const QString &place, const QJsonValue &value);

    /// Makes the translations those of `before`, but under the text that is now at this place.
    void carryTranslations(const Document &before, const QString &place);

    /// Adds a blank part to a list, such as "quests", with an id of its own. Returns its place.
    QString addPart(const QString &list);

    /// Removes an entry of a list, and all that refers to it.
    void removePart(const QString &place);

    /// Swaps an entry of a list with the one before it.
    void moveUp(const QString &place);

private:
    QJsonObject m_json;
};

/// `key` inside `place`. A key that has a full stop or a bracket in it, as a stat's id may, is
/// escaped.
QString placeOf(const QString &place, const QString &key);

/// A pack with nothing in it but what the Studio's forms start from.
Pack blankPack(PackKind kind);

} // namespace parlour
