// Tic-tac-toe in the shape that browser clients of the classic API expect. One user plays both
// sides, with any two marks, and Parlour's own rules referee it.
#include "games/tictactoe/view.h"
#include "net/host/api/routes.h"
#include "packs/tr.h"
#include "tables/dealer.h"

namespace parlour::host {

namespace {

Match replayed(const ClassicGame &game)
{
    Expected<Match> match = Match::replay(game.match.header.setup, nullptr, game.match.log);
    if (!match)
        reject(503, "damaged", match.error().message);
    return std::move(*match);
}

QStringList marksOf(const ClassicGame &game)
{
    QStringList marks;
    for (const char32_t mark : game.marks.value_or("xo").toUcs4())
        marks.append(QString::fromUcs4(&mark, 1));
    return marks;
}

QJsonValue playerIn(const Call &call, const ClassicGame &game, Seat seat)
{
    const Player &player = game.match.header.players[seat];
    const bool own = player.profileId == call.account->profile.id;
    if (!own && game.marks)
        return {};

    const QString bot = game.match.header.setup.seats[seat].bot;
    const QString name = !bot.isEmpty()        ? bot + " bot"
                       : player.name.isEmpty() ? QString("A former player")
                                               : player.name;
    return QJsonObject{{"id", game.accountIds[seat]}, {"email", own ? call.account->email : name}};
}

QJsonObject classicShape(const Call &call, const ClassicGame &game)
{
    const Match match = replayed(game);
    const QStringList marks = marksOf(game);
    const QString owners = json::read<tictactoe::View>(match.game().view({}))->marks;

    QJsonArray cells;
    for (const QChar owner : owners)
        cells.append(owner == '.' ? QString() : marks.value(owner == 'x' ? 0 : 1));
    return {{"id", game.id},
            {"_id", QString::number(game.id)},
            {"cells", cells},
            {"over", game.abandoned || match.result()},
            {"player_x", playerIn(call, game, 0)},
            {"player_o", playerIn(call, game, 1)}};
}

http::Response gameResponse(int status, const Call &call, const ClassicGame &game)
{
    return http::jsonResponse(status, {{"game", classicShape(call, game)}});
}

ClassicGame ownGame(const Call &call)
{
    const qint64 id = numberIn(call.parameters[0]).value_or(0);
    const std::optional<ClassicGame> game =
        need(call.host.classicGames.find(call.account->profile.id, id));
    if (!game)
        reject(404, "no-match", Tr::tr("You have no game with that id."));
    return *game;
}

/// The first mark seen is the first seat's, and the second the other's.
Seat seatFor(ClassicGame &game, const QString &mark)
{
    const QList<uint> codes = mark.toUcs4();
    if (codes.size() != 1 || !QChar::isPrint(codes[0]) || QChar::isSpace(codes[0]))
        reject(400, "bad-mark", Tr::tr("game.cell.value must be one letter."));

    if (!marksOf(game).contains(mark))
        *game.marks += mark;
    if (marksOf(game).size() > 2)
        reject(400, "bad-mark", Tr::tr("This game has its two marks already."));
    return Seat(marksOf(game).indexOf(mark));
}

void placeMark(const Call &call, ClassicGame game, const QJsonObject &cell)
{
    const qint64 index = numberIn(cell["index"]).value_or(-1);
    if (index < 0 || index > 8)
        reject(400, "no-cell", Tr::tr("game.cell.index must be a number from 0 to 8."));
    if (game.abandoned)
        reject(400, "over", Tr::tr("The game is over."));

    Match match = replayed(game);
    const Seat seat = seatFor(game, cell["value"].toString());
    if (const auto refusal =
            match.play(seat, match.movesBy(seat), json::write(tictactoe::Move{int(index)}), {}))
        throw Rejection{400, *refusal};

    game.match.log = match.log();
    if (!need(call.host.classicGames.addMove(game, match.result(), call.when)))
        reject(400, "not-your-turn", Tr::tr("Another move got there first."));
}

http::Response createGame(Call &call)
{
    call.spend(call.host.newGames, call.account->profile.id);
    const Proposal proposal{
        .game = "tictactoe", .seats = {{}, {}}, .players = {{call.account->profile.id}, {}}};
    MatchHeader header = valid(headerFor(proposal, nullptr, "classic"));
    header.standing = Standing::Practice;
    return gameResponse(201, call, need(call.host.classicGames.create(header, call.when)));
}

http::Response listGames(Call &call)
{
    const std::optional<bool> over = booleanIn(call.query("over"));
    const std::optional<qint64> after =
        call.query("after").isEmpty() ? 0 : numberIn(call.query("after"));
    if ((!over && !call.query("over").isEmpty()) || !after)
        reject(400, "malformed", Tr::tr("over must be true or false, and after a game’s id."));

    const int limit = call.limit(500);
    QJsonArray games;
    for (const ClassicGame &game :
         need(call.host.classicGames.page(call.account->profile.id, over, *after, limit + 1)))
        games.append(classicShape(call, game));
    return Call::page("games", games, limit,
                      [](const QJsonObject &game) { return game["_id"].toString(); });
}

http::Response showGame(Call &call)
{
    return gameResponse(200, call, ownGame(call));
}

// With a cell, what the client says about `over` is ignored.
http::Response updateGame(Call &call)
{
    const ClassicGame game = ownGame(call);
    const QJsonObject change = call.body["game"].toObject();
    const std::optional<bool> over = booleanIn(change["over"]);
    const bool moves = !change["cell"].toObject().isEmpty();

    if (!game.marks)
        reject(400, "in-room", Tr::tr("This game is played in a room."));
    if (!moves && !over)
        reject(400, "malformed", Tr::tr("Send game.cell with an index and a value, or game.over."));

    if (moves)
        placeMark(call, game, change["cell"].toObject());
    else if (*over && !replayed(game).result())
        need(call.host.classicGames.abandon(game));
    return showGame(call);
}

} // namespace

QList<Route> classicRoutes()
{
    return {
        {"POST", "/games", Access::SignedIn, createGame},
        {"GET", "/games", Access::SignedIn, listGames},
        {"GET", "/games/{id}", Access::SignedIn, showGame},
        {"PATCH", "/games/{id}", Access::SignedIn, updateGame},
    };
}

} // namespace parlour::host
