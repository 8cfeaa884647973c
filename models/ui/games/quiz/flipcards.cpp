#include "ui/games/quiz/flipcards.h"

#include "packs/translation.h"
#include "ui/app/services.h"
#include "ui/games/quiz/quizwords.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void FlipCards::ask()
{
    services().packs.current(m_pack).then(asking(), [this](const PackPointer &pack) {
        if (!pack)
            return;
        const quiz::Options options{.ask = m_backward ? quiz::Direction::Backward
                                                      : quiz::Direction::Forward};
        m_bank = quiz::bankOf(translated(pack, language()), options, language());
        m_items = m_bank->items();
        setIndex(m_index);
        markLoaded();
    });
}

void FlipCards::setIndex(int index)
{
    if (m_items.isEmpty())
        return;
    m_index = std::clamp(index, 0, count() - 1);
    Rng rng(m_pack, QString::number(m_index));
    m_card = m_bank->ask(m_items[m_index], rng);
    emit changed();
}

QString FlipCards::choices() const
{
    QStringList all;
    for (int place = 0;
         m_card.shown.prompt == quiz::Prompt::None && place < m_card.shown.choices.size(); ++place)
        all.append(quiz::choiceText(m_card.shown, place));
    return all.join(" · ");
}

QString FlipCards::picture() const
{
    return pictureUrl(m_card.shown.image.picture);
}

QString FlipCards::answer() const
{
    return m_card.shown.kind == QuestionKind::TrueFalse
             ? quiz::choiceText(m_card.shown, m_card.right.first())
             : m_card.answer;
}

QString FlipCards::answerPicture() const
{
    return pictureUrl(m_card.shown.pictures.value(m_card.right.value(0)).picture);
}

} // namespace parlour
