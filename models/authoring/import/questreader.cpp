// Makes a campaign of the quests in a script, as the authors of browser quest games write them.
#include "authoring/import/looseobject.h"
#include "authoring/import/questrules.h"
#include "authoring/import/readers.h"
#include "authoring/import/text.h"
#include "authoring/packfile.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

#include <cmath>

namespace parlour {

using namespace campaign;

namespace {

constexpr int mostChoices = 50;
constexpr char choiceKeys[] = "choices options answers";

bool isQuest(const QJsonValue &value)
{
    Report unused;
    LooseObject object(value, {unused, {}});
    return object.take(choiceKeys).isArray()
        || (object.take("title").isString()
            && object.take("description questdescription").isString());
}

/// A list of quests, an object with one, an object of quests by name, or a lone quest.
QJsonArray questsIn(const QJsonValue &value)
{
    const QJsonArray items =
        value["quests"].isArray() ? value["quests"].toArray() : value.toArray();
    if (std::any_of(items.begin(), items.end(), isQuest))
        return items;
    if (isQuest(value))
        return {value};

    QList<QJsonValue> members;
    for (const QJsonValue member : value.toObject()) {
        if (isQuest(member))
            members.append(member);
    }
    std::ranges::stable_sort(
        members, {}, [](const QJsonValue &quest) { return quest[QLatin1String(lineKey)].toInt(); });
    return json::Writer::write(members).toArray();
}

bool hasChoices(const QJsonArray &quests)
{
    return std::any_of(quests.begin(), quests.end(), [](const QJsonValue &quest) {
        Report unused;
        return LooseObject(quest, {unused, {}}).take(choiceKeys).isArray();
    });
}

/// The default export if there is one, and else the last list with choices in it.
QJsonArray findQuests(const Script &script, const Spot &spot)
{
    QJsonArray listed;
    QJsonArray loose;
    for (const auto &[name, value] : script.declared) {
        if (isQuest(value))
            loose.append(value);
        else if (const QJsonArray list = questsIn(value);
                 hasChoices(list) || (!list.isEmpty() && !hasChoices(listed)))
            listed = list;
    }
    QJsonArray quests = questsIn(script.exported);
    if (quests.isEmpty())
        quests = listed.isEmpty() || (hasChoices(loose) && !hasChoices(listed)) ? loose : listed;

    QSet<int> lines;
    for (const QJsonValue quest : std::as_const(quests))
        lines.insert(quest[QLatin1String(lineKey)].toInt());
    for (const auto &[name, value] : script.declared) {
        for (const QJsonValue quest : questsIn(value)) {
            const int line = quest[QLatin1String(lineKey)].toInt();
            if (isQuest(quest) && !lines.contains(line))
                spot.at(line).skipped(Tr::tr("This quest is not in the file’s list of quests."));
            lines.insert(line);
        }
    }
    return quests;
}

std::optional<double> amountIn(const QJsonValue &value)
{
    bool valid = value.isDouble();
    const double amount = value.isString() ? value.toString().toDouble(&valid) : value.toDouble();
    return valid && std::abs(amount) <= 1e6 ? std::optional(amount) : std::nullopt;
}

/// "44%", 44 or 0.44, as a fraction.
std::optional<double> fractionIn(const QJsonValue &value)
{
    const bool percent = value.toString().trimmed().endsWith('%');
    const std::optional<double> amount =
        amountIn(percent ? value.toString().trimmed().chopped(1) : value);
    if (!amount || *amount < 0 || *amount > 100)
        return std::nullopt;
    return percent || *amount > 1 ? *amount / 100 : *amount;
}

template<typename T>
QString unusedId(const QString &wanted, const QList<T> &parts)
{
    QString id = wanted;
    for (int number = 2; indexOf(parts, id) >= 0; ++number)
        id = wanted + '-' + QString::number(number);
    return id;
}

class QuestReader
{
public:
    QuestReader(Gathering &gathering, Spot file)
        : m_gathering(gathering)
        , m_campaign(gathering.pack.campaign)
        , m_file(std::move(file))
    {}

    void readQuest(const QJsonValue &value)
    {
        LooseObject object(value, m_file);
        Quest quest{.title = object.takeText("title name")};
        quest.opening.id = idFor(object, slugOf(quest.title), "quest", m_campaign.quests);
        if (quest.title.isEmpty()) {
            quest.title = nameFromId(quest.id());
            object.spot().guessed(
                Tr::tr("This quest has no title, so it is called “%1”.").arg(quest.title));
        }

        quest.opening.description = object.takeText("description questdescription text story");
        quest.opening.image =
            mediaIn(object, "image img imgsrc imagesrc picture", MediaKind::Picture);
        quest.ambience = mediaIn(object, "audio audiosrc ambience sound music", MediaKind::Sound);
        quest.actionSound = mediaIn(object, "action actionsrc actionsound", MediaKind::Sound);
        quest.position = positionIn(object);

        m_prerequisiteSpots.append(
            object.spotOf(object.keyAmong("prerequisites prerequisite requires")).line);
        quest.prerequisites =
            object.take("prerequisites prerequisite requires").toVariant().toStringList();
        quest.prerequisites.removeAll(QString());

        for (const QJsonValue choice : object.takeList(choiceKeys)) {
            if (choice.isObject() && quest.opening.choices.size() < mostChoices)
                quest.opening.choices.append(readChoice(choice, quest.opening.choices));
            else
                object.spot().skipped(
                    Tr::tr("One of its choices is not an object in { }, or it has more than %1.")
                        .arg(mostChoices));
        }
        if (quest.opening.choices.isEmpty()) {
            quest.opening.choices.append(Choice{"go-on", Tr::tr("Go on")});
            object.spot().guessed(Tr::tr("This quest has no choices, so it was given one: Go on."));
        }
        reportRest(object);
        m_campaign.quests.append(quest);
    }

