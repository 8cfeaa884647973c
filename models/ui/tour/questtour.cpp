#include "ui/tour/questtour.h"

namespace parlour {

namespace {

void finishScenes(Driver &driver, int pick)
{
    while (driver.has("Choose: *")) {
        const QList<QQuickItem *> choices = driver.findAll("Choose: *");
        driver.press(choices[pick % choices.size()]);
        driver.press("Continue");
    }
}

} // namespace

void playQuest(Driver &driver, int pick)
{
    driver.press("*, open");
    finishScenes(driver, pick);
}

void tourQuest(Driver &driver, const Look &look)
{
    driver.press("Quest*");
    driver.await("Set off");
    look("sign-in");
    driver.press("Set off");
    for (int quest = 0; quest < 3; ++quest)
        playQuest(driver, 0);
    look("map");

    driver.press("*, open");
    look("play");
    driver.press(driver.has("Choose: * chance") ? QString("Choose: * chance")
                                                : QString("Choose: *"));
    look("result");
    driver.press("Continue");
    finishScenes(driver, 0);
    while (driver.has("Pause"))
        playQuest(driver, 0);
    driver.await("Play again");
    look("end");

    goHome(driver);
    driver.press("Quest*");
    driver.press("The Lost Label");
    driver.press("Set off");
    driver.await("*, open");
    look("museum-map");
    driver.press("*, open");
    look("museum");

    driver.press("Choose: *");
    driver.press("Pause");
    driver.press("Save and leave");
    goHome(driver);
    driver.press("Quest*");
    driver.await("Continue");
    look("saved");
}

const bool touredQuest = addTour("quest", tourQuest);

} // namespace parlour
