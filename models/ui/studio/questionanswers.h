// The kind and the choices of one question in the open draft. A pack stores neither an empty choice
// nor a kind that has no answer yet, so those are kept here while the form is open.
#pragma once

#include "packs/quiz.h"
#include "ui/app/wire.h"
#include "ui/bridge/rows.h"

#include <QQmlParserStatus>

namespace parlour {

class Draft;

struct AnswerRow
{
    QString words;
    bool correct = false;

    static void fields(auto &self, auto &&field)
    {
        field("words", self.words);
        field("correct", self.correct);
    }
};

class QuestionAnswers : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY placeChanged REQUIRED)
    /// As in QuestionKind, with "choice" for several as well.
    Q_PROPERTY(QString kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(parlour::RowList *choices READ choices CONSTANT)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY changed)
    Q_PROPERTY(bool shuffled READ shuffled WRITE setShuffled NOTIFY changed)
    /// None of its choices is wrong, so it would be a question to type.
    Q_PROPERTY(bool allRight READ allRight NOTIFY changed)
    /// The answer as the draft has it, in a line.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    using QObject::QObject;

    void use(Draft &draft) { m_draft = &draft; }
    void classBegin() override { wire(*this); }
    void componentComplete() override;

    QString kind() const { return json::nameOf(m_kind); }
    void setKind(const QString &name);
    RowList *choices() { return &m_rows; }
    bool canAdd() const { return m_choices.size() < QuizQuestion::mostChoices; }
    bool shuffled() const { return m_shuffled; }
    void setShuffled(bool shuffled);
    bool allRight() const { return m_stored.wrong.isEmpty() && m_stored.right.size() > 1; }
    QString summary() const;

    Q_INVOKABLE void setWords(int row, const QString &words);
    Q_INVOKABLE void setCorrect(int row, bool correct);
    Q_INVOKABLE void add();

signals:
    void placeChanged();
    void changed();

private:
    void reread();
    void takeChoices();
    void store();

    Draft *m_draft = nullptr;
    QString m_place;
    QuizQuestion m_stored;
    QuestionKind m_kind = QuestionKind::Choice;
    QList<AnswerRow> m_choices;
    bool m_shuffled = true;
    Rows<AnswerRow> m_rows{this};
};

} // namespace parlour
