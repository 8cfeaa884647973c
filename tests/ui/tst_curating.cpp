#include "authoring/packfile.h"
#include "authoring/source.h"
#include "ui/access/colours.h"
#include "ui/museum.h"

using namespace parlour;
using namespace parlour::test;

/// What a museum's staff do after the first day.
class CuratingTest : public QObject
{
    Q_OBJECT

private slots:
    void aTileKeepsItsOptionsAndGoesWithItsPack()
    {
        const QTemporaryDir stick;
        writeMuseumFiles(stick.path());
        Visitor staff;
        becomeStaff(staff);
        importPots(staff, stick.path(), noLook);
        pressAll(staff, {"Home page", "Pots", "Previous choice for Cards", "Home"});

        const QString sheet = stick.filePath("Pots/labels.csv");
        writeFile(sheet, readFile(sheet).replace("Wine jar", "Amphora"));
        const QStringList importAgain{"Packs and set-up", "Import packs", "Use this whole folder",
                                      "Make the pack"};
        pick(staff, stick.filePath("Pots"), importAgain);
        staff.await("Update it");
        staff.press("Lock");
        beginVisit(staff);
        QVERIFY(staff.await("Pause") && !staff.has("Update it"));

        becomeStaff(staff);
        pick(staff, stick.filePath("Pots"), importAgain + QStringList{"Update it"});
        staff.awaitText("*is updated*");
        pressAll(staff, {"OK", "Lock"});
        QCOMPARE(staff.query("SELECT COUNT(*) FROM packs WHERE built_in = 0"), 1);
        beginVisit(staff);
        staff.await("Card 12, *");
        QVERIFY(!staff.has("Card 13, *"));
        pressAll(staff, {"Pause", "The collection", "Amphora"});

        becomeStaff(staff);
        pressAll(staff, {"Studio", "Pots*", "Delete", "Delete it", "Home", "Home page"});
        staff.awaitText("Hidden, as its pack has gone");
        staff.press("Lock");
        staff.awaitText("There is nothing to play just now.");
        staff.hold({500, 300}, [] { return true; });
        QCOMPARE(staff.kiosk().phase(), Kiosk::Attract);
        QCOMPARE(builtInPictures(staff), QStringList());
    }

    void anUpdateThatMakesAnExhibitionKeepsTheMarkedDetails()
    {
        const QTemporaryDir folder;
        QImage photo(2000, 100, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.save(folder.filePath("Jar.png"));
        Visitor staff;
        const PackTransfer &transfer = staff.stage().models.transfer;
        const auto takeIn = [&](bool exhibition, const QString &replaced) {
            Report notes;
            const ImportRequest request{
                .paths = {folder.path()},
                .choices = {.kind = PackKind::Faces, .exhibition = exhibition},
                .progress = [](int, int) { return true; }};
            return must(transfer.takeIn(request, notes, replaced)).pack;
        };
        Pack pack = *must(transfer.packs.current(takeIn(false, {}).id).wait());
        pack.faces[0].crop.x = 0.1;
        pack.question = "What is it?";
        const QString hash = pack.media.first();
        must(transfer.packs.install({pack, {{hash, must(transfer.packs.media(hash).wait()).bytes}}})
                 .wait());

        const Pack updated = takeIn(true, pack.id);
        QVERIFY(updated.isExhibition());
        QCOMPARE(updated.faces[0].crop.x, 0.1);
        QCOMPARE(updated.question, pack.question);
    }

    void logoGetsAPlateOnlyWhereItWouldBeLost()
    {
        const QTemporaryDir stick;
        writeMuseumFiles(stick.path());
        QImage logo(stick.filePath("logo.png"));
        QCOMPARE(Colours::plateFor(logo, "#f4efe6"), QColor(Qt::transparent));
        QCOMPARE(Colours::plateFor(logo, "#17504a"), QColor(Qt::white));
        logo.invertPixels();
        QCOMPARE(Colours::plateFor(logo, "#f4efe6"), QColor(Qt::black));
        QCOMPARE(Colours::plateFor(logo.convertToFormat(QImage::Format_RGB32), "#ffffff"),
                 QColor(Qt::transparent));
    }

    void textsGetTheirSecondLanguageFromASheet()
    {
        const QTemporaryDir stick;
        Visitor staff;
        furnishMuseum(staff);
        writeFile(stick.filePath("french.csv"),
                  "English;French;Deutsch\nRiverside Museum;;Museum am "
                  "Fluss\nPots;Poteries;Keramik\nWine jar;Amphore;\n");
        becomeStaff(staff);
        pick(staff, stick.path(), {"Look", "Translations", "Read a sheet", "french.csv"});
        staff.awaitText("Translations read: 3");
        QVERIFY(staff.shows("“Wine jar” is not one of the texts."));
        QCOMPARE(staff.settings().titles()["de"], "Museum am Fluss");
        QCOMPARE(staff.settings().setup().textIn("de", staff.settings().setup().tiles[0].id),
                 "Keramik");

        pick(staff, stick.path(),
             {"OK", "Home", "Studio", "Pots*", "Edit", "Details", "Translations", "Read a sheet",
              "french.csv", "OK", QString::fromUtf16(u"Français"), "Oil flask, *"});
        typeOnScreen(staff, "Flacon\n");
        pressAll(staff, {"Back", "Back", "Done"});
        staff.await("Import");
        const Pack pack = *must(
            staff.stage().services.packs.current(staff.settings().setup().tiles[0].pack).wait());
        QCOMPARE(pack.translations["fr"],
                 (QMap<QString, QString>{
                     {"Pots", "Poteries"}, {"Wine jar", "Amphore"}, {"Oil flask", "Flacon"}}));
        QCOMPARE(pack.translations["de"]["Wine jar"], "Weinkrug");

        staff.kiosk().rest();
        staff.press("Tippen und spielen");
        staff.await("Keramik*");
        QVERIFY(staff.shows("Museum am Fluss"));
    }

    void tilesAndPicturesTravelWithTheSetup()
    {
        const QTemporaryDir stick;
        writeMuseumFiles(stick.path());
        QJsonObject setup;
        {
            Visitor staff;
            furnishMuseum(staff);
            becomeStaff(staff);
            pick(staff, stick.filePath("Pots"),
                 {"Look", "Add pictures", "A1.jpg", "A2.jpg", "A3.jpg", "Use the ticked*",
                  "Remove picture 2", "Home"});
            pick(staff, stick.path(), {"Home page", "Pots", "Choose a picture", "logo.png"});
            staff.await("Automatic");
            pick(staff, stick.path(),
                 {"Home", "Packs and set-up", "Export the set-up", "Save here"});
            staff.awaitText("Saved as *");
            setup = json::write(staff.settings().setup());
        }
        Visitor next;
        becomeStaff(next);
        pick(next, stick.path(),
             {"Packs and set-up", "Import a set-up", "set-up*", "Replace", "OK", "Lock"});
        QCOMPARE(json::write(next.settings().setup()), setup);
        const QStringList pictures = next.settings().setup().allPictures();
        QCOMPARE(pictures.size(), 3);
        QCOMPARE(must(next.stage().services.packs.missingMedia(pictures).wait()), QStringList());

        // The others are the pack's too.
        next.settings().replace({});
        QCOMPARE(must(next.stage().services.packs.missingMedia(pictures).wait()), pictures.mid(2));
    }

    // PARLOUR_RECORD=1 exports that of a new version.
    void setupFileOfEveryReleaseStillLoads_data()
    {
        const QDir releases(PARLOUR_SOURCE_DIR "/tests/releases");
        const QString newest = releases.filePath(PARLOUR_VERSION "/set-up.parlour-kiosk");
        if (qEnvironmentVariableIsSet("PARLOUR_RECORD") && !QFile::exists(newest)) {
            const QTemporaryDir stick;
            Visitor staff;
            furnishMuseum(staff);
            becomeStaff(staff);
            pick(staff, stick.path(), {"Packs and set-up", "Export the set-up", "Save here", "OK"});
            QFile::copy(QDir(stick.path()).entryInfoList(QDir::Files).first().filePath(), newest);
        }
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &release : releases.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(release.fileName())) << release.filePath();
    }

