#include "net/host/rooms/dealing.h"

#include "net/host/rooms/creation.h"
#include "net/host/rooms/packaccess.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

Refusal tooFew()
{
    return {"no-players", Tr::tr("Wait until someone has joined.")};
}

Refusal packGone()
{
    return {"no-pack",
            Tr::tr("The pack for this game is no longer on offer. Choose another game.")};
}

} // namespace

Dealing::Dealing(Roster &roster, Seating &seating, Teams &teams, RoomMatch &match,
                 HostServices &host, Dealer &dealer, Clock &clock)
    : m_roster(roster)
    , m_seating(seating)
    , m_teams(teams)
    , m_match(match)
    , m_host(host)
    , m_dealer(dealer)
    , m_clock(clock)
{}

void Dealing::start(const Answer &answer)
{
    // Among strangers, nobody is made to play a ranked match that they have not asked for.
    const auto unwilling = [this](const Member &member) {
        return member.seat && !member.ready && member.id != m_roster.owner;
    };
    if (m_match.isPlaying()) {
        answer(Refusal{"in-play", Tr::tr("Wait until this game is over.")});
    } else if (!m_seating.couldMakeMatch()) {
        answer(tooFew());
    } else if (m_roster.isPublic && !m_roster.isDropIn()
               && std::ranges::any_of(m_roster.members, unwilling)) {
        answer(Refusal{"not-ready", Tr::tr("This game starts when its players are ready.")});
    } else {
        m_seating.seatThoseWhoAreHere();
        m_starts.append(answer);
        emit changed();
    }
}

void Dealing::cancel()
{
    m_problem.reset();
    answerAll(Refusal{"stale", Tr::tr("The game has been changed.")});
}

void Dealing::answerAll(const Objection &objection)
{
    for (const Answer &answer : std::exchange(m_starts, {}))
        answer(objection);
}

// The last match is stored whole before the next takes its place.
bool Dealing::isDue() const
{
    return !m_match.isPlaying() && !m_match.hasChanges()
        && (m_starts.isEmpty() ? m_seating.everyoneIsReady(m_clock.now()) : m_seating.hasEnough());
}

void Dealing::dealIfDue()
{
    if (!m_starts.isEmpty() && !m_seating.hasEnough())
        answerAll(tooFew());
    if (m_underWay || !isDue())
        return;

    m_underWay = true;
    bool checking = false;
    for (const Member &member : std::as_const(m_roster.members)) {
        if (!member.seat || member.signInHash.isEmpty())
            continue;
        checking = true;
        m_host.accounts.byToken(member.signInHash, m_clock.wallTime())
            .then(this, [this, id = member.id](const std::optional<Account> &account) {
                if (!account && m_roster.find(id))
                    emit signInEnded(id);
            });
    }

    // The database answers in order, so this comes after the checks.
    if (checking)
        m_host.database.opening().then(this, [this](const Opening &) { deal(); });
    else
        deal();
}

QStringList Dealing::seen() const
{
    const QStringList latest =
        m_match.exists() ? seenAfter(m_match.header(), m_match.match()) : QStringList();
    return latest.isEmpty() ? m_seenBefore : latest;
}

Expected<Proposal> Dealing::proposalWith(const QList<Contestant> &contestants) const
{
    Expected<Proposal> proposal = proposalFor(m_roster.choice);
    if (!proposal)
        return proposal;

    QList<SeatSetup> botsBefore;
    proposal->rematch = m_roster.matchesPlayed;
    proposal->seen = seen();
    if (m_match.exists() && proposal->rematch > 0) {
        const Proposal sequel = again(m_match.header(), m_match.match().view({}));
        proposal->options = sequel.options;
        botsBefore = sequel.seats;
        botsBefore.removeIf([](const SeatSetup &seat) { return seat.bot.isEmpty(); });
    }

    proposal->seats.clear();
    for (const Contestant &contestant : contestants) {
        if (const Member *member = m_roster.find(contestant.member)) {
            proposal->seats.append({{}, member->wins});
            proposal->players.append({member->profileId, member->name, member->avatar, member->id});
        } else {
            proposal->seats.append(
                {contestant.bot, botsBefore.isEmpty() ? 0 : botsBefore.takeFirst().wins});
            proposal->players.append(Player());
        }
    }
    return proposal;
}

