#include "ui/kiosk/visitormatch.h"

#include "net/host/names.h"
#include "ui/app/services.h"
#include "ui/kiosk/kiosk.h"
#include "ui/kiosk/kiosksettings.h"
#include "ui/kiosk/visitlog.h"
#include "ui/settings/preferences.h"

namespace parlour {

namespace {

constexpr char lastName[] = "kiosk/name";

} // namespace

void VisitorMatch::use(Services &services, Kiosk &kiosk, KioskSettings &settings, VisitLog &log,
                       Preferences &preferences)
{
    m_services = &services;
    m_kiosk = &kiosk;
    m_settings = &settings;
    m_log = &log;
    m_preferences = &preferences;
}

void VisitorMatch::componentComplete()
{
    if (!m_kiosk->active())
        return;
    connect(m_session, &Session::viewed, this, &VisitorMatch::follow);
    connect(m_session, &Session::reworded, this, &VisitorMatch::dealInNewLanguage,
            Qt::QueuedConnection);
    connect(m_kiosk, &Kiosk::visitEnding, this, [this] {
        settleUp(false);
        m_session->close();
    });
}

VisitorMatch::~VisitorMatch()
{
    blockSignals(true);
    settleUp(false);
}

void VisitorMatch::follow(bool fresh)
{
    if (m_kiosk->phase() != Kiosk::Visit)
        return;
    if (m_session->inRoom())
        m_kiosk->hearParty();

    const MatchView &view = m_session->view();
    if (fresh) {
        settleUp(false);
        m_sitting = {.played = {m_session->header().setup.game, m_preferences->language(),
                                m_session->packId()},
                     .began = m_services->clock.wallTime(),
                     .from = view.time,
                     .to = view.time,
                     .pack = m_session->header().pack,
                     .earlier = m_session->encounters().size()};
        const bool resumed = view.number > 0 && !m_session->inRoom();
        m_sitting->resumed = resumed;
        if (!resumed)
            m_services->usage.add(m_sitting->began, m_sitting->played, {.plays = 1});
    }
    if (!m_sitting)
        return;
    m_sitting->encounters = m_session->encounters();

    // A clock that runs out, or the pause at "Still there?", is no play of the visitor's.
    const bool attended = m_session->inRoom() || m_kiosk->idleTime() < std::chrono::seconds(30);
    if (attended && !view.paused)
        m_sitting->to = view.time;
    if (view.result) {
        settleUp(attended);
        offerScore();
    }
}

// A match keeps the words that it was dealt with. A visitor who cannot read them has nothing to
// lose yet.
void VisitorMatch::dealInNewLanguage()
{
    if (m_sitting && !m_sitting->resumed && !m_session->hasMoved() && !m_session->inRoom()
        && m_sitting->pack && !m_sitting->pack->translations.isEmpty())
        m_session->playAgain({});
}

void VisitorMatch::settleUp(bool completed)
{
    if (m_wantsName)
        store(m_suggestion);
    if (const std::optional<Sitting> sitting = std::exchange(m_sitting, {})) {
        m_services->usage.add(
            sitting->began, sitting->played,
            {.completions = completed ? 1 : 0, .time = sitting->to - sitting->from});
        m_log->noteShown(sitting->pack, sitting->encounters.mid(sitting->earlier));
    }
}

// Games for two score by adding up wins, which visitors who come and go cannot do.
void VisitorMatch::offerScore()
{
    const MatchHeader &header = m_session->header();
    const KioskSetup &setup = m_settings->setup();
    if (setup.names == BoardNames::NoScores || header.standing != Standing::Ranked
        || m_session->score() <= 0 || m_session->inRoom()
        || usualRanking(*findGame(header.setup.game)) == Ranking::Total)
        return;

    const QDateTime now = m_services->clock.wallTime();
    const int time = m_session->time();
    m_score = {newId(),
               header.board,
               {},
               m_session->score(),
               time < 0 ? std::nullopt : std::optional(Millis(time)),
               now.toMSecsSinceEpoch()};
    m_score.nameExpires = now.date().addDays(setup.nameDays).startOfDay().toMSecsSinceEpoch();

    m_services->venueScores.placeFor(m_score, startOf(Period::Today, now, {}))
        .then(this, [this](int place) {
            m_place = place;
            m_wantsName = place <= ScoreRepository::places;
            m_suggestion = m_preferences->recall(lastName, host::generatedName()).toString();
            emit changed();
        });
}

QString VisitorMatch::keepAs(const QString &name)
{
    const bool mayBeLong = m_settings->setup().names == BoardNames::Full || name == m_suggestion;
    const Expected<QString> checked =
        mayBeLong ? host::checkedPublicName(name) : host::checkedInitials(name);
    if (!checked)
        return checked.error().message;

    if (m_wantsName) {
        m_preferences->remember(lastName, *checked);
        store(*checked);
    }
    return {};
}

void VisitorMatch::suggestAnother()
{
    for (const QString before = m_suggestion; m_suggestion == before;)
        m_suggestion = host::generatedName();
    emit changed();
}

void VisitorMatch::decline()
{
    m_wantsName = false;
    emit changed();
}

void VisitorMatch::store(const QString &name)
{
    m_score.name = name;
    m_services->venueScores.add(m_score);
    decline();
}

} // namespace parlour
