// Ways round two faults of the layouts in Qt 6.4.
#pragma once

#include <QQuickItem>

namespace parlour {

class Layouts : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// For an item that is about to be taken from its parent and deleted. A layout keeps a pointer
    /// to it until its next polish, and crashes if it is resized in between.
    Q_INVOKABLE static void forget(QQuickItem *parent, QQuickItem *item);

    /// Lays out all under `root` once more after the next frame. A nested layout can miss a change
    /// that comes while its parent is being laid out, as when a phone is turned.
    Q_INVOKABLE void redo(QQuickItem *root);

private:
    bool m_waiting = false;
};

} // namespace parlour
