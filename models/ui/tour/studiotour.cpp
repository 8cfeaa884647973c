#include "ui/tour/studiotour.h"

#include "authoring/pictures.h"

#include <QDir>
#include <QTemporaryDir>

namespace parlour {

namespace {

/// Some of a built-in pack's pictures, as someone's own files.
QString writePhotos(Driver &driver, const QString &packId, const QString &folder)
{
    PackRepository &packs = driver.stage().services.packs;
    const PackPointer pack = needed(packs.current(packId).wait());
    if (!pack || !QDir().mkpath(folder))
        throw DriverFailure("The Studio's sample photos cannot be made.");

    for (int number = 0; number < 8; ++number) {
        const CardSide side = pack->cards.isEmpty()
                                ? CardSide{pack->faces[number].name, pack->faces[number].image}
                                : pack->cards[number].side;
        const QByteArray svg = needed(packs.media(pack->media[side.image]).wait()).bytes;
        needed(decodePicture(svg, Origin::BuiltIn, {600, 600}))
            .save(folder + '/' + side.name.toLower().replace(' ', '_') + ".png");
    }
    return folder;
}

void tourDeck(Driver &driver, const QString &photos, const Look &look)
{
    driver.press("New deck");
    driver.await("Add photos");
    look("deck-empty");
    driver.press("Add photos");
    browseTo(driver, photos);
    look("files");
    driver.press("Use this whole folder");
    driver.await("Name 2");
    look("deck");

    driver.press("Edit *");
    driver.press("Pair it with something else");
    fillIn(driver, "The other card’s word or name", "le chat");
    look("card");
    driver.press("Back");
    driver.press("Details");
    fillIn(driver, "Title", "Class 3B’s animals");
    look("details");
    driver.press("Back");
    driver.press("Done");
}

void tourFaces(Driver &driver, const QString &photos, const Look &look)
{
    driver.press("New faces");
    driver.press("Add photos");
    browseTo(driver, photos);
    driver.press("Use this whole folder");
    driver.await("Next");
    look("chin");
    driver.press("Back");
    driver.await("Chins to mark: *");
    look("faces");
    driver.press("Edit *");
    look("face");
    driver.press("Back");
    driver.press("Back");
}

void tourOwnQuiz(Driver &driver, const Look &look)
{
    driver.press("New quiz");
    driver.press("Add a question");
    fillIn(driver, "Question", "Which river flows through Cairo?");
    const QStringList choices{"The Nile", "The Congo", "The Niger"};
    for (int number = 1; number <= choices.size(); ++number)
        fillIn(driver, "Choice " + QString::number(number), choices[number - 1]);
    look("question");
    driver.press("Back");
    driver.press("Add a question");
    fillIn(driver, "Question", "The Sahara is larger than Australia.");
    driver.press("True or false");
    driver.press("Back");
    driver.await("Move question 2 up");
    look("quiz");
    driver.press("Back");
}

void tourPlainStory(Driver &driver, const Look &look)
{
    const auto scene = [](const QString &id, const QString &text, const QStringList &ways) {
        campaign::Scene made{id, text};
        for (qsizetype at = 0; at < ways.size(); at += 2)
            made.choices.append({.id = ways[at + 1],
                                 .description = ways[at],
                                 .consequence = {.next = ways[at + 1]}});
        made.ending = ways.isEmpty() ? std::optional(campaign::SceneEnding()) : std::nullopt;
        return made;
    };
    driver.press("New story");
    driver.await("Scene: *");
    const campaign::Quest story{
        .opening = scene("start", "The school door is ajar, and something inside is humming.",
                         {"Go in", "hall", "Look through the window", "window"}),
        .scenes = {scene("hall", "The hall is dark.", {"Find the switch", "party", "Run", "start"}),
                   scene("window", "A shadow waves.", {"Wave back", "party", "Go home", "bed"}),
                   scene("party", "It is a party!", {}), scene("bed", "Early to bed.", {})}};
    driver.stage().models.draft.set("quests[0]", json::write(story));
    driver.await("Ending: Early*");
    look("scenes");
    driver.press("Scene: The hall*");
    driver.await("Choice 2");
    look("scene");
    driver.press("Back");
    driver.press("Back");
}

void tourList(Driver &driver, const Look &look)
{
    driver.stage().models.pendingImport.bringText(
        "Unit\tEnglish\tGerman\n1\tthe dog\tder Hund\n1\tthe cat\tdie Katze\n1\tthe horse\tdas "
        "Pferd\n"
        "2\tthe owl\tdie Eule\n2\tthe fox\tder Fuchs\n2\tthe bear\tder Bär",
        false);
    driver.await("Make the pack");
    look("import");
    driver.press("Back");
}

void tourStory(Driver &driver, const Look &look)
{
    driver.press("The Dragon of *");
    look("pack");
    driver.press("Copy");
    driver.await("Add a quest");
    look("story");
    driver.press("Add a quest");
    fillIn(driver, "Title", "The last ferry");
    fillIn(driver, "Story", "“Fare first, {name},” says the ferryman.");
    look("quest");
    driver.press("Back");
    driver.press("Problems: *");
    look("findings");
    driver.press("The last ferry › Choice 1: *");
    look("choice");
    driver.press("Back");
    driver.press("Back");
}

} // namespace

void browseTo(Driver &driver, const QString &folder)
{
    fillIn(driver, "Folder", folder);
    driver.key(Qt::Key_Return);
    driver.sync();
}

void tourStudio(Driver &driver, const Look &look)
{
    const QTemporaryDir scratch;
    driver.press("Studio");
    driver.await("Animals");
    look("first");
    const QString animals = writePhotos(driver, "animals", scratch.filePath("zoo_trip"));
    tourDeck(driver, animals, look);
    tourFaces(driver, writePhotos(driver, "famous-faces", scratch.filePath("faces")), look);
    tourOwnQuiz(driver, look);
    tourStory(driver, look);
    tourPlainStory(driver, look);
    tourList(driver, look);

    QFile scan(animals + "/scan.tiff");
    if (scan.open(QIODevice::WriteOnly))
        scan.write("II*");
    scan.close();
    driver.press("Import");
    browseTo(driver, animals);
    driver.press("Use this whole folder");
    driver.await("OK");
    look("report");
    driver.press("OK");
    driver.await("Zoo Trip");
    look("library");
}

} // namespace parlour
