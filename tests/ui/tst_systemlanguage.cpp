// Qt reads the locale once, so this has a process of its own.
#include "support/suite.h"
#include "ui/user.h"

using namespace parlour;
using namespace parlour::test;

class SystemLanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void firstOfTheSystemsLanguagesThatParlourHasIsUsed()
    {
        QCOMPARE(qgetenv("LANGUAGE"), "nl:fr");
        User().await("*ce menton*");
    }
};

PARLOUR_TEST(SystemLanguageTest)
#include "tst_systemlanguage.moc"
