#include "games/probes.h"
#include "games/quiz/view.h"
#include "support/fixtures.h"

namespace parlour::test {

namespace {

QString quizLeak(const Pack &pack, const Match &match, Viewer viewer)
{
    auto view = *json::read<quiz::View>(match.game().view(viewer));
    if (view.phase == quiz::Phase::Revealed || match.result())
        return {};
    if (view.reveal || !view.top.isEmpty() || !view.hardest.isEmpty()
        || (view.own && view.own->gained > 0))
        return "a verdict before the reveal";

    const QString asked = view.question ? view.question->text : QString();
    if (view.question)
        view.question->choices.clear();
    if (view.own)
        view.own->text.clear();
    const QString text = QString::fromUtf8(json::compact(json::write(view)));
    for (const QuizQuestion &question : pack.questions) {
        QStringList secrets = question.choices() + question.order;
        secrets << question.explanation << (question.text == asked ? QString() : question.text)
                << "1609.3";
        for (const QString &secret : std::as_const(secrets)) {
            if (!secret.isEmpty() && text.contains(secret))
                return secret;
        }
    }
    return {};
}

Probe quizProbe()
{
    const PackPointer pack = share(exampleQuiz());
    const auto randomMove = [pack](const QJsonObject &view, Rng &rng) {
        const QStringList choices = view["question"]["choices"].toVariant().toStringList();
        const QuizQuestion &known = rng.pick(pack->questions);
        const auto asked = std::ranges::find(pack->questions, view["question"]["text"].toString(),
                                             &QuizQuestion::text);
        const QuizQuestion &question =
            asked != pack->questions.end() && rng.chance(70) ? *asked : known;

        quiz::Move move{rng.chance(70) ? quiz::Action::Guess : quiz::Action(rng.below(3))};
        move.text = question.number ? QString::number(*question.number + rng.below(3))
                  : question.isTrue ? QString("false")
                                    : question.right.value(0);
        for (const QString &choice : choices.isEmpty() ? choices : question.right + question.order)
            move.picks.append(int(choices.indexOf(choice)));
        return json::write(move);
    };
    return {{setupOf("quiz", "{}", {"", "", ""}),
             inTwoTeams(setupOf("quiz", "{'untimed': true, 'rounds': 4}", {"", "", ""})),
             setupOf("quiz", "{'mode': 'practice'}"),
             setupOf("quiz", "{'mode': 'solo', 'order': 'shuffled'}")},
            pack,
            randomMove,
            [pack](const Match &match, Viewer viewer) { return quizLeak(*pack, match, viewer); }};
}

const bool quizAdded = addProbe("quiz", quizProbe);

} // namespace

} // namespace parlour::test
