#include "support/fixtures.h"

#include "support/suite.h"

#include <QDirIterator>

namespace parlour::test {

PackBundle deckOf(int pairs, const QString &id)
{
    PackBundle bundle{{.id = id, .kind = PackKind::Deck, .title = "Test deck"}};
    for (int number = 0; number < pairs; ++number) {
        const QString name = QString("item-%1.").arg(number);
        const QString path = "media/" + name + "png";
        bundle.pack.cards.append({.side = {name, path}, .fact = "About " + name});
        bundle.addMedia(path, name.toUtf8());
    }
    return bundle;
}

Pack facesOf(int count)
{
    PackBundle bundle{{.id = "test-faces", .kind = PackKind::Faces, .title = "Test faces"}};
    for (int number = 0; number < count; ++number) {
        const QString word = QChar('A' + number) + QString(4, QChar('a' + number));
        const QString path = QString("media/%1.png").arg(number);
        const QString hint = QString("Hint %2 for %1.").arg(number);
        bundle.pack.faces.append({.name = "Face " + word,
                                  .aliases = {word},
                                  .hints = {hint.arg(1), hint.arg(2), hint.arg(3)},
                                  .image = path,
                                  .difficulty = 1 + number % 3,
                                  .about = "About " + word,
                                  .chin = QString::number(number)});
        bundle.addMedia(path, word.toUtf8());
    }
    return bundle.pack;
}

Pack exampleQuiz()
{
    return {.id = "test-quiz",
            .kind = PackKind::Quiz,
            .title = "Test quiz",
            .questions = {
                {.text = "Which is a mammal?",
                 .explanation = "It feeds its young on milk.",
                 .right = {"Whale"},
                 .wrong = {"Shark", "Trout", "Newt"}},
                {.text = "Which are prime?",
                 .right = {"Two", "Seven"},
                 .wrong = {"One", "Nine", "Ten", "Twelve"}},
                {.text = "Bats are birds.", .isTrue = false},
                {.text = "What is the capital of Peru?",
                 .seconds = 40,
                 .right = {"Lima", "Ciudad de los Reyes"}},
                {.text = "How many metres are in a mile?", .number = 1609.344, .tolerance = 10},
                {.text = "From the Sun outwards", .order = {"Venus", "Earth", "Mars"}},
                {.text = "When did Vesuvius bury Pompeii?", .number = 79, .nearest = true}}};
}

Pack exampleCampaign()
{
    const QByteArray text = readFile(PARLOUR_SOURCE_DIR "/tests/support/campaign.json");
    return must(readPack(must(json::parse(text))));
}

PackPointer share(const Pack &pack)
{
    return std::make_shared<const Pack>(pack);
}

QJsonObject object(const QString &json)
{
    return must(json::parse(json.toUtf8().replace('\'', '"')));
}

Setup setupOf(const QString &game, const QString &options, const QStringList &seats,
              const QString &seed)
{
    Setup setup{.game = game, .options = object(options), .seed = seed};
    if (const GameKind *kind = findGame(game))
        setup.rulesVersion = kind->rulesVersion;
    for (const QString &bot : seats)
        setup.seats.append({bot});
    return setup;
}

bool holdsAllOf(const QJsonValue &actual, const QJsonValue &recorded)
{
    if (recorded.isObject()) {
        return std::ranges::all_of(recorded.toObject().keys(), [&](const QString &key) {
            return holdsAllOf(actual[key], recorded[key]);
        });
    }
    if (!recorded.isArray() || actual.toArray().size() != recorded.toArray().size())
        return actual == recorded;
    return std::ranges::all_of(indexes(recorded.toArray().size()), [&](int index) {
        return holdsAllOf(actual[index], recorded[index]);
    });
}

QJsonValue withOwnRacerOnly(const QJsonValue &recorded, Viewer viewer)
{
    if (recorded.isArray()) {
        QJsonArray all;
        for (const QJsonValue &one : recorded.toArray())
            all.append(withOwnRacerOnly(one, viewer));
        return all;
    }
    QJsonObject all = recorded.toObject();
    if (const QJsonValue racers = all.take("racers"); racers.isArray() && viewer) {
        QJsonObject own = racers[*viewer].toObject();
        own.remove("rounds");
        own.insert("playing", own.take("racing"));
        own.insert("text", own.take("answer"));
        all.insert("own", own);
    }
    for (const QString &key : all.keys())
        all.insert(key, withOwnRacerOnly(all.value(key), viewer));
    return recorded.isObject() ? all : recorded;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QStringList filesHolding(const QString &folder, const QByteArray &bytes)
{
    QStringList found;
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (readFile(files.next()).contains(bytes))
            found.append(files.fileName());
    }
    return found;
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace parlour::test
