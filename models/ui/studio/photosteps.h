// The draft's photos that still need a name, and its faces whose chins have not been marked.
#pragma once

#include "ui/app/wire.h"

#include <QObject>
#include <QQmlParserStatus>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace parlour {

class Draft;

class PhotoSteps : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    /// The items before this one are left out.
    Q_PROPERTY(int from MEMBER m_from NOTIFY changed)
    Q_PROPERTY(int unnamedCount READ unnamedCount NOTIFY changed)
    Q_PROPERTY(int unmarkedCount READ unmarkedCount NOTIFY changed)

public:
    using QObject::QObject;
    void use(Draft &draft);
    void classBegin() override { wire(*this); }
    void componentComplete() override {}

    // Their places.
    Q_INVOKABLE QStringList unnamed() const;
    Q_INVOKABLE QStringList unmarked() const;
    int unnamedCount() const { return int(unnamed().size()); }
    int unmarkedCount() const { return int(unmarked().size()); }

    /// The point is in fractions of a picture that is `aspect` times as wide as it is high.
    Q_INVOKABLE static QRectF cropRound(double across, double down, double aspect);
    /// For faces that have just been named.
    Q_INVOKABLE void proposeSurnames(const QStringList &places);

signals:
    void changed();

private:
    QStringList placesOf(const QList<int> &items) const;

    Draft *m_draft = nullptr;
    int m_from = 0;
};

} // namespace parlour
