// Sets the staff's PIN, and lets those who know it into the staff area.
#pragma once

#include "ui/kiosk/pin.h"

#include <QObject>
#include <QThreadPool>

namespace parlour {

class Kiosk;
struct Services;

class StaffLock : public QObject
{
    Q_OBJECT

    Q_PROPERTY(bool hasPin READ hasPin NOTIFY changed)
    /// A PIN is being checked or stored.
    Q_PROPERTY(bool working READ working NOTIFY changed)
    /// The seconds until the next try.
    Q_PROPERTY(int wait READ wait NOTIFY changed)

public:
    StaffLock(Services &services, Kiosk &kiosk);

    bool hasPin() const { return !m_record.hash.isEmpty(); }
    bool working() const { return m_working; }
    int wait() const { return m_wait; }

    Q_INVOKABLE void tryPin(const QString &pin);
    /// Outside a kiosk, or in its staff area.
    Q_INVOKABLE void setPin(const QString &pin, const QString &again);

signals:
    void changed();
    void failed(const QString &message);
    void pinSet();
    void troubled(const QString &message);

private:
    template<typename T>
    void work(std::function<Expected<T>()> job, std::function<void(const T &)> onValue);
    void load();
    void setFailures(int failures);
    void countDown(int seconds);

    Services &m_services;
    Kiosk &m_kiosk;
    PinRecord m_record;
    bool m_working = false;
    int m_wait = 0;
    QThreadPool m_worker;
};

} // namespace parlour
