#include "support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace parlour::test {

namespace {

QMap<QString, Maker> &suite()
{
    static QMap<QString, Maker> makers;
    return makers;
}

} // namespace

bool addToSuite(const char *sourceFile, Maker maker)
{
    suite().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName().section('_', 1), maker);
    return true;
}

int runSuite(int argc, char **argv)
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));

    if (!suite().contains(arguments.value(1))) {
        qWarning("Name one of these tests: %s", qPrintable(suite().keys().join(' ')));
        return 2;
    }
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const std::unique_ptr<QObject> test = suite()[arguments.takeAt(1)]();
    try {
        return QTest::qExec(test.get(), arguments);
    } catch (const std::exception &failure) {
        QTextStream(stdout) << failure.what() << '\n';
        return 1;
    }
}

void useNoDisplay()
{
    static const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
    qputenv("LANGUAGE", qEnvironmentVariable("PARLOUR_TEST_LANGUAGE", "en").toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
}

} // namespace parlour::test
