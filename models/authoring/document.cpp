#include "authoring/document.h"

#include "authoring/findings.h"
#include "authoring/kinds/kindtools.h"
#include "packs/packkinds.h"
#include "packs/tr.h"
#include "packs/translation.h"

#include <QUrl>

namespace parlour {

namespace {

/// Keys, and indexes written as "[2".
QStringList stepsOf(const QString &place)
{
    return QString(place).remove(']').replace('[', ".[").split('.', Qt::SkipEmptyParts);
}

QString keyIn(const QString &step)
{
    return QUrl::fromPercentEncoding(step.toUtf8());
}

QJsonValue withValue(const QJsonValue &whole, const QStringList &steps, const QJsonValue &value)
{
    if (steps.isEmpty())
        return value;

    if (steps.first().startsWith('[')) {
        QJsonArray items = whole.toArray();
        if (const int index = steps.first().mid(1).toInt(); index >= 0 && index < items.size())
            items.replace(index, withValue(items.at(index), steps.mid(1), value));
        return items;
    }
    QJsonObject object = whole.toObject();
    object.insert(keyIn(steps.first()),
                  withValue(object.value(keyIn(steps.first())), steps.mid(1), value));
    return object;
}

/// Where a kind of part is referred to: in lists of ids, as keys of amounts, or as one id.
struct References
{
    QStringList lists;
    QStringList amounts;
    QStringList singles;
};

QJsonValue withoutReferences(const QJsonValue &value, const References &where, const QString &id)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray()) {
            if (!where.singles.contains("class") || item["class"] != id)
                items.append(withoutReferences(item, where, id));
        }
        return items;
    }
    if (!value.isObject())
        return value;

    QJsonObject object = value.toObject();
    for (const QString &key : object.keys()) {
        const QJsonValue member = object.value(key);
        if (where.lists.contains(key) && member.toArray().contains(id)) {
            QStringList ids = member.toVariant().toStringList();
            ids.removeAll(id);
            object.insert(key, QJsonArray::fromStringList(ids));
        } else if (where.amounts.contains(key) && member.isObject()) {
            QJsonObject amounts = member.toObject();
            amounts.remove(id);
            object.insert(key, amounts);
        } else if (where.singles.contains(key) && member == id) {
            object.remove(key);
        } else {
            object.insert(key, withoutReferences(member, where, id));
        }
    }
    return object;
}

std::pair<QString, int> listAndIndex(const QString &place)
{
    const qsizetype bracket = place.lastIndexOf('[');
    return {place.left(bracket),
            place.endsWith(']') ? place.mid(bracket + 1).chopped(1).toInt() : -1};
}

} // namespace

QString placeOf(const QString &place, const QString &key)
{
    const QString step = QString::fromLatin1(QUrl::toPercentEncoding(key, {}, "."));
    return place.isEmpty() ? step : place + '.' + step;
}

QJsonValue Document::at(const QString &place) const
{
    QJsonValue value = m_json;
    for (const QString &step : stepsOf(place))
        value = step.startsWith('[') ? value.toArray().at(step.mid(1).toInt())
                                     : value.toObject().value(keyIn(step));
    return value;
}

QString Document::labelOf(const QString &place) const
{
    const QJsonValue part = at(place);
    for (const QString &key : QStringList{"title", "name", "description", "text"}) {
        const QString text = part[key].toString().simplified();
        if (!text.isEmpty() && (key == "title" || key == "name" || !part["title"].isString()))
            return text.size() > 60 ? text.left(60) + "…" : text;
    }
    const QJsonArray classes = at("classes").toArray();
    for (qsizetype index = 0; part["class"].isString() && index < classes.size(); ++index) {
        if (classes[index]["id"] == part["class"])
            return classes[index]["name"].toString();
    }

    if (place == "quests[0]" && at("plain").toBool() && at("quests").toArray().size() == 1)
        return Tr::tr("The beginning");
    const auto [list, index] = listAndIndex(place);
    const PackPart *known = findPart(list.section('.', -1));
    return (known ? Tr::tr(known->label) : QString("%1")).arg(index + 1);
}