    void setupFileOfEveryReleaseStillLoads()
    {
        QFETCH(QString, folder);
        const SourcePointer zip = must(openZipInMemory(readFile(folder + "/set-up.parlour-kiosk")));
        QJsonObject written = must(json::parse(must(zip->read("kiosk.json", 1 << 20))));

        Visitor staff;
        becomeStaff(staff);
        pick(staff, folder, {"Packs and set-up", "Import a set-up", "set-up*", "Replace", "OK"});
        const KioskSetup &setup = staff.settings().setup();
        for (const QJsonValue withheld : written.take("withheld").toArray())
            QVERIFY(setup.withheld.contains(withheld.toString()));
        written.remove("format");
        QVERIFY(holdsAllOf(json::write(setup), written));
        QCOMPARE(must(staff.stage().services.packs.missingMedia(setup.allPictures()).wait()),
                 QStringList());
        QCOMPARE(std::ranges::count(must(staff.stage().services.packs.list().wait()),
                                    QString("Pots"), &PackSummary::title),
                 1);
    }

    void anUpdateOffersAndShowsNothingThatStaffDidNotChoose()
    {
        Visitor staff;
        becomeStaff(staff);
        pick(staff, PARLOUR_SOURCE_DIR "/tests/releases/0.1.0",
             {"Packs and set-up", "Import a set-up", "set-up*", "Replace", "OK"});
        const Models &models = staff.stage().models;
        QCOMPARE(models.offer.games(), QStringList({"memory", "chin", "quest", "tictactoe"}));
        QVERIFY(!models.offer.current().offersPack("teddy-moon")
                && models.offer.current().offersPack("pots"));
        QCOMPARE(models.kioskHome.property("slides").toStringList(), QStringList());
    }

    void aQuizThatIsNotYetBegunFollowsTheVisitorsLanguage()
    {
        Visitor visitor;
        furnishMuseum(visitor);
        beginVisit(visitor);
        visitor.await("Pots*");
        visitor.press(visitor.findAll("Pots*").last());
        visitor.awaitText("What is this?");
        visitor.press("Deutsch");
        visitor.waitUntil(
            [&] { return sessionOn(visitor)->header().setup.language.startsWith("de"); },
            "German questions");
        visitor.awaitText("Was ist das?");
    }
};

PARLOUR_TEST(CuratingTest)
#include "tst_curating.moc"
