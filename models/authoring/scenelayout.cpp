#include "authoring/scenelayout.h"

#include <QHash>

namespace parlour {

using namespace campaign;

namespace {

QStringList idsAfter(const Scene &scene)
{
    QStringList ids;
    for (const Choice &choice : scene.choices) {
        ids.append(choice.consequence.next);
        for (const ClassConsequence &own : choice.byClass)
            ids.append(own.consequence.next);
        if (choice.check)
            ids.append(choice.check->failure.next);
    }
    ids.removeDuplicates();
    return ids;
}

} // namespace

SceneLayout layOutScenes(const Quest &quest)
{
    const QList<Scene> scenes = QList{quest.opening} + quest.scenes;
    QHash<QString, int> numbers;
    for (int number = 0; number < scenes.size(); ++number)
        numbers.insert(scenes[number].id, number);

    SceneLayout layout{.nodes = QList<SceneLayout::Node>(scenes.size(), {.level = -1})};
    for (int root = 0; root < scenes.size(); ++root) {
        if (layout.nodes[root].level >= 0)
            continue;
        layout.nodes[root].level = layout.levels;
        for (QList<int> row{root}; !row.isEmpty(); ++layout.levels) {
            QList<int> below;
            for (int place = 0; place < row.size(); ++place) {
                layout.nodes[row[place]].lane = place - double(row.size() - 1) / 2;
                for (const QString &id : idsAfter(scenes[row[place]])) {
                    const int next = numbers.value(id, -1);
                    if (next < 0)
                        continue;
                    layout.links.append({row[place], next});
                    if (layout.nodes[next].level < 0) {
                        layout.nodes[next].level = layout.levels + 1;
                        below.append(next);
                    }
                }
            }
            layout.lanes = std::max(layout.lanes, int(row.size()));
            row = below;
        }
    }
    return layout;
}

} // namespace parlour
