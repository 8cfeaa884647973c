// Tells a screen reader what has just happened.
#pragma once

#include <QQuickItem>

namespace parlour {

class Announcer : public QObject
{
    Q_OBJECT

    /// The item whose accessible name is `text`.
    Q_PROPERTY(QQuickItem *source MEMBER m_source NOTIFY sourceChanged)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY spoken)

public:
    explicit Announcer(QObject *parent)
        : QObject(parent)
    {}

    /// What is said in one go is joined, so that one sentence does not cut off another.
    Q_INVOKABLE void say(const QString &sentence);
    /// Says the text of this item, unless it is hidden by then, as all is while a page is being
    /// made.
    Q_INVOKABLE void read(QQuickItem *item);

    /// Drops what was said last.
    void clear();

signals:
    void sourceChanged();
    void spoken(const QString &text);

private:
    void speak();

    QQuickItem *m_source = nullptr;
    QStringList m_waiting;
    QString m_text;
};

} // namespace parlour
