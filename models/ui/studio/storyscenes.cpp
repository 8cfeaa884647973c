#include "ui/studio/storyscenes.h"

#include "authoring/scenelayout.h"
#include "ui/studio/draft.h"

#include <QSet>

namespace parlour {

void StoryScenes::use(Draft &draft)
{
    m_draft = &draft;
    connect(m_draft, &Draft::edited, this, &StoryScenes::follow);
    connect(m_draft, &Draft::checked, this, &StoryScenes::follow);
}

void StoryScenes::setQuest(const QString &place)
{
    m_quest = place;
    follow();
}

void StoryScenes::follow()
{
    const Document &document = m_draft->document();
    const QList<campaign::Quest> &quests = m_draft->pack().campaign.quests;
    const int number = m_quest.section('[', 1).remove(']').toInt();
    const SceneLayout layout =
        m_quest.isEmpty() || number >= quests.size() ? SceneLayout() : layOutScenes(quests[number]);

    QSet<QString> troubled;
    for (const Finding &finding : m_draft->findings())
        troubled.insert(finding.place.section('.', 0, finding.place.contains(".scenes[") ? 1 : 0));

    QList<SceneNodeRow> rows;
    m_places.clear();
    for (const SceneLayout::Node &node : layout.nodes) {
        const QString place =
            rows.isEmpty() ? m_quest : placeIn(m_quest + ".scenes", rows.size() - 1);
        const QJsonValue scene = document.at(place);
        rows.append({place, scene["id"].toString(), document.labelOf(place), node.level, node.lane,
                     scene["ending"].isObject(), troubled.contains(place)});
        m_places.insert(rows.last().id, place);
    }
    m_links.clear();
    for (const auto &[from, to] : layout.links)
        m_links.append(QVariant(
            QVariantList{rows[from].lane, rows[from].level, rows[to].lane, rows[to].level}));
    m_levels = layout.levels;
    m_lanes = layout.lanes;
    m_nodes.assign(rows);
    emit changed();
}

QString StoryScenes::addSceneAfter(const QString &place)
{
    QString scene;
    m_draft->change({}, [&](Document &document) {
        scene = document.addPart(m_quest + ".scenes");
        document.set(place + ".next", document.at(scene + ".id"));
    });
    return scene;
}

void StoryScenes::setEnding(const QString &scene, bool ends)
{
    m_draft->change({}, [&](Document &document) {
        document.set(scene + ".ending", ends ? QJsonValue(QJsonObject()) : QJsonValue::Undefined);
        QJsonArray kept;
        for (const QJsonValue choice : document.at(scene + ".choices").toArray()) {
            if (!ends
                || !(choice["description"].toString() + choice["result"].toString()).isEmpty())
                kept.append(choice);
        }
        document.set(scene + ".choices", kept);
    });
}

} // namespace parlour
