// One place in the open draft, for a control to show and to change.
#pragma once

#include "ui/app/wire.h"
#include "ui/bridge/rows.h"

#include <QJsonValue>
#include <QQmlParserStatus>
#include <QRectF>

namespace parlour {

class Draft;

struct PartRow
{
    QString place;
    QString id;
    QString label;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.place);
        field("partId", self.id);
        field("label", self.label);
    }
};

class Field : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QString place READ place WRITE setPlace NOTIFY placeChanged)

    // The value, in whichever way suits it.
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool on READ on NOTIFY changed)
    Q_PROPERTY(QStringList texts READ texts NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    /// The file of a sound or a picture.
    Q_PROPERTY(QString file READ file NOTIFY changed)
    Q_PROPERTY(QRectF crop READ crop NOTIFY changed)
    /// Of a part: its name or title, or else its number.
    Q_PROPERTY(QString label READ label NOTIFY changed)
    /// Of a list of parts.
    Q_PROPERTY(parlour::RowList *parts READ parts CONSTANT)

    /// The checker's first finding here or below, and its first exactly here.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString ownProblem READ ownProblem NOTIFY problemChanged)
    /// Draft::spotlight is here or below.
    Q_PROPERTY(bool lit READ lit NOTIFY litChanged)

public:
    using QObject::QObject;
    void use(Draft &draft);
    void classBegin() override { wire(*this); }
    void componentComplete() override {}

    QString place() const { return m_place; }
    void setPlace(const QString &place);

    bool exists() const { return !m_value.isUndefined(); }
    QString text() const;
    bool on() const { return m_value.toBool(); }
    QStringList texts() const { return m_value.toVariant().toStringList(); }
    QString picture() const;
    QString file() const;
    QRectF crop() const;
    QString label() const;
    RowList *parts();
    QString problem() const { return m_problem; }
    QString ownProblem() const { return m_ownProblem; }
    bool lit() const;

    Q_INVOKABLE void set(const QVariant &value);
    Q_INVOKABLE void clear();
    /// Text that is no whole number clears it.
    Q_INVOKABLE void setNumber(const QString &text);
    /// The same for any number, as it is written in this language or with a point.
    Q_INVOKABLE void setDecimal(const QString &text);
    /// Moves and shrinks it as needed to lie inside the picture.
    Q_INVOKABLE void setCrop(const QRectF &crop);
    /// Adds an id to a list of ids, or takes it out.
    Q_INVOKABLE void include(const QString &id, bool included);

    /// The place of one of its keys.
    Q_INVOKABLE QString inner(const QString &key) const;

signals:
    void placeChanged();
    void changed();
    void problemChanged();
    void litChanged();

private:
    void reread();
    void listParts();
    void recheck();
    bool covers(const QString &place) const;

    Draft *m_draft = nullptr;
    QString m_place;
    QJsonValue m_value = QJsonValue::Undefined;
    QString m_problem;
    QString m_ownProblem;
    Rows<PartRow> *m_parts = nullptr;
};

} // namespace parlour
