#include "ui/play/gamemodel.h"

#include "tables/clock.h"

using namespace std::chrono_literals;

namespace parlour {

void GameModel::setSession(Session *session)
{
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    emit sessionChanged();
    if (!session)
        return;

    const auto update = [this](bool fresh) {
        show(m_session->view().game, fresh);
        if (fresh)
            emit began();
    };
    connect(session, &Session::viewed, this, update);
    connect(session, &Session::reworded, this, [this, update] {
        if (m_session && m_session->ready() && m_session->table())
            update(false);
    });
    connect(session, &Session::refused, this, &GameModel::refuse);
    connect(session, &Session::leaving, this, &GameModel::wrapUp);
    if (session->ready())
        update(true);
}

void GameModel::send(Seat seat, const QJsonObject &move)
{
    if (m_session && m_session->table())
        m_session->play(isOwn(seat) ? seat : m_session->ownSeats().value(0), move);
}

void GameModel::watch(const Stopwatch &stopwatch)
{
    const int number = ++m_watches;
    if (!m_session || !m_session->table())
        return;

    const Millis elapsed = stopwatch.read(m_session->table()->now());
    if (const int whole = int(elapsed / 1s); std::exchange(m_seconds, whole) != whole)
        emit secondsChanged();

    if (!stopwatch.runningSince || m_session->paused() || m_session->over()
        || m_session->replaying())
        return;
    m_session->clock().after(1s - elapsed % 1s, this, [this, stopwatch, number] {
        if (number == m_watches)
            watch(stopwatch);
    });
}

} // namespace parlour