// The room may move on while the pack is fetched. It is then dealt for again.
void Dealing::deal()
{
    const QList<Contestant> contestants = m_seating.lineUp();
    const protocol::GameChoice choice = m_roster.choice;
    const auto isOutdated = [=, this] {
        if (isDue() && m_seating.lineUp() == contestants
            && json::write(m_roster.choice) == json::write(choice))
            return false;
        m_underWay = false;
        emit changed();
        return true;
    };
    const auto dealt = [=, this](const Expected<MatchHeader> &header) {
        if (isOutdated())
            return;
        if (header)
            begin(*header, contestants);
        else
            explain(choice, header.error());
    };

    // The operator may have taken the pack from this room since it was chosen.
    const auto dealIfAllowed = [=, this](const PackReach &reach) {
        if (isOutdated())
            return;
        if (!withPackAllowed(choice, reach, m_roster, m_host))
            finish(packGone());
        else if (const Expected<Proposal> proposal = proposalWith(contestants))
            m_dealer.deal(*proposal, this, dealt);
        else
            dealt(proposal.error());
    };
    if (choice.pack.isEmpty())
        dealIfAllowed({.way = PackReach::Way::Public});
    else
        m_host.reach(choice.pack, m_roster.packKeys).then(this, dealIfAllowed, dealt);
}

void Dealing::begin(MatchHeader header, const QList<Contestant> &contestants)
{
    // A deal that everyone gets is no secret, and so proves nothing.
    if (boardOf(header).firstTryOnly)
        header.standing = Standing::Practice;

    // Its clock can be stopped.
    if (m_roster.alone)
        header.standing = std::max(header.standing, Standing::Custom);

    QList<int> players;
    for (const Contestant &contestant : contestants)
        players.append(contestant.member);
    // Names and teams may have changed while the pack was fetched.
    m_teams.complete(players);
    for (Seat seat = 0; seat < players.size(); ++seat) {
        if (const Member *member = m_roster.find(players[seat])) {
            header.players[seat].name = member->name;
            header.setup.seats[seat].team = m_roster.teamCount() > 0 ? member->team : std::nullopt;
        }
    }
    m_seenBefore = seen();
    m_match.begin(header, players);
    finish(std::nullopt);
}

void Dealing::explain(const protocol::GameChoice &choice, const Error &error)
{
    const Refusal asItIs{"bad-choice", error.message};
    const GameKind *kind = findGame(choice.game);
    if (!kind || !kind->hasPacks()) {
        finish(asItIs);
        return;
    }

    m_host.packs.current(kind->packFor(choice.options, choice.pack))
        .then(
            this, [=, this](const PackPointer &pack) { finish(pack ? asItIs : packGone()); },
            [=, this](const Error &) { finish(asItIs); });
}

void Dealing::finish(const Objection &problem)
{
    m_underWay = false;
    m_problem = problem;
    for (Member &member : m_roster.members)
        member.ready = false;
    answerAll(problem);
    emit changed();
}

void Dealing::notePackGone()
{
    m_problem = packGone();
}

void Dealing::test(const protocol::GameChoice &choice, const Tested &tested)
{
    const auto tryDeal = [=, this](const PackReach &reach) {
        const Expected<protocol::GameChoice> allowed =
            withPackAllowed(choice, reach, m_roster, m_host);
        const Expected<Proposal> proposal = allowed ? proposalFor(*allowed) : allowed.error();
        if (!proposal) {
            tested(proposal.error());
            return;
        }
        rememberKey(reach, m_roster);
        m_dealer.deal(*proposal, this, [=](const Expected<MatchHeader> &trial) {
            tested(trial ? Expected(titled(*allowed, trial->pack)) : trial.error());
        });
    };
    m_host.reach(choice.pack, m_roster.packKeys).then(this, tryDeal, tested);
}

} // namespace parlour::host
