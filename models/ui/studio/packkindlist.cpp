#include "ui/studio/packkindlist.h"

#include "games/catalogue.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

namespace parlour {

namespace {

// Before any draft has been opened, there is no kind.
PackKind kindNamed(const QString &name)
{
    return json::named<PackKind>(name).value_or(PackKind::Deck);
}

} // namespace

QStringList PackKinds::names()
{
    return json::namesOf<PackKind>();
}

QString PackKinds::startText(const QString &kind)
{
    return Tr::tr(infoOf(kindNamed(kind)).words.start);
}

QString PackKinds::countText(const QString &kind, int count)
{
    return Tr::tr(infoOf(kindNamed(kind)).words.count).arg(count);
}

QString PackKinds::art(const QString &kind)
{
    return "emoji/" + infoOf(kindNamed(kind)).emoji;
}

QString PackKinds::items(const QString &kind)
{
    return infoOf(kindNamed(kind)).parts.first().key;
}

QString PackKinds::overview(const QString &kind)
{
    return infoOf(kindNamed(kind)).parts.first().name + "Overview.qml";
}

QStringList PackKinds::games(const QString &kind)
{
    return gamesFor(kindNamed(kind));
}

QVariantList PackKinds::pictures(const QString &kind)
{
    QVariantList all;
    for (const PackPicture &picture : infoOf(kindNamed(kind)).pictures)
        all.append(QVariantMap{{"key", picture.key}, {"label", Tr::tr(picture.label)}});
    return all;
}

QString PackKinds::form(const QString &list)
{
    return findPart(list) ? findPart(list)->name + "Form.qml" : QString();
}

bool PackKinds::isOrdered(const QString &list)
{
    return findPart(list) && findPart(list)->ordered;
}

} // namespace parlour
