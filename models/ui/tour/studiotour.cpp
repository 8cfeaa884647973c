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
    driver.press("To mend: *");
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

    QFile phonePhoto(animals + "/IMG_0042.HEIC");
    if (phonePhoto.open(QIODevice::WriteOnly))
        phonePhoto.write("....ftypheic");
    phonePhoto.close();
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