void Document::set(const QString &place, const QJsonValue &value)
{
    m_json = withValue(m_json, stepsOf(place), value).toObject();
}

void Document::carryTranslations(const Document &before, const QString &place)
{
    const QString old = before.at(place).toString();
    const QString now = at(place).toString();
    QJsonObject languages = before.at("translations").toObject();
    const auto hasOld = [&](const QJsonValue &table) { return table[old].isString(); };
    const Expected<Pack> pack = std::any_of(languages.constBegin(), languages.constEnd(), hasOld)
                                  ? json::read<Pack>(m_json)
                                  : Error();
    if (!pack || !isTextKey(stepsOf(place).last()))
        return;

    bool stillUsed = false;
    reworded(*pack, [&](const QString &text) {
        stillUsed |= text == old;
        return text;
    });
    for (const QString &language : languages.keys()) {
        QJsonObject table = languages[language].toObject();
        const QJsonValue translation = stillUsed ? table.value(old) : table.take(old);
        if (!now.isEmpty() && !table.contains(now))
            table.insert(now, translation);
        languages.insert(language, table);
    }
    m_json.insert("translations", languages);
}

QString Document::addPart(const QString &list)
{
    QJsonArray parts = at(list).toArray();
    const QString kind = list.section('.', -1);
    const auto taken = [&](const QString &id) {
        return std::any_of(parts.cbegin(), parts.cend(),
                           [&](const QJsonValue &part) { return part["id"] == id; });
    };
    qsizetype number = parts.size() + 1;
    while (taken(kind + '-' + QString::number(number)))
        ++number;

    QJsonObject blank = findPart(kind)->blank;
    if (blank.contains("id"))
        blank.insert("id", kind + '-' + QString::number(number));
    if (at("plain").toBool())
        blank.remove("choices");
    if (blank.contains("class"))
        blank.insert("class", at("classes[0].id").toString());
    parts.append(blank);
    set(list, parts);
    return placeIn(list, parts.size() - 1);
}

void Document::removePart(const QString &place)
{
    static const QMap<QString, References> references{
        {"stats", {.amounts = {"effects", "atLeast", "atMost", "stats"}, .singles = {"stat"}}},
        {"items", {.lists = {"items", "gain", "spend"}}},
        {"deeds", {.lists = {"deeds"}}},
        {"classes", {.lists = {"classes"}, .singles = {"class"}}},
        {"quests", {.lists = {"prerequisites"}}},
        {"scenes", {.singles = {"next"}}}};

    const auto [list, index] = listAndIndex(place);
    QJsonArray parts = at(list).toArray();
    if (index < 0 || index >= parts.size())
        return;
    const QString id = parts.takeAt(index)["id"].toString();
    set(list, parts);

    const QString kind = list.section('.', -1);
    if (kind == "stats" && (at("fate.rows.stat") == id || at("fate.columns.stat") == id))
        m_json.remove("fate");
    // A scene's id means something only in its own quest.
    const QString scope = kind == "scenes" ? list.section('.', 0, -2) : QString();
    if (references.contains(kind))
        set(scope, withoutReferences(at(scope), references[kind], id));
}

void Document::moveUp(const QString &place)
{
    const auto [list, index] = listAndIndex(place);
    QJsonArray parts = at(list).toArray();
    if (index < 1 || index >= parts.size())
        return;
    parts.insert(index - 1, parts.takeAt(index));
    set(list, parts);
}

Pack blankPack(PackKind kind)
{
    Pack pack{.kind = kind, .title = Tr::tr(infoOf(kind).words.blankTitle)};
    if (const auto prepare = toolsFor(kind).prepareBlank)
        prepare(pack);
    return pack;
}

} // namespace parlour
