#include "ui/games/quest/questmodel.h"

#include "ui/media/pictureproviders.h"
#include "ui/players/profiles.h"

namespace parlour {

namespace {

QList<quest::Holding> withUrls(QList<quest::Holding> holdings)
{
    for (quest::Holding &holding : holdings)
        holding.picture = pictureUrl(holding.picture);
    return holdings;
}

} // namespace

void QuestModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<quest::View> next = read<quest::View>(view);
    if (!next)
        return;

    const quest::Phase before = m_view.phase;
    const quest::PageView left = m_page;
    m_view = *next;
    m_page = m_view.page.value_or(quest::PageView());
    m_end = m_view.end.value_or(quest::EndView());

    // A new adventurer's stats do not count up from the last one's.
    if (fresh)
        m_stats.assign({});
    fillRows();
    emit changed();

    if (!fresh && before == quest::Phase::Scene && m_view.phase == quest::Phase::Result)
        emit acted(m_page.actionSound);
    else if (!fresh && before == quest::Phase::Scene && plain() && !left.actionSound.isEmpty()
             && m_view.phase != quest::Phase::Map && m_page.text != left.text)
        emit acted(left.actionSound);
    if (m_view.end && !m_view.vote)
        findEndings();
}

void QuestModel::fillRows()
{
    m_stats.assign(withUrls(m_view.stats));
    m_items.assign(withUrls(m_view.items));
    m_statChanges.assign(withUrls(m_page.statChanges));
    m_itemChanges.assign(withUrls(m_page.itemChanges));

    QList<PinRow> pinRows;
    for (const quest::Pin &pin : std::as_const(m_view.pins))
        pinRows.append(PinRow{{named(pin.title), pin.position, pin.finished, named(pin.needs)}});
    m_pins.assign(pinRows);

    QList<ChoiceRow> choiceRows;
    for (const quest::ChoiceView &choice : std::as_const(m_page.choices))
        choiceRows.append(
            ChoiceRow{{named(choice.text), choice.needs, choice.odds, pictureUrl(choice.picture)},
                      costOf(choice)});
    m_choices.assign(choiceRows);

    QList<quest::Step> steps;
    for (const quest::Step &step : std::as_const(m_end.path))
        steps.append({named(step.quest), named(step.choice)});
    m_path.assign(steps);
}

void QuestModel::findEndings()
{
    session()->trophies().then(this, [this](const QStringList &ids) {
        m_endingsFound.clear();
        m_endingCount = int(m_end.endings.size() - m_end.standIns.size());
        for (const QString &id : ids) {
            m_endingCount += m_end.standIns.contains(id) ? 1 : 0;
            if (m_end.endings.contains(id))
                m_endingsFound.append(named(m_end.endings.value(id)));
        }
        emit endingsChanged();
    });
}

QString QuestModel::hero() const
{
    if (m_view.vote)
        return m_view.vote->hero;
    if (!session())
        return {};
    const Player first = session()->header().players.value(0);
    const bool nameless =
        first.name.isEmpty() && (first.profileId == unnamedId || first.profileId == visitorId);
    return nameless ? namelessHero : session()->names().value(0);
}

QString QuestModel::named(QString text) const
{
    return text.replace("{name}", hero());
}

QString QuestModel::costOf(const quest::ChoiceView &choice)
{
    const auto less = [](int amount) {
        return (amount > 0 ? QString(QChar(0x2212)) : QString()) + QString::number(amount);
    };
    QStringList costs;
    for (const quest::Cost &cost : choice.costs)
        costs.append(cost.name + ' '
                     + (cost.least == cost.most
                            ? less(cost.most)
                            : tr("%1 or %2").arg(less(cost.least), less(cost.most))));
    return costs.join(", ");
}

QStringList QuestModel::ways() const
{
    QStringList words;
    for (const quest::ChoiceView &choice : m_page.choices) {
        if (choice.needs.isEmpty())
            words.append(named(choice.text));
    }
    for (const quest::Pin &pin :
         m_view.phase == quest::Phase::Map ? m_view.pins : QList<quest::Pin>()) {
        if (!pin.finished && pin.needs.isEmpty())
            words.append(named(pin.title));
    }
    return words;
}

QString QuestModel::itemNames() const
{
    QStringList names;
    for (const quest::Holding &item : m_view.items)
        names.append(item.name);
    return names.join(", ");
}

QString QuestModel::map() const
{
    return pictureUrl(m_view.map);
}

QString QuestModel::picture() const
{
    return pictureUrl(m_view.end ? m_end.picture : m_page.picture);
}

QVariantList QuestModel::roads() const
{
    QVariantList lines;
    for (const quest::Pin &pin : m_view.pins) {
        for (const int before : pin.after) {
            const campaign::Position from = m_view.pins.value(before).position;
            lines.append(QVariant(QVariantList{from.x, from.y, pin.position.x, pin.position.y}));
        }
    }
    return lines;
}

QString QuestModel::rollText() const
{
    const quest::Roll &roll = m_page.roll;
    if (roll.dice.isEmpty())
        return {};

    const QString total = QString::number(roll.dice.value(0) + roll.dice.value(1) + roll.bonus);
    const QString sum =
        roll.bonus == 0
            ? total
            : tr("%1, counting %2 for %3").arg(total, QString::number(roll.bonus), roll.bonusName);
    return (roll.passed ? tr("Success! You needed %1, and got %2.")
                        : tr("Bad luck. You needed %1, and got %2."))
        .arg(QString::number(roll.target), sum);
}

} // namespace parlour
