#include "net/rig.h"

#include "net/openapi.h"
#include "storage/serverdata.h"
#include "storage/sharing.h"

#include <QBuffer>
#include <QImage>
#include <QThreadPool>

using namespace std::chrono_literals;

namespace parlour::test {

PackBundle paintedFaces()
{
    PackBundle bundle{facesOf(12)};
    bundle.pack.id = "faces";
    bundle.pack.media.clear();
    int shade = 0;
    for (Face &face : bundle.pack.faces) {
        face.crop = {0.25, 0.5, 0.5, 0.5};
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.setText("Title", face.name);
        for (int pixel = 0; pixel < 20 * 20; ++pixel)
            picture.setPixel(10 + pixel % 20, 20 + pixel / 20, qRgb(0, 0, shade));
        shade += 20;

        QBuffer png;
        picture.save(&png, "png");
        bundle.addMedia(face.image, png.data());
    }
    bundle.pack.cover = bundle.pack.faces.first().image;
    return bundle;
}

Rig::Rig(host::HostOptions hostOptions, const QString &sharedLocation)
    : location(sharedLocation.isEmpty() ? newLocation(folder) : sharedLocation)
    , options(std::move(hostOptions))
    , database(serverData(location))
{
    SharingRepository packs(database);
    for (const PackBundle &bundle :
         {deckOf(12, "deck"), paintedFaces(), PackBundle{exampleCampaign()}})
        must(packs.add(bundle, Sharing{Audience::Public}).wait());
    restart();
}

HttpReply Rig::call(const QByteArray &method, const QString &target, const QString &body,
                    const QString &token, const QByteArrayList &headers) const
{
    QByteArrayList all = headers;
    if (!token.isEmpty())
        all.append("Authorization: Bearer " + token.toLatin1());
    const QByteArray bytes = body.startsWith("{'") ? json::compact(object(body)) : body.toUtf8();

    HttpReply reply = httpCall(port, method, target, bytes, all);
    const QString mismatch =
        openApiMismatch(method, target, reply.status, reply.headers["content-type"], reply.body);
    if (!mismatch.isEmpty())
        QTest::qFail(qPrintable(QString::fromLatin1(method) + ' ' + target + ": " + mismatch),
                     __FILE__, __LINE__);
    return reply;
}

QString Rig::account(const QString &name) const
{
    const QString body = QString("credentials[name]=%1&credentials[email]=%1@example.org&"
                                 "credentials[password]=%1's+secret")
                             .arg(name);
    call("POST", "/sign-up", body);
    return call("POST", "/sign-in", body).at("user.token").toString();
}

QString Rig::room(const QString &fields) const
{
    const HttpReply reply = call("POST", "/rooms", "{'room': {" + fields + "}}");
    if (reply.status != 201)
        qFatal("%s", reply.body.constData());
    return reply.at("room.code").toString();
}

Guest Rig::join(const QString &code, const QString &name, const QString &more) const
{
    return {port, code, "'name': '" + name + '\'' + (more.isEmpty() ? QString() : ", " + more)};
}

void Rig::pass(Millis duration)
{
    for (Millis left = duration; left > 0ms; left -= 10s) {
        clock.advance(std::min<Millis>(left, 10s));
        for (int turn = 0; turn < 3; ++turn) {
            QThreadPool::globalInstance()->waitForDone();
            must(database.opening().wait());
            QCoreApplication::processEvents();
        }
    }
}

void Rig::restart(Millis downtime)
{
    server.reset();
    clock.advance(downtime);
    server = std::make_unique<host::Host>(database, clock, options);
    port = must(server->listen(QHostAddress::LocalHost, port));
}

QVariant Rig::query(const QString &statement)
{
    return must(database.run([&](Sql &sql) { return sql.value(statement); }).wait());
}

} // namespace parlour::test
