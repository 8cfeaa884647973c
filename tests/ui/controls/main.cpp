// Runs the Qt Quick Test cases in this folder, in an engine that is set up as the app's.
#include "support/suite.h"
#include "ui/app/engine.h"

#include <QTemporaryDir>
#include <QtQuickTest/quicktest.h>

class Harness : public QObject
{
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine *engine)
    {
        if (!m_services)
            m_services.emplace(parlour::Launch{m_folder.path()}, m_clock);
        parlour::prepareEngine(*engine, *m_services);
    }

    void cleanupTestCase() { m_services.reset(); }

private:
    QTemporaryDir m_folder;
    parlour::ManualClock m_clock;
    std::optional<parlour::Services> m_services;
};

int main(int argc, char **argv)
{
    parlour::test::useNoDisplay();
    Harness harness;
    return quick_test_main_with_setup(argc, argv, "controls", nullptr, &harness);
}

#include "main.moc"
