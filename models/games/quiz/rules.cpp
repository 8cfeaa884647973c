#include "games/quiz/rules.h"

#include "games/quiz/marking.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::quiz {

namespace {

/// In practice, how many other questions come before a missed one is back.
constexpr int gapAfterMiss = 3;
constexpr int hardestShown = 5;

rounds::Pace paceFor(const Options &options)
{
    rounds::Pace pace{.pointsForSpeed = options.speed, .showsLastReveal = true};
    pace.reveal =
        options.mode == Mode::Room && !options.paced ? std::optional<Millis>(6s) : std::nullopt;
    return pace;
}

QString refusalFor(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Typed:
        return Tr::tr("Type an answer first.");
    case QuestionKind::Number:
        return Tr::tr("Type one number, in digits.");
    case QuestionKind::Order:
        return Tr::tr("Put all of them in order.");
    default:
        return Tr::tr("Choose one of the answers.");
    }
}

/// The question's own picture is number 0, and its choices' follow.
QString ticketOf(qsizetype round, qsizetype number)
{
    return QString::number(round) + '-' + QString::number(number);
}

} // namespace

Quiz::Quiz(const Setup &setup, const Options &options, std::unique_ptr<Bank> bank, QList<int> items,
           Rng rng)
    : PlayedInRounds(setup.seats.size(), paceFor(options))
    , m_options(options)
    , m_language(setup.language)
    , m_bank(std::move(bank))
    , m_items(std::move(items))
    , m_rng(std::move(rng))
{
    if (isAlone())
        m_rounds.goOn(0ms);
}

std::optional<Millis> Quiz::timeFor(int round) const
{
    if (!m_options.hasClock())
        return std::nullopt;
    return m_asked[round].time.value_or(std::chrono::seconds(m_options.seconds));
}

Millis Quiz::extraTimeToRead(int round) const
{
    return std::min<Millis>(50ms * m_asked[round].explanation.size(), 15s);
}

Topic Quiz::topicOf(int round) const
{
    const Asked &asked = m_asked[round];
    return {asked.shown.text,
            asked.answer.isEmpty() ? asked.choiceNames.value(asked.right.value(0)) : asked.answer,
            asked.shown.image.picture, asked.item};
}

bool Quiz::hasMedia(int round) const
{
    const QuestionView &shown = m_asked[round].shown;
    return !shown.image.picture.isEmpty() || !shown.pictures.isEmpty() || !shown.sound.isEmpty();
}

void Quiz::strike(Seat seat)
{
    m_guesses.remove(seat);
    PlayedInRounds::strike(seat);
}

void Quiz::beginRound(int round)
{
    m_asked.append(m_bank->ask(m_items[round], m_rng));
    m_guesses.clear();
}

void Quiz::endRound(int round, Attempts &answers)
{
    if (m_asked[round].shown.nearestWins && answers.size() > 1) {
        QMap<Seat, double> numbers;
        for (auto given = m_guesses.cbegin(); given != m_guesses.cend(); ++given)
            numbers.insert(given.key(), given->number.value_or(0));
        const QList<Seat> nearest = nearestTo(m_asked[round].number, numbers);
        for (const Seat seat : numbers.keys())
            answers[seat].right = nearest.contains(seat);
    }
    if (m_options.mode == Mode::Practice && !answers.value(0).right)
        m_items.insert(std::min(round + 1 + gapAfterMiss, roundCount()), m_asked[round].item);
}

Move Quiz::withVerdict(Move move) const
{
    if (move.action != Action::Guess || m_rounds.phase() != Phase::Asking)
        return {.action = move.action, .round = move.round};
    return marked(move, m_asked.last(), *m_bank, m_options, m_language);
}

std::optional<Refusal> Quiz::apply(Seat seat, const Move &move, Millis now)
{
    if (move.action == Action::Guess && m_rounds.isOpenTo(seat, move.round))
        return guess(seat, move, now);

    const Cue meant{move.round.value_or(m_rounds.round() + 1),
                    json::nameOf(move.action == Action::Next ? Phase::Revealed : Phase::Asking)};
    if (move.action == Action::Guess || !isAlone() || !m_rounds.isCurrent(meant))
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    m_rounds.goOn(now);
    return std::nullopt;
}

std::optional<Refusal> Quiz::guess(Seat seat, const Move &move, Millis now)
{
    const QuestionView &shown = m_asked.last().shown;
    if (!m_rounds.awaits(seat))
        return Refusal{"answered", Tr::tr("You have answered this one.")};
    const auto exists = [&](int place) { return place >= 0 && place < shown.choices.size(); };
    if (!move.right || !std::ranges::all_of(move.picks, exists))
        return Refusal{shown.kind == QuestionKind::Number ? QString("no-number")
                                                          : QString("no-answer"),
                       refusalFor(shown.kind)};

    QStringList words{move.text};
    for (const int place : move.picks) {
        const QString name = m_asked.last().choiceNames.value(place);
        words.append(name.isEmpty() ? shown.choices[place] : name);
    }
    words.removeAll(QString());
    m_guesses.insert(seat, move);
    m_rounds.answer(seat, words.join(", "), *move.right, now);
    return std::nullopt;
}

