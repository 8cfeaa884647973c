#include "games/chin/question.h"

#include "games/chin/deal.h"
#include "games/typed/terms.h"
#include "packs/tr.h"

#include <QTextBoundaryFinder>

namespace parlour::chin {

namespace {

constexpr int choiceCount = 4;

/// How much of a face is on show.
struct Framing
{
    bool clued = false;
    int widened = 0;
};

Framing framingOf(const Question &question)
{
    return {question.clued, question.widened};
}

/// A question's place in the deal says nothing about the face.
QString ticketFor(int number, Framing framing)
{
    if (framing.clued)
        return QString("%1-wide").arg(number);
    return framing.widened > 0 ? QString("%1-%2").arg(number).arg(framing.widened)
                               : QString::number(number);
}

/// Each step of a race shows another sixth of what the crop leaves out.
Crop cropFor(const Face &face, Framing framing)
{
    if (framing.clued)
        return widerThan(face.crop);
    const QRectF crop = face.crop.rect();
    const double part = framing.widened / 6.0;
    const QRectF shown = crop.adjusted(-part * crop.left(), -part * crop.top(),
                                       part * (1 - crop.right()), part * (1 - crop.bottom()));
    return {shown.x(), shown.y(), shown.width(), shown.height()};
}

QString initialsOf(const QString &name)
{
    QStringList initials;
    for (const QString &word : name.simplified().split(' ')) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
        const bool numeral = std::ranges::all_of(
            word, [](QChar letter) { return QStringView(u"IVX").contains(letter); });
        initials.append(numeral ? word : word.left(letters.toNextBoundary()) + '.');
    }
    return initials.join(' ');
}

} // namespace

ChinRules::ChinRules(const Setup &setup, PackPointer pack, const Options &options)
    : m_pack(std::move(pack))
    , m_options(options)
    , m_language(setup.language)
{
    for (const Face &face : m_pack->faces)
        m_faces.append(faceAt(options.difficulty, face));
}

Move ChinRules::withVerdict(Move move) const
{
    if (move.action != Action::Guess)
        return {move.action};

    move.text.truncate(Move::longestGuess);
    move.shown.truncate(Move::longestGuess);
    const Face &face = faceOf(question());
    if (question().choices.isEmpty()) {
        move.verdict = judgeGuess(move.text, face, m_pack->faces, m_language);
        move.spelling = typed::spelling(move.text, m_language);
    } else {
        move.verdict = move.text == face.name ? Verdict::Right : Verdict::Wrong;
        move.spelling = move.text;
        move.shown.clear();
    }
    return move;
}

void ChinRules::dealAll(const Setup &setup, int length, Rng &rng)
{
    for (const int face : dealFaces(m_faces, setup, m_options.difficulty, length, rng))
        m_questions.append(Question{face});
}

// The best decoys look most alike. Among equals, faces that have been shown come last.
QStringList ChinRules::chooseNames(Rng &rng) const
{
    const QStringList &looks = faceOf(question()).looks;
    QList<Question> decoys = m_questions;
    rng.shuffle(decoys);
    std::ranges::stable_sort(decoys, {}, [&](const Question &decoy) {
        const auto isShared = [&](const QString &tag) { return looks.contains(tag); };
        return std::pair(-std::ranges::count_if(faceOf(decoy).looks, isShared), decoy.revealed);
    });

    QStringList names{faceOf(question()).name};
    for (const Question &decoy : std::as_const(decoys)) {
        if (names.size() < choiceCount && !names.contains(faceOf(decoy).name))
            names.append(faceOf(decoy).name);
    }
    rng.shuffle(names);
    return names;
}

QStringList ChinRules::picturesOf(const QStringList &names) const
{
    QStringList hashes;
    for (const QString &name : names) {
        const Face &asked = faceOf(question());
        const Face &face =
            name == asked.name ? asked : *std::ranges::find(m_faces, name, &Face::name);
        hashes.append(m_pack->media.value(face.image));
    }
    return hashes;
}

void ChinRules::ask(int number)
{
    m_current = number;
    m_phase = Phase::Asking;
    question().asked = true;
    question().feedback = Feedback::None;
}

void ChinRules::reveal(Feedback feedback)
{
    m_phase = Phase::Revealed;
    question().revealed = true;
    question().feedback = feedback;

    const bool named = feedback == Feedback::Right || feedback == Feedback::Forgiven;
    const bool atOnce = question().guesses.size() == int(question().hadNearMiss);
    m_encounters.append({question().face, !named || !atOnce});
}

