#include "ui/studio/draft.h"

#include "authoring/checker.h"
#include "authoring/drafts.h"
#include "games/quest/maplayout.h"
#include "packs/packkinds.h"

#include <QRegularExpression>

namespace parlour {

namespace {

constexpr int mostSteps = 200;

FindingRow rowFor(const Finding &finding, const Document &document)
{
    static const QRegularExpression entry(R"((\w+)\[\d+\])");

    FindingRow row{finding};
    QStringList names;
    for (const QRegularExpressionMatch &match : entry.globalMatch(finding.place)) {
        if (!findPart(match.captured(1))
            || !document.at(finding.place.first(match.capturedEnd())).isObject())
            continue;
        row.part = finding.place.first(match.capturedEnd());
        names.append(document.labelOf(row.part));
    }
    row.trail = names.join(" › ");
    return row;
}

} // namespace

Draft::Draft(const Drafts &drafts)
    : m_drafts(drafts)
{
    m_checker.setMaxThreadCount(1);
    m_writer.setMaxThreadCount(1);
}

QString Draft::fileOf(const QString &path) const
{
    return isOpen() && isSafeMediaPath(path) ? m_drafts.folderOf(m_id) + '/' + path : QString();
}

QStringList Draft::languages() const
{
    return m_document.at("translations").toObject().keys();
}

void Draft::setSecondLanguage(const QString &language)
{
    m_secondLanguage = language;
    emit edited();
}

QString Draft::translationPlace(const QString &language, const QString &text)
{
    return placeOf(placeOf("translations", language), text);
}

bool Draft::open(const QString &id)
{
    m_writer.waitForDone();
    const Expected<Pack> stored = m_drafts.read(id);
    if (!stored) {
        emit unreadable(stored.error().message);
        return false;
    }

    m_id = id;
    m_document = Document(writePack(*stored));
    m_undone.clear();
    m_redone.clear();
    m_secondLanguage.reset();
    endRun();
    showFindings({});
    follow();
    return true;
}

void Draft::close()
{
    m_writer.waitForDone();
    if (isOpen() && m_drafts.isUntouched(m_id))
        m_drafts.remove(m_id);
    m_id.clear();
    m_pack = {};
    emit edited();
    emit closed();
}

void Draft::change(const QString &place, const std::function<void(Document &)> &edit)
{
    Document next = m_document;
    edit(next);
    if (!isOpen() || next.json() == m_document.json() || !json::read<Pack>(next.json()))
        return;

    if (std::exchange(m_lastPlace, place) != place || place.isEmpty())
        m_undone.append(m_document);
    if (m_undone.size() > mostSteps)
        m_undone.removeFirst();
    m_redone.clear();
    m_document = next;
    follow();
    save();
}

void Draft::step(QList<Document> &from, QList<Document> &to)
{
    if (from.isEmpty() || !isOpen())
        return;
    to.append(std::exchange(m_document, from.takeLast()));
    endRun();
    follow();
    save();
}

void Draft::set(const QString &place, const QJsonValue &value)
{
    // While it is being typed, a text passes through others that have translations of their own.
    const Document before =
        m_lastPlace == place && !m_undone.isEmpty() ? m_undone.last() : m_document;
    change(place, [&](Document &document) {
        document.set(place, value);
        document.carryTranslations(before, place);
    });
}

QString Draft::addPart(const QString &list)
{
    QString place;
    change({}, [&](Document &document) { place = document.addPart(list); });
    return place;
}

void Draft::removePart(const QString &place)
{
    change({}, [&](Document &document) { document.removePart(place); });
}

void Draft::moveUp(const QString &place)
{
    change({}, [&](Document &document) { document.moveUp(place); });
}

// The game uses positions only if every quest has one, so the others are fixed where they are
// shown.
void Draft::movePin(int quest, double across, double down)
{
    const campaign::Campaign story = pack().campaign;
    if (quest < 0 || quest >= story.quests.size())
        return;

    QList<campaign::Position> positions = quest::pinPositions(story);
    positions[quest] = {std::clamp(across, 0.03, 0.97), std::clamp(down, 0.03, 0.97)};
    if (!quest::arePinsApart(positions))
        return;
    change(placeIn("quests", quest) + ".position", [&](Document &document) {
        for (qsizetype index = 0; index < positions.size(); ++index)
            document.set(placeIn("quests", index) + ".position", json::write(positions[index]));
    });
}

void Draft::follow()
{
    const Pack current = m_pack = *json::read<Pack>(m_document.json());
    const QList<campaign::Quest> &quests = current.campaign.quests;
    const QList<campaign::Position> positions =
        quests.isEmpty() ? QList<campaign::Position>() : quest::pinPositions(current.campaign);
    QList<DraftPinRow> pins;
    QHash<QString, campaign::Position> byId;
    for (qsizetype index = 0; index < quests.size(); ++index) {
        pins.append({m_document.labelOf(placeIn("quests", index)), positions[index]});
        byId.insert(quests[index].id(), positions[index]);
    }
    m_roads.clear();
    for (const campaign::Quest &quest : quests) {
        const campaign::Position to = byId[quest.id()];
        for (const QString &before : quest.prerequisites) {
            const campaign::Position from = byId.value(before, to);
            m_roads.append(QVariant(QVariantList{from.x, from.y, to.x, to.y}));
        }
    }
    m_pins.assign(pins);

    const int number = ++m_edits;
    m_checker.clear();
    m_checker.start([this, number, current] {
        QMetaObject::invokeMethod(
            this, [this, number, found = checkWithoutMedia(current, quickExploration)] {
                if (number == m_edits)
                    showFindings(found);
            });
    });
    emit edited();
}

void Draft::save()
{
    m_writer.clear();
    m_writer.start([this, drafts = m_drafts, id = m_id, json = m_document.json()] {
        if (const Expected<Done> written = drafts.write(id, json); !written)
            QMetaObject::invokeMethod(
                this, [this, error = written.error()] { emit unsaved(error.message); });
    });
}

void Draft::takeFindings(const Findings &findings)
{
    ++m_edits;
    showFindings(findings);
}

void Draft::showFindings(Findings findings)
{
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    m_findings = std::move(findings);

    // Authors never see ids here.
    for (Finding &finding : m_findings) {
        const QString part = finding.place.left(finding.place.lastIndexOf(']') + 1);
        if (const QString id = m_document.at(part + ".id").toString();
            !part.isEmpty() && !id.isEmpty())
            finding.message.replace("“" + id + "”", "“" + m_document.labelOf(part) + "”");
    }

    QList<FindingRow> rows;
    for (const Finding &finding : m_findings.mid(0, 100))
        rows.append(rowFor(finding, m_document));
    m_findingRows.assign(rows);
    emit checked();
}

} // namespace parlour
