// A layout in Qt 6.4 keeps a pointer to a removed item until its next polish, and crashes if it is
// moved or resized between that item's deletion and then.
#pragma once

#include <QQuickItem>

namespace parlour {

class Layouts : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// For an item that is about to be taken from its parent and deleted.
    Q_INVOKABLE static void forget(QQuickItem *parent, QQuickItem *item)
    {
        if (QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && parent && item
            && parent->inherits("QQuickLayout"))
            connect(item, &QObject::destroyed, parent, &QQuickItem::ensurePolished);
    }
};

} // namespace parlour