std::optional<Refusal> ChinRules::checkGuess(const Move &move) const
{
    if (!question().choices.isEmpty() && !question().choices.contains(move.text))
        return Refusal{"no-choice", Tr::tr("Choose one of the names.")};
    if (move.verdict.value_or(Verdict::Empty) == Verdict::Empty)
        return Refusal{"empty", Tr::tr("Type a name first.")};
    return std::nullopt;
}

std::optional<Refusal> ChinRules::guess(const Move &move)
{
    if (auto refusal = checkGuess(move))
        return refusal;
    Question &asked = question();
    if (asked.spellings.contains(move.spelling))
        return Refusal{"guessed",
                       Tr::tr("You have tried that one already. It does not count against you.")};

    ++m_guesses;
    const Feedback feedback = feedbackFor(*move.verdict);
    if (feedback == Feedback::Right || feedback == Feedback::Forgiven) {
        reveal(feedback);
        return std::nullopt;
    }

    asked.feedback = feedback;
    asked.hadNearMiss = asked.hadNearMiss || feedback == Feedback::Spelling;
    asked.guesses.append(move.text);
    asked.shownGuesses.append(move.shown.isEmpty() ? move.text : move.shown);
    asked.spellings.append(move.spelling);
    return std::nullopt;
}

Feedback ChinRules::feedbackFor(Verdict verdict) const
{
    if (verdict == Verdict::Right)
        return Feedback::Right;
    if (verdict == Verdict::Wrong)
        return Feedback::Wrong;
    if (verdict == Verdict::Near && m_options.forgiving)
        return Feedback::Forgiven;
    return question().hadNearMiss ? Feedback::SpellingAgain : Feedback::Spelling;
}

int ChinRules::hintsOnOffer(int unlocked) const
{
    const int available =
        std::min({unlocked, Question::mostHints, int(faceOf(question()).hints.size())});
    return m_phase == Phase::Asking ? std::max(0, available - question().hintsTaken) : 0;
}

std::optional<Picture> ChinRules::picture(const QString &ticket) const
{
    const int number = ticket.section('-', 0, 0).toInt();
    const Question dealt = m_questions.value(number);
    QList<Framing> shown{framingOf(dealt)};
    for (int step = 0; step <= dealt.widened; ++step)
        shown.append(Framing{.widened = step});

    for (const Framing framing : std::as_const(shown)) {
        if (dealt.asked && ticket == ticketFor(number, framing)) {
            const Face &face = faceOf(dealt);
            return Picture{m_pack->media.value(face.image), cropFor(face, framing).rect()};
        }
    }
    return std::nullopt;
}

QList<Picture> ChinRules::picturesFor(const QList<int> &questions, int widenings) const
{
    QList<Picture> pictures;
    for (const int number : questions) {
        if (number >= m_questions.size())
            continue;
        const Face &face = faceOf(m_questions[number]);
        const QString hash = m_pack->media.value(face.image);
        for (int step = 0; step <= widenings; ++step)
            pictures.append({hash, cropFor(face, {.widened = step}).rect()});
        pictures.append(Picture{hash});
    }
    return pictures;
}

QList<Picture> ChinRules::picturesToCome() const
{
    return picturesFor({m_current, m_current + 1});
}

View ChinRules::viewWith(int hintsUnlocked, bool forGuesser) const
{
    View view{.phase = m_phase,
              .stopwatch = m_stopwatch,
              .guesses = m_guesses,
              .title = m_pack->gameTitle,
              .prompt = m_pack->question};
    if (m_phase == Phase::Ready)
        return view;

    const Question &asked = question();
    const Face &face = faceOf(asked);
    view.question = QuestionView{.ticket = ticketFor(m_current, framingOf(asked)),
                                 .description = face.chin,
                                 .hints = face.hints.first(asked.hintsTaken),
                                 .hintsOnOffer = hintsOnOffer(hintsUnlocked),
                                 .initials = asked.clued ? initialsOf(face.name) : QString(),
                                 .choices = asked.choices,
                                 .wrongGuesses = forGuesser ? asked.guesses : asked.shownGuesses,
                                 .feedback = asked.feedback};
    if (m_options.pictures && !m_options.race)
        view.question->pictures = picturesOf(asked.choices);
    if (asked.revealed) {
        view.question->reveal = Reveal{face.name, face.about, m_pack->media.value(face.image),
                                       cropFor(face, framingOf(asked)), face.credit};
    }
    return view;
}

Refusal ChinRules::notNow()
{
    return {"not-now", Tr::tr("You can’t do that just now.")};
}

} // namespace parlour::chin
