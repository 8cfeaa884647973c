#include "authoring/import/conversion.h"
#include "authoring/import/photonames.h"
#include "authoring/importing.h"

#include <QColorSpace>
#include <QDir>
#include <QtEndian>

#include <sndfile.h>

using namespace parlour;
using namespace parlour::test;

class PhotosTest : public QObject
{
    Q_OBJECT

    static QByteArray svg(const QByteArray &body)
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
               "viewBox='0 0 9 9'>"
             + body + "</svg>";
    }

private slots:
    void namesComeFromFileNames_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");

        QTest::newRow("underscore") << "class/marie_curie.JPG"
                                    << "Marie Curie";
        QTest::newRow("hyphen") << "red-panda.png"
                                << "Red Panda";
        QTest::newRow("both") << "jean-paul_sartre.png"
                              << "Jean-Paul Sartre";
        QTest::newRow("own capitals") << "Vincent van Gogh.jpeg"
                                      << "Vincent van Gogh";
        QTest::newRow("decomposed") << "e\u0301mile  zola.png"
                                    << "Émile Zola";
        QTest::newRow("full stops") << "j.k. jones.png"
                                    << "J.K. Jones";
        QTest::newRow("copies") << "Ada Birch - Kopie (2).jpg"
                                << "Ada Birch";
        QTest::newRow("from Wikipedia") << "220px-Bo_Cedar.svg.png"
                                        << "Bo Cedar";
    }

    void namesComeFromFileNames()
    {
        QFETCH(QString, file);
        QFETCH(QString, name);
        QCOMPARE(nameFromFile(file), name);
    }

    void foldersNamePeopleButNotGroups()
    {
        QCOMPARE(namesOfPictures({"ada_birch/IMG_0001.jpg", "Bo/headshot.png", "7a/IMG_0003.jpg",
                                  "Cy/Cy at home.jpg"}),
                 QStringList({"Ada Birch", "Bo", "IMG 0003", "Cy at home"}));
        QCOMPARE(namesOfPictures({"birds/owl.jpg", "mammals/fox.jpg"}),
                 QStringList({"Owl", "Fox"}));
    }

    void aSurnameCountsWhereNobodySharesIt()
    {
        QList<Face> faces{{"Ada Birch"}, {"Bo Birch"}, {"Cy O’Dale"},           {"Elm, Di"},
                          {"Ed Ada"},    {"Flo"},      {"Gus Fir", {"Gussie"}}, {"Henry VIII"}};
        QCOMPARE(proposeSurnames(faces), QStringList({"O’Dale", "Elm"}));
        QCOMPARE(faces[2].aliases, QStringList{"O’Dale"});
    }

    void aClassListFindsItsPhotosByNumberOrByLastNameFirst()
    {
        Importing importing({{"a.csv", "Student ID,Nom,Prénom\n50121,Birch,Ada\n50122,Cedar,Bo\n"},
                             {"50121.png", pictureOf(Qt::red)},
                             {"Cedar_Bo.png", pictureOf(Qt::blue)}});
        QCOMPARE(itemsOf(must(importing.run())), "Ada Birch*|Bo Cedar*");
    }

    // It is stored with black at its left, and 200, 100, 60 in Display P3 beside that.
    void heicIsTurnedUprightIntoSrgbAndStripped()
    {
        const QByteArray heic =
            readFile(PARLOUR_SOURCE_DIR "/tests/fuzz/inputs/heic/sideways.heic");
        const QByteArray bytes = must(convertPicture(heic, 96)).bytes;
        const QImage upright = QImage::fromData(bytes, "jpeg");
        QCOMPARE(upright.size(), QSize(64, 96));
        QVERIFY(upright.pixelColor(32, 10).lightness() < 10);
        const QColor seen = upright.pixelColor(32, 80);
        const QColor wanted = QColorSpace(QColorSpace::DisplayP3)
                                  .transformationToColorSpace(QColorSpace::SRgb)
                                  .map(QColor(200, 100, 60));
        QVERIFY2(std::abs(seen.red() - wanted.red()) < 5
                     && std::abs(seen.blue() - wanted.blue()) < 5,
                 qPrintable(seen.name()));
        QVERIFY(heic.contains("51.5N") && !bytes.contains("51.5N") && !bytes.contains("Exif"));
    }

    void folderAndZipGiveTheSameDeckAndLitterIsIgnored()
    {
        const Files files{
            {"10_ten.webp", pictureOf(Qt::red, "webp")},
            {"2_two.JPG", pictureOf(Qt::green, "jpeg")},
            {"more/owl.png", pictureOf(Qt::blue)},
            {"dot.gif", QByteArray::fromBase64("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")},
            {"square.svg", svg("<rect width='9' height='9' fill='blue'/>")},
            {"more/owl.wav", soundOf(SF_FORMAT_WAV | SF_FORMAT_PCM_16)},
            {".DS_Store", "x"},
            {"._2_two.JPG", "x"},
            {"__MACOSX/more/owl.png", "x"},
            {"more/Thumbs.db", "x"}};
        Importing importing(files);
        const Pack pack = must(importing.run());
        QCOMPARE(cardsOf(pack), QStringList({"2 Two*", "10 Ten*", "Dot*", "Owl*", "Square*"}));
        QCOMPARE(pack.title, "Our Things");
        QCOMPARE(importing.notes(), "more/owl.wav It plays when the pair “Owl” is found.\n");
        QCOMPARE(importing.picture(pack.cards[4].side.image).pixelColor(500, 500),
                 QColor(Qt::blue));

        writeZip(importing.path("our_things.zip"), files);
        Pack zipped = must(importing.run("our_things.zip"));
        QVERIFY(std::exchange(zipped.id, pack.id) != pack.id);
        QCOMPARE(writePack(zipped), writePack(pack));
        QCOMPARE(must(importing.run("our_things.zip", {.choices = {.kind = PackKind::Faces}}))
                     .faces.size(),
                 5);
    }

    void whatCannotBeReadIsNamedWithAdvice()
    {
        const QByteArray jpeg = pictureOf(Qt::red, "jpeg", {200, 200});
        Importing importing({{"good.png", pictureOf(Qt::red)},
                             {"phone.HEIC", "....ftypheic"},
                             {"renamed.jpg", "....ftypmif1"},
                             {"scan.tiff", "II*"},
                             {"half.jpg", jpeg.chopped(100)},
                             {"thumbnail.jpg",
                              jpeg.chopped(100).insert(2, QByteArray::fromHex("ffe10006ffdaffd9"))},
                             {"empty.png", ""},
                             {"notes.docx", "x"},
                             {"list.xls", "x"}});
        QCOMPARE(cardsOf(must(importing.run())), QStringList{"Good*"});
        for (const QString &note : QStringList{
                 "phone.HEIC The picture cannot be read", "renamed.jpg The picture cannot be read",
                 "scan.tiff Its format is TIFF", "half.jpg The picture is cut short",
                 "thumbnail.jpg The picture is cut short", "empty.png The file is empty",
                 "notes.docx ", "Save it as .xlsx"})
            VERIFY_CONTAINS(importing.notes(), note);

        VERIFY_CONTAINS(errorOf(importing.run("phone.HEIC")), "nothing in it");
        VERIFY_CONTAINS(importing.notes(), "cannot be read");
    }

    void photoIsTurnedUprightScaledDownAndStripped()
    {
        QImage sideways(3000, 2000, QImage::Format_RGB32);
        sideways.fill(Qt::white);
        for (int y = 0; y < 2000; ++y)
            std::fill_n(reinterpret_cast<QRgb *>(sideways.scanLine(y)), 1000, qRgb(0, 0, 0));
        sideways.setText("Comment", "51.5N 0.1W");
        QBuffer jpeg;
        sideways.save(&jpeg, "jpeg");

        // Orientation 6: the left edge is the top.
        const QByteArray exif =
            QByteArray::fromHex(
                "457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000")
            + "GPS 51.5N";
        const QByteArray photo =
            jpeg.buffer().insert(2, QByteArray::fromHex("ffe100") + char(exif.size() + 2) + exif);

        for (const bool keepClean : {false, true}) {
            const QByteArray bytes = must(convertPicture(photo, 900, keepClean)).bytes;
            const QImage upright = QImage::fromData(bytes);
            QCOMPARE(upright.size(), QSize(600, 900));
            QVERIFY(upright.pixelColor(300, 100).lightness() < 20
                    && upright.pixelColor(300, 800).lightness() > 235);
            QVERIFY(!bytes.contains("51.5N") && !bytes.contains("Exif"));
            QCOMPARE(must(convertPicture(bytes, 900, true)).bytes, bytes);
        }
        QVERIFY(!must(convertPicture(photo, 4000, true)).bytes.contains("51.5N"));
        QVERIFY(
            !must(convertPicture(pictureOf(Qt::red) + "51.5N", 900, true)).bytes.contains("51.5N"));
    }

    void colourProfileIsApplied_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("jpeg") << QByteArray("jpeg");
        QTest::newRow("png") << QByteArray("png");
    }

    void colourProfileIsApplied()
    {
        QFETCH(QByteArray, format);
        QImage wide(400, 400, QImage::Format_RGB32);
        wide.fill(QColor(100, 160, 100));
        wide.setColorSpace(QColorSpace::AdobeRgb);
        QBuffer file;
        wide.save(&file, format.constData(), 100);

        const QImage shown = QImage::fromData(must(convertPicture(file.data(), 100)).bytes);
        QVERIFY(!shown.colorSpace().isValid());
        QVERIFY2(std::abs(shown.pixelColor(50, 50).red() - 57) <= 8,
                 qPrintable(shown.pixelColor(50, 50).name()));
    }

    void transparencyIsKept()
    {
        const QImage drawn =
            QImage::fromData(must(convertPicture(svg("<circle cx='4' cy='4' r='2'/>"), 90)).bytes);
        QCOMPARE(drawn.pixelColor(1, 1).alpha(), 0);
        QCOMPARE(drawn.pixelColor(40, 40), QColor(Qt::black));
    }

    void hugeDimensionsAreRefusedByTheHeader()
    {
        QByteArray jpeg = pictureOf(Qt::red, "jpeg");
        jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("ea60ea60"));
        VERIFY_CONTAINS(errorOf(convertPicture(jpeg, 1024)),
                        "60000 × 60000. It can have up to 150 megapixels");
    }

    void svgReachesNothingOutsideItself_data()
    {
        QTest::addColumn<QByteArray>("body");

        QTest::newRow("image") << QByteArray("<image width='9' height='9' xlink:href='SECRET'/>");
        QTest::newRow("image in a group")
            << QByteArray("<g><a><image width='9' height='9' href='file://SECRET'/></a></g>");
        QTest::newRow("image with a prefix")
            << QByteArray("<s:image xmlns:s='http://www.w3.org/2000/svg' width='9' height='9' "
                          "xlink:href='SECRET'/>");
        QTest::newRow("use") << QByteArray("<use xlink:href='SECRET#a'/>");
        QTest::newRow("style sheet") << QByteArray(
            "<?xml-stylesheet type='text/css' href='SHEET'?><rect width='9' height='9'/>");
        QTest::newRow("import") << QByteArray(
            "<style>@import url(SHEET);</style><rect width='9' height='9'/>");
    }

    void svgReachesNothingOutsideItself()
    {
        QFETCH(QByteArray, body);
        const Importing outside(
            {{"secret.png", pictureOf(Qt::red)}, {"sheet.css", "rect { fill: red }"}});
        body.replace("SECRET", outside.path("secret.png").toUtf8())
            .replace("SHEET", outside.path("sheet.css").toUtf8());
        QCOMPARE(
            QImage::fromData(must(convertPicture(svg(body), 90)).bytes).pixelColor(45, 45).red(),
            0);
    }

    void svgThatNeverEndsIsRefused()
    {
        QByteArray doubling = "<rect id='g0' width='1' height='1'/>";
        for (int level = 1; level < 30; ++level)
            doubling += QString("<g id='g%1'><use href='#g%2'/><use href='#g%2'/></g>")
                            .arg(level)
                            .arg(level - 1)
                            .toUtf8();

        VERIFY_CONTAINS(errorOf(convertPicture(svg(doubling), 90)), "too many shapes");
        VERIFY_CONTAINS(errorOf(convertPicture(svg("<g id='a'><use xlink:href='#a'/></g>"), 90)),
                        "refers to itself");
        VERIFY_CONTAINS(errorOf(convertPicture(svg(QByteArray("<g>").repeated(5000)), 90)),
                        "nested too deeply");
        VERIFY_CONTAINS(must(convertPicture(svg("<image href='self.png'/>"), 90)).losses.value(0),
                        "left out: image");
    }

    void everySoundBecomesPlainWav_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");

        QTest::newRow("WAV of floats") << (SF_FORMAT_WAV | SF_FORMAT_FLOAT) << 96000 << 6;
        QTest::newRow("AIFF") << (SF_FORMAT_AIFF | SF_FORMAT_PCM_24) << 22050 << 2;
        QTest::newRow("MP3") << (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III) << 44100 << 2;
        QTest::newRow("Ogg Vorbis") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS) << 44100 << 1;
        QTest::newRow("Ogg Opus") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 48000 << 1;
    }

    void everySoundBecomesPlainWav()
    {
        QFETCH(int, format);
        QFETCH(int, rate);
        QFETCH(int, channels);
        const QByteArray wav = must(convertSound(soundOf(format, rate, channels, 0.5))).bytes;
        const auto number = [&]<typename T>(qsizetype at, T) {
            return qFromLittleEndian<T>(wav.constData() + at);
        };

        QVERIFY(isWav(wav));
        QCOMPARE(number(20, qint16()), 1);
        QCOMPARE(number(22, qint16()), channels == 2 ? 2 : 1);
        QCOMPARE(number(24, qint32()), std::min(rate, 48000));
        const double seconds = double(number(40, qint32())) / number(28, qint32());
        QVERIFY2(std::abs(seconds - 0.75) < 0.08, qPrintable(QString::number(seconds)));

        double level = 0;
        for (qsizetype at = 0; at < 2000; ++at)
            level += std::abs(number(12044 + 2 * at, qint16())) / 2000.0 / 32768;
        QVERIFY2(std::abs(level - 0.5) < 0.06, qPrintable(QString::number(level)));
        QCOMPARE(must(convertSound(wav)).bytes, wav);
    }

    void longSoundIsCutAndOthersAreRefused()
    {
        VERIFY_CONTAINS(must(convertSound(soundOf(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 2000, 1, 310)))
                            .losses.value(0),
                        "first 5 minutes");
        VERIFY_CONTAINS(errorOf(convertSound("....ftypM4A ")), "Export it as MP3");
        VERIFY_CONTAINS(errorOf(convertSound("RIFF....WAVE")), "not a sound");
    }

    void zipCannotReachOutsideItself()
    {
        const QByteArray picture = pictureOf(Qt::red);
        Importing importing;
        writeZip(importing.path("a.zip"),
                 {{"good.png", picture},
                  {"../up.png", picture},
                  {"/root.png", picture},
                  {"a\\..\\..\\up.png", picture},
                  {"link.png", "/etc/passwd"}},
                 {"link.png"});
        QCOMPARE(cardsOf(must(importing.run("a.zip"))), QStringList{"Good*"});
        QCOMPARE(importing.notes().count("leads out of the zip"), 3);
        VERIFY_CONTAINS(importing.notes(), "link.png It is a link");
        QCOMPARE(QDir(importing.scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"made", "our_things"}));
    }

    void zipThatLiesAboutItsSizeIsRefused()
    {
        Importing importing;
        writeZip(importing.path("a.zip"), {{"zeros.png", QByteArray(1000000, 0)}});
        const QByteArray honest = readFile(importing.path("a.zip"));
        const auto claiming = [&](quint32 size) {
            QByteArray zip = honest;
            qToLittleEndian(size, zip.data() + zip.indexOf("PK\1\2") + 24);
            writeFile(importing.path("a.zip"), zip);
            const QString error = errorOf(importing.run("a.zip"));
            return error + importing.notes();
        };
        VERIFY_CONTAINS(claiming(4'000'000'000), "zip bomb");
        VERIFY_CONTAINS(claiming(1000), "damaged in the zip");

        writeFile(importing.path("a.zip"), honest.chopped(30));
        VERIFY_CONTAINS(errorOf(importing.run("a.zip")), "not copied whole");
    }

    void linksOutOfTheFolderAreNotFollowed()
    {
        Importing importing(
            {{"own.png", pictureOf(Qt::red)}, {"../secret/photo.png", pictureOf(Qt::blue)}});
        QVERIFY(QFile::link(importing.path("../secret/photo.png"), importing.path("file.png")));
        QVERIFY(QFile::link(importing.path("../secret"), importing.path("folder")));
        QCOMPARE(cardsOf(must(importing.run())), QStringList{"Own*"});
        QCOMPARE(importing.notes().count("It is a link"), 2);
    }

    void progressCountsUpAndCanCancel()
    {
        Files files;
        for (int number = 0; number < 40; ++number)
            files.append({QString("%1.png").arg(number), pictureOf(QColor(number, 0, 0))});
        Importing importing(files);

        QList<int> told;
        const auto progress = [&](int done, int total) {
            told.append(total == 40 ? done : -1);
            return done < 3;
        };
        VERIFY_CONTAINS(errorOf(importing.run({}, {.progress = progress})), "cancelled");
        QCOMPARE(told.first(3), QList<int>({1, 2, 3}));
        QVERIFY(told.size() < 10);
    }
};

PARLOUR_TEST(PhotosTest)
#include "tst_photos.moc"
