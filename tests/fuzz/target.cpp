// A libFuzzer target for the reader that PARLOUR_READER names.
#include "fuzz/files.h"
#include "fuzz/wire.h"

#include <QGuiApplication>

// Drawing an SVG's text and reading HTML's entities need an application.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto *const application = new QGuiApplication(*argc, *argv);
    return application ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace parlour::test;
    const QString reader(PARLOUR_READER);
    const auto feed = wireReaders.contains(reader) ? feedWireReader : feedFileReader;
    feed(reader, QByteArray(data, qsizetype(size)));
    return 0;
}
