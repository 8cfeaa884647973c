// How one finished match came out: player by player, and question by question.
#pragma once

#include "tables/matchreport.h"
#include "ui/bridge/rows.h"
#include "ui/files/jobs.h"
#include "ui/media/pictureproviders.h"
#include "ui/records/query.h"

namespace parlour {

struct ResultRow
{
    ReportedPlayer player;
    bool own = false;

    static void fields(auto &self, auto &&field)
    {
        const SeatResult &result = self.player.result;
        field("name", self.player.name);
        field("avatar", self.player.avatar);
        field("team", teamName(self.player.team.value_or(-1)));
        field("own", self.own);
        field("outcome", json::nameOf(result.outcome));
        field("score", result.score.value_or(-1));
        field("time", int(result.time.value_or(Millis(-1)).count()));
        field("knew", self.player.rightAnswers());
        field("asked", int(self.player.answers.size()));
    }
};

struct QuestionResultRow
{
    ReportedQuestion question;

    static void fields(auto &self, auto &&field)
    {
        const ReportedQuestion &question = self.question;
        field("wording", question.title());
        field("answer", question.topic.text.isEmpty() ? QString() : question.topic.answer);
        field("picture", pictureUrl(question.topic.picture));
        field("asked", question.asked);
        field("wrong", question.wrong);
        field("unanswered", question.unanswered);
    }
};

struct GivenRow
{
    /// The player, or the question.
    QString heading;
    ReportedAnswer answer;

    static void fields(auto &self, auto &&field)
    {
        field("heading", self.heading);
        field("given", self.answer.text);
        field("mark", json::nameOf(self.answer.mark));
    }
};

class PastResult : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId MEMBER m_matchId NOTIFY questionChanged REQUIRED)
    /// Where the match's host has its results, for one whose log is not on this device.
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY questionChanged)

    Q_PROPERTY(QString board READ board NOTIFY answered)
    Q_PROPERTY(QDateTime playedAt READ playedAt NOTIFY answered)
    Q_PROPERTY(QString label READ label WRITE setLabel NOTIFY answered)
    Q_PROPERTY(bool replayable READ replayable NOTIFY answered)
    /// It was played in a room.
    Q_PROPERTY(bool together READ together NOTIFY answered)
    // See MatchReport.
    Q_PROPERTY(parlour::RowList *players READ players CONSTANT)
    Q_PROPERTY(parlour::RowList *questions READ questions CONSTANT)
    /// Of the player or the question that was last looked at: the wrong ones first.
    Q_PROPERTY(parlour::RowList *answers READ answers CONSTANT)
    Q_PROPERTY(bool hasMissed READ hasMissed NOTIFY answered)

public:
    using Query::Query;

    QString board() const { return m_kept.match.header.board; }
    QDateTime playedAt() const { return m_kept.playedAt; }
    QString label() const { return m_kept.label; }
    void setLabel(const QString &label);
    bool replayable() const { return loaded() && m_kept.match.replayable; }
    bool together() const { return m_kept.together; }
    RowList *players() { return &m_players; }
    RowList *questions() { return &m_questions; }
    RowList *answers() { return &m_answers; }
    bool hasMissed() const { return !m_report.missedQuiz.isEmpty(); }

    Q_INVOKABLE void lookAtPlayer(int row);
    Q_INVOKABLE void lookAtQuestion(int row);
    /// The choices for a room's quiz of what was missed. See play/choices.h.
    Q_INVOKABLE QVariantMap missedQuiz() const;
    /// Jobs::told() says how it went.
    Q_INVOKABLE void saveCsv(parlour::Jobs *jobs, const QString &picked);
    Q_INVOKABLE void remove();

signals:
    void answered();

private:
    void ask() override;
    void fetchReport();
    void takeOwnReport(MatchReport report);
    void show(const MatchReport &report);
    void showAnswers(QList<GivenRow> rows);

    QString m_matchId;
    QUrl m_source;
    KeptResult m_kept;
    MatchReport m_report;
    Rows<ResultRow> m_players{this};
    Rows<QuestionResultRow> m_questions{this};
    Rows<GivenRow> m_answers{this};
};

} // namespace parlour
