// How a finished match went for each player, question by question where it had questions.
#pragma once

#include "storage/results.h"

namespace parlour {

enum class Mark { Right, Wrong, Unanswered };

constexpr auto jsonNames(Mark)
{
    return std::array{"right", "wrong", "unanswered"};
}

struct ReportedAnswer
{
    /// From 1.
    int round = 1;
    Mark mark = Mark::Unanswered;
    QString text;
    int points = 0;

    static void fields(auto &self, auto &&field)
    {
        field("round", self.round);
        field("mark", self.mark);
        field("text", self.text);
        field("points", self.points);
    }
};

struct ReportedPlayer
{
    Seat seat = 0;
    QString name;
    QString avatar;
    std::optional<int> team;
    int place = 1;
    SeatResult result;
    /// For the rounds that they were in.
    QList<ReportedAnswer> answers;

    int rightAnswers() const
    {
        return int(std::ranges::count(answers, Mark::Right, &ReportedAnswer::mark));
    }
    /// Null if they were not in that round.
    const ReportedAnswer *answerIn(int round) const;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("seat", self.seat);
        field("avatar", self.avatar);
        field("team", self.team);
        field("place", self.place);
        SeatResult::fields(self.result, field);
        field("answers", self.answers);
    }
};

struct ReportedQuestion
{
    /// From 1.
    int round = 1;
    Topic topic;
    int asked = 0;
    int wrong = 0;
    int unanswered = 0;

    int missed() const { return wrong + unanswered; }
    /// What it asked, or for a picture what it shows.
    QString title() const { return topic.text.isEmpty() ? topic.answer : topic.text; }

    static void fields(auto &self, auto &&field)
    {
        field("round", self.round);
        field("text", self.topic.text);
        field("answer", self.topic.answer);
        field("picture", self.topic.picture);
        field("asked", self.asked);
        field("wrong", self.wrong);
        field("unanswered", self.unanswered);
    }
};

struct MatchReport
{
    QString game;
    /// Its id. Empty if the game has none, or the log is not kept.
    QString pack;
    /// Those who did best come first. Nobody who was removed is in it.
    QList<ReportedPlayer> players;
    /// The hardest first. Empty if the game asks none, or its log is not kept.
    QList<ReportedQuestion> questions;
    /// The options for a Quiz, with the same pack, of the questions that anyone missed.
    QJsonObject missedQuiz;

    static void fields(auto &self, auto &&field)
    {
        field("game", self.game);
        field("pack", self.pack);
        field("players", self.players);
        field("questions", self.questions);
        field("missedQuiz", self.missedQuiz);
    }
};

/// `shown` has each seat's name and avatar. It replays the match, which may take a while.
Expected<MatchReport> reportOf(const KeptResult &kept, const QList<Player> &shown);

} // namespace parlour