    void finish() { supplyRules(m_campaign, m_file, m_prerequisiteSpots); }

private:
    template<typename T>
    QString idFor(LooseObject &object, const QString &fromText, const QString &fallback,
                  const QList<T> &others)
    {
        const QString given = object.takeText("id");
        const QString id = unusedId(!given.isEmpty()      ? given
                                    : !fromText.isEmpty() ? fromText
                                                          : fallback,
                                    others);
        if (id != given)
            object.spot().guessed(
                Tr::tr("Its id is missing or is used twice, so it is “%1”.").arg(id));
        return id;
    }

    QString mediaIn(LooseObject &object, const QString &spellings, MediaKind kind)
    {
        const QString key = object.keyAmong(spellings);
        const bool fits = !object.rest()[key].isArray() && !object.rest()[key].isObject();
        return fits ? m_gathering.refer(object.takeKey(key).toString(), kind, object.spotOf(key))
                    : QString();
    }

    std::optional<Position> positionIn(LooseObject &object)
    {
        const QString key = object.keyAmong("map position");
        if (key.isEmpty())
            return std::nullopt;

        LooseObject place(object.takeKey(key), m_file);
        const std::optional<double> x = fractionIn(place.take("left x"));
        const std::optional<double> y = fractionIn(place.take("top y"));
        if (x && y)
            return Position{*x, *y};
        object.spotOf(key).skipped(Tr::tr("This is not a place on a map, such as { top: '44%', "
                                          "left: '12%' }. Parlour places the pins itself."));
        return std::nullopt;
    }

    Choice readChoice(const QJsonValue &value, const QList<Choice> &others)
    {
        LooseObject object(value, m_file);
        Choice choice{.description = object.takeText("description text label title name choice")};
        choice.id = idFor(object, slugOf(choice.description).left(24), "choice", others);
        if (choice.description.isEmpty()) {
            choice.description = nameFromId(choice.id);
            object.spot().guessed(Tr::tr("This choice has no description, so it reads “%1”.")
                                      .arg(choice.description));
        }

        const QJsonArray results = object.takeList("results");
        choice.consequence = readConsequence(object, {});
        const Consequence shared = choice.consequence;
        bool hasUsual = !shared.result.isEmpty();
        for (const QJsonValue result : results) {
            LooseObject forClass(result, m_file);
            const QString heroClass = forClass.takeText("id class");
            const Consequence consequence = readConsequence(forClass, shared);
            const bool forAny =
                heroClass.isEmpty() || heroClass.compare("any", Qt::CaseInsensitive) == 0;
            if (!forAny && choice.byClass.size() < mostChoices)
                choice.byClass.append({heroClass, consequence});
            if (forAny || !std::exchange(hasUsual, true))
                choice.consequence = consequence;
            hasUsual = true;
        }
        return choice;
    }

    // Stats are whatever numbers it carries.
    Consequence readConsequence(LooseObject &object, Consequence consequence)
    {
        if (const QString text = object.takeText("result outcome resulttext text description");
            !text.isEmpty())
            consequence.result = text;
        if (const QJsonValue dead = object.take("dead death isdead");
            dead == true || dead == "true")
            consequence.deeds = QStringList{deathDeed};

        LooseObject nested(object.take("effects stats"), m_file);
        for (LooseObject *holder : {&object, &nested}) {
            for (const QString &key : holder->rest().keys()) {
                const std::optional<double> amount = amountIn(holder->rest()[key]);
                if (!amount || key.trimmed().isEmpty())
                    continue;
                holder->takeKey(key);
                consequence.effects.insert(statIdFor(key), int(std::lround(*amount)));
                if (std::round(*amount) != *amount)
                    holder->spotOf(key).guessed(
                        Tr::tr("Stats are whole numbers, so %1 was rounded.").arg(*amount));
            }
            reportRest(*holder);
        }
        return consequence;
    }

    static void reportRest(const LooseObject &object)
    {
        for (const QString &key : object.rest().keys())
            object.spotOf(key).skipped(Tr::tr("Parlour has no use for “%1”.").arg(key));
    }

    Gathering &m_gathering;
    Campaign &m_campaign;
    Spot m_file;
    QList<int> m_prerequisiteSpots;
};

} // namespace

Expected<Done> readQuests(Gathering &gathering, const QString &file)
{
    const Spot spot = gathering.spot(file);
    const Expected<QString> text = gathering.readText(file);
    if (!text)
        return text.error();

    const QJsonArray quests = findQuests(readScript(*text, spot), spot);
    if (quests.isEmpty())
        return Error{Tr::tr("%1 has no quests in it. A quest is an object with a title, a "
                            "description and choices.")
                         .arg(file)};
    if (const int mostQuests = infoOf(PackKind::Campaign).mostItems; quests.size() > mostQuests)
        return Error{Tr::tr("%2 has more than %1 quests.").arg(mostQuests).arg(file)};

    gathering.pack.kind = PackKind::Campaign;
    QuestReader reader(gathering, spot);
    for (qsizetype index = 0; index < quests.size(); ++index) {
        if (quests[index].isObject())
            reader.readQuest(quests[index]);
        else
            spot.skipped(Tr::tr("Entry %1 of the list of quests is not a quest.").arg(index + 1));
    }
    reader.finish();
    return Done();
}

} // namespace parlour
