// What the tests of a kiosk share.
#pragma once

#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/access/focus.h"
#include "ui/kiosk/kiosk.h"
#include "ui/kiosk/kiosksettings.h"
#include "ui/tour/kiosktour.h"
#include "ui/user.h"

namespace parlour::test {

/// Someone at a kiosk, who has only a finger.
class Visitor : public User
{
public:
    explicit Visitor(const QString &dataFolder = {}, QSize size = {1120, 700})
        : User({.input = Input::Touch, .size = size, .dataFolder = dataFolder, .kiosk = true})
    {
        waitUntil([this] { return kiosk().phase() != Kiosk::Starting; }, "the kiosk to start");
    }

    Kiosk &kiosk() { return stage().models.kiosk; }
    KioskSettings &settings() { return stage().models.kioskSettings; }

    QVariant query(const QString &statement)
    {
        return must(
            stage().services.database.run([=](Sql &sql) { return sql.value(statement); }).wait());
    }

    /// Whether any file in the data folder holds these bytes.
    bool diskHolds(const QByteArray &bytes)
    {
        sync();
        return !filesHolding(stage().services.launch.dataFolder, bytes).isEmpty();
    }

    /// Waits for the question, and leaves it unanswered.
    void walkAway()
    {
        while (kiosk().countdown() == 0)
            pass(std::chrono::seconds(1));
        pass(Kiosk::timeToAnswer);
        await("Touch to play");
    }
};

} // namespace parlour::test
