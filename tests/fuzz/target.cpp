// A libFuzzer target for the reader that PARLOUR_READER names.
#include "fuzz/files.h"
#include "fuzz/wire.h"

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace parlour::test;
    const QString reader(PARLOUR_READER);
    const auto feed = wireReaders.contains(reader) ? feedWireReader : feedFileReader;
    feed(reader, QByteArray(data, qsizetype(size)));
    return 0;
}
