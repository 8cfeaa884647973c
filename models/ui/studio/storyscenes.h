// The scenes of one of the draft's quests: how they link up, and the edits that link them.
#pragma once

#include "ui/app/wire.h"
#include "ui/bridge/rows.h"

#include <QQmlParserStatus>

namespace parlour {

class Draft;

struct SceneNodeRow
{
    QString place;
    QString id;
    QString label;
    int level = 0;
    double lane = 0;
    bool isEnding = false;
    bool troubled = false;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.place);
        field("sceneId", self.id);
        field("label", self.label);
        field("level", self.level);
        field("lane", self.lane);
        field("isEnding", self.isEnding);
        field("troubled", self.troubled);
    }
};

class StoryScenes : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    /// Its place, such as "quests[0]".
    Q_PROPERTY(QString quest READ quest WRITE setQuest NOTIFY changed)
    /// See SceneLayout.
    Q_PROPERTY(parlour::RowList *nodes READ nodes CONSTANT)
    Q_PROPERTY(int levels MEMBER m_levels NOTIFY changed)
    Q_PROPERTY(int lanes MEMBER m_lanes NOTIFY changed)
    /// Each is lane, level, lane, level.
    Q_PROPERTY(QVariantList links MEMBER m_links NOTIFY changed)
    /// The place of each scene, by its id.
    Q_PROPERTY(QVariantMap places MEMBER m_places NOTIFY changed)

public:
    using QObject::QObject;
    void use(Draft &draft);
    void classBegin() override { wire(*this); }
    void componentComplete() override {}

    QString quest() const { return m_quest; }
    void setQuest(const QString &place);
    RowList *nodes() { return &m_nodes; }

    /// Adds a scene for the choice or result at this place to lead to. Returns the scene's place.
    Q_INVOKABLE QString addSceneAfter(const QString &place);
    /// An ending loses the choices that are still blank.
    Q_INVOKABLE void setEnding(const QString &scene, bool ends);

signals:
    void changed();

private:
    void follow();

    Draft *m_draft = nullptr;
    QString m_quest;
    Rows<SceneNodeRow> m_nodes{this};
    int m_levels = 0;
    int m_lanes = 0;
    QVariantList m_links;
    QVariantMap m_places;
};

} // namespace parlour
