// The table of pack kinds, for QML.
#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace parlour {

class PackKinds : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    /// As in pack.json.
    Q_PROPERTY(QStringList names READ names CONSTANT)

public:
    static QStringList names();

    // Each takes a kind's name.
    Q_INVOKABLE static QString startText(const QString &kind);
    Q_INVOKABLE static QString countText(const QString &kind, int count);
    Q_INVOKABLE static QString art(const QString &kind);
    /// The place of the list that it is made of, and the QML file that shows that list.
    Q_INVOKABLE static QString items(const QString &kind);
    Q_INVOKABLE static QString overview(const QString &kind);
    /// Each is {key, label}.
    Q_INVOKABLE static QVariantList pictures(const QString &kind);
    /// The usual one comes first.
    Q_INVOKABLE static QStringList games(const QString &kind);

    // Each takes the key of a list of parts.
    /// A QML file. Empty if it is no such list.
    Q_INVOKABLE static QString form(const QString &list);
    Q_INVOKABLE static bool isOrdered(const QString &list);
};

} // namespace parlour
