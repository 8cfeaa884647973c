#include "ui/kiosk/stafflock.h"

#include "net/host/secrets.h"
#include "ui/app/services.h"
#include "ui/kiosk/kiosk.h"

using namespace std::chrono_literals;

namespace parlour {

StaffLock::StaffLock(Services &services, Kiosk &kiosk)
    : m_services(services)
    , m_kiosk(kiosk)
{
    load();
}

// After a restart the whole delay is due again, so pulling the plug gains nothing.
void StaffLock::load()
{
    m_services.settings.get(PinRecord::setting).then(this, [this](const QJsonValue &stored) {
        const Expected<PinRecord> record = json::read<PinRecord>(stored.toObject());
        if (!record) {
            emit troubled(tr("The staff PIN cannot be read. Set a new one with --set-pin."));
            return;
        }
        m_record = *record;
        countDown(int(m_record.delay().count()));
    });
}

template<typename T>
void StaffLock::work(std::function<Expected<T>()> job, std::function<void(const T &)> onValue)
{
    const auto setWorking = [this](bool working) {
        m_working = working;
        emit changed();
    };
    const auto succeed = [=](const T &value) {
        setWorking(false);
        onValue(value);
    };
    const auto fail = [=, this](const Error &error) {
        setWorking(false);
        emit failed(error.message);
    };

    setWorking(true);
    const Promise<T> promise;
    m_worker.start([promise, job] { promise.keep(job()); });
    promise.reply().then(this, succeed, fail);
}

void StaffLock::tryPin(const QString &pin)
{
    if (!hasPin() || m_working || m_wait > 0)
        return;

    // It counts as wrong until it is known to be right.
    setFailures(m_record.failures + 1);
    work<bool>([pin, hash = m_record.hash] { return host::passwordFits(pin, hash); },
               [this](bool right) {
                   if (right) {
                       setFailures(0);
                       m_kiosk.admitStaff();
                   } else {
                       countDown(int(m_record.delay().count()));
                       emit failed(tr("That is not the PIN."));
                   }
               });
}

void StaffLock::setPin(const QString &pin, const QString &again)
{
    if (m_working || (m_kiosk.active() && m_kiosk.phase() != Kiosk::Staff))
        return;
    if (pin != again) {
        emit failed(tr("The two PINs differ. Start again."));
        return;
    }

    work<Done>([this, pin] { return storePin(m_services.settings, pin); },
               [this](Done) {
                   load();
                   emit pinSet();
               });
}

void StaffLock::setFailures(int failures)
{
    m_record.failures = failures;
    m_services.settings.set(PinRecord::setting, json::write(m_record));
}

void StaffLock::countDown(int seconds)
{
    const bool counting = std::exchange(m_wait, seconds) > 0;
    if (seconds > 0 && !counting)
        m_services.clock.after(1s, this,
                               [this] { countDown(std::max(0, std::exchange(m_wait, 0) - 1)); });
    emit changed();
}

} // namespace parlour
