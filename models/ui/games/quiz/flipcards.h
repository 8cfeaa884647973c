// A pack's questions one at a time, each with its answer on the back.
#pragma once

#include "games/quiz/bank.h"
#include "ui/records/query.h"

namespace parlour {

class FlipCards : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString pack MEMBER m_pack NOTIFY questionChanged)
    /// The back of a deck's pairs is shown first.
    Q_PROPERTY(bool backward MEMBER m_backward NOTIFY questionChanged)
    Q_PROPERTY(int index READ index WRITE setIndex NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// The choices, where the question makes no sense without them.
    Q_PROPERTY(QString choices READ choices NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    Q_PROPERTY(QString sound READ sound NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(QString answerPicture READ answerPicture NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)

public:
    using Query::Query;

    int index() const { return m_index; }
    void setIndex(int index);
    int count() const { return int(m_items.size()); }
    QString text() const { return m_card.shown.text; }
    QString choices() const;
    QString picture() const;
    QString sound() const { return m_card.shown.sound; }
    QString answer() const;
    QString answerPicture() const;
    QString explanation() const { return m_card.explanation; }

signals:
    void changed();

private:
    void ask() override;

    QString m_pack;
    bool m_backward = false;
    std::unique_ptr<quiz::Bank> m_bank;
    QList<int> m_items;
    int m_index = 0;
    quiz::Asked m_card;
};

} // namespace parlour
