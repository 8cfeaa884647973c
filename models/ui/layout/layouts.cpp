#include "ui/layout/layouts.h"

#include "ui/access/focus.h"

#include <QQuickWindow>

namespace parlour {

namespace {

bool isFaultyLayout(const QQuickItem *item)
{
    return QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && item && item->inherits("QQuickLayout");
}

} // namespace

void Layouts::forget(QQuickItem *parent, QQuickItem *item)
{
    if (isFaultyLayout(parent) && item)
        connect(item, &QObject::destroyed, parent, &QQuickItem::ensurePolished);
}

void Layouts::redo(QQuickItem *root)
{
    if (!root->window() || std::exchange(m_waiting, true))
        return;

    const auto polishAll = [this, root] {
        m_waiting = false;
        // Innermost first, so that each hands its new size up.
        QList<QPointer<QQuickItem>> layouts;
        for (QQuickItem *item : visibleItems(root)) {
            if (isFaultyLayout(item))
                layouts.prepend(item);
        }
        for (QQuickItem *layout : std::as_const(layouts)) {
            if (layout)
                layout->ensurePolished();
        }
    };
    connect(root->window(), &QQuickWindow::afterAnimating, root, polishAll,
            Qt::SingleShotConnection);
}

} // namespace parlour