std::optional<Result> Quiz::result() const
{
    std::optional<Result> result = PlayedInRounds::result();
    if (!result || !isAlone())
        return result;
    if (m_options.mode == Mode::Practice)
        return Result{{Outcome::Won}};
    const Own player = own(0);
    const int percent = 100 * player.knew / player.asked;
    result->first().stars = percent >= 90 ? 3 : percent >= 60 ? 2 : std::min(player.knew, 1);
    return result;
}

std::optional<Picture> Quiz::picture(const QString &ticket) const
{
    const qsizetype round = ticket.section('-', 0, 0).toInt();
    const qsizetype number = ticket.section('-', 1).toInt();
    const Asked asked = m_asked.value(round);
    const QString hash =
        (number == 0 ? asked.shown.image : asked.shown.pictures.value(number - 1)).picture;
    if (hash.isEmpty() || ticket != ticketOf(round, number))
        return std::nullopt;
    return Picture{hash, {0, 0, 1, 1}};
}

// A copy of the generator deals what the generator will.
QList<Picture> Quiz::picturesToCome() const
{
    if (m_asked.size() >= m_items.size())
        return {};
    Rng rng = m_rng;
    const Asked next = m_bank->ask(m_items[m_asked.size()], rng);
    QList<Picture> pictures;
    for (const Shown &shown : QList{next.shown.image} + next.shown.pictures) {
        if (!shown.picture.isEmpty())
            pictures.append(
                {shown.picture, next.hasSecretPictures ? QRectF(0, 0, 1, 1) : QRectF()});
    }
    return pictures;
}

QuestionView Quiz::question() const
{
    QuestionView shown = m_asked.last().shown;
    if (!m_asked.last().hasSecretPictures)
        return shown;
    if (!shown.image.picture.isEmpty())
        shown.image = {.ticket = ticketOf(m_rounds.round(), 0)};
    for (qsizetype place = 0; place < shown.pictures.size(); ++place)
        shown.pictures[place] = {.ticket = ticketOf(m_rounds.round(), place + 1)};
    return shown;
}

Reveal Quiz::reveal() const
{
    const Asked &asked = m_asked.last();
    QList<int> counts(asked.shown.kind == QuestionKind::Order ? 0 : asked.shown.choices.size());
    for (const Move &given : m_guesses) {
        for (const int place : counts.isEmpty() ? counts : given.picks)
            ++counts[place];
    }
    return {.right = asked.right,
            .answer = asked.shown.choices.isEmpty() ? asked.answer : QString(),
            .explanation = asked.explanation,
            .counts = counts,
            .knew = int(std::ranges::count(m_rounds.answers(), true, &Attempt::right)),
            .item = isAlone() && isFirstTry(m_rounds.round()) ? std::optional(asked.item)
                                                              : std::nullopt};
}

Own Quiz::own(Seat seat) const
{
    Own player{m_rounds.own(seat), m_guesses.value(seat).picks};
    player.text = m_guesses.value(seat).text;
    const QList<Attempts> &ended = m_rounds.scoreboard().rounds();
    for (qsizetype round = 0; isAlone() && round < ended.size(); ++round) {
        if (!isFirstTry(round)) {
            player.asked -= int(ended[round].contains(seat));
            player.knew -= int(ended[round].value(seat).right);
        }
    }
    return player;
}

QList<Encounter> Quiz::encounters() const
{
    QList<Encounter> all;
    for (const Attempts &attempts : m_rounds.scoreboard().rounds())
        all.append({m_asked[all.size()].item, std::ranges::none_of(attempts, &Attempt::right)});
    return all;
}

QList<Missed> Quiz::hardest() const
{
    const QList<Attempts> &ended = m_rounds.scoreboard().rounds();
    QList<Missed> all;
    for (qsizetype round = 0; round < ended.size(); ++round) {
        const Asked &asked = m_asked[round];
        const int missed = int(std::ranges::count(ended[round], false, &Attempt::right));
        if (missed > 0 && isFirstTry(round))
            all.append({asked.shown.text,
                        asked.answer == asked.shown.text ? QString() : asked.answer, missed,
                        int(ended[round].size())});
    }
    std::ranges::stable_sort(all, std::greater(), &Missed::missed);
    return all.mid(0, hardestShown);
}

View Quiz::show(Viewer viewer) const
{
    const bool revealed = m_rounds.phase() == Phase::Revealed;
    const bool over = m_rounds.isOver();
    View view{m_rounds.phase(), m_rounds.round() + 1, roundCount(), m_rounds.stopwatch(),
              m_rounds.phaseLength()};
    if (view.phase != Phase::Ready)
        view.question = question();
    if (revealed)
        view.reveal = reveal();
    // A replay has a spectator's view. What was typed has not been through a room's filter.
    if (viewer || isAlone())
        view.own = own(viewer.value_or(0));
    if (view.own && !viewer)
        view.own->text.clear();
    if (!isAlone() && (revealed || over))
        view.top = m_rounds.scoreboard().leaders();
    if (revealed || !viewer) {
        view.playing = int(m_rounds.answers().size());
        view.answered = m_rounds.answersGiven();
    }
    if (over)
        view.hardest = hardest();
    return view;
}

} // namespace parlour::quiz
