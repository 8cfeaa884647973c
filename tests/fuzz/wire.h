// What the fuzz targets for a host's readers do with their bytes. The test `net/limits` does the
// same with every kept input.
#pragma once

#include "games/catalogue.h"
#include "net/host/http/form.h"
#include "net/host/http/requestreader.h"
#include "net/protocol/messages.h"
#include "net/protocol/wire.h"
#include "support/fixtures.h"

namespace parlour::test {

/// The request, if the bytes hold a whole one when they come `step` at a time.
inline std::optional<host::http::Request> readInSteps(const QByteArray &bytes, qsizetype step)
{
    using State = host::http::RequestReader::State;
    const host::Limits limits;
    host::http::RequestReader reader(limits);
    qsizetype used = 0;
    qsizetype come = 0;
    while (reader.state() == State::Header || reader.state() == State::Body) {
        const State before = reader.state();
        const qsizetype taken = reader.feed(QByteArrayView(bytes).first(come).sliced(used));
        used += taken;
        if (taken == 0 && reader.state() == before) {
            if (come == bytes.size())
                return std::nullopt;
            come = std::min(bytes.size(), come + step);
        }
    }
    return reader.state() == State::Failed ? std::nullopt : std::optional(reader.request());
}

/// A request reads the same however the network cuts it up.
inline void feedHttp(const QByteArray &bytes)
{
    const auto whole = readInSteps(bytes, bytes.size());
    const auto cut = readInSteps(bytes, 7);
    if (whole && cut
        && std::tie(whole->method, whole->path, whole->query, whole->headers, whole->body)
               != std::tie(cut->method, cut->path, cut->query, cut->headers, cut->body))
        qFatal("The request reads differently in pieces.");
}

inline PackPointer fuzzPackFor(const QString &game)
{
    static const QHash<QString, PackPointer> packs{{"memory", share(deckOf(8).pack)},
                                                   {"chin", share(facesOf(12))},
                                                   {"quest", share(exampleCampaign())}};
    return packs.value(game);
}

/// Each line is a frame. A "choose" deals a match, in which the moves are then played. Whatever
/// the rules accept must replay to the same view.
inline void feedRoom(const QByteArray &bytes)
{
    std::optional<Match> match;
    Millis now{0};
    for (const QByteArray &frame : bytes.split('\n')) {
        const Expected<QJsonObject> object = protocol::parseShallow(frame);
        const auto request = object ? json::read<protocol::Request>(*object) : object.error();
        if (!request)
            continue;
        if (const auto &choice = request->choice) {
            Setup setup{.game = choice->game, .options = choice->options, .seed = "fuzz"};
            setup.seats.resize(choice->seats.size());
            if (Expected<Match> dealt = Match::start(setup, fuzzPackFor(setup.game)))
                match.emplace(std::move(*dealt));
        } else if (match) {
            now += std::chrono::seconds(2);
            while (match->tick(now)) {}
            const Seat seat = request->seat.value_or(0);
            match->play(seat, request->sequence.value_or(match->movesBy(seat)), request->move, now);
        }
    }
    if (!match)
        return;
    const Setup &setup = match->setup();
    const Expected<Match> again = Match::replay(setup, fuzzPackFor(setup.game), match->log());
    if (!again || again->view(0).game != match->view(0).game)
        qFatal("The match does not replay as it was played.");
}

inline const QStringList wireReaders{"http", "form", "room"};

inline void feedWireReader(const QString &reader, const QByteArray &bytes)
{
    if (reader == "http")
        feedHttp(bytes);
    else if (reader == "form")
        json::compact(host::http::readForm(bytes).valueOr({}));
    else
        feedRoom(bytes);
}

} // namespace parlour::test
