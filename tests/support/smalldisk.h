// The disk that tests/with-small-disk provides.
#pragma once

#include <QDir>
#include <QTemporaryFile>

namespace parlour::test {

/// Empty if there is none.
inline QString smallDisk()
{
    return qEnvironmentVariable("PARLOUR_TEST_DISK");
}

/// Takes all the free space on it, for as long as it lives.
class Ballast
{
public:
    Ballast()
        : m_file(QDir(smallDisk()).filePath("ballast"))
    {
        if (smallDisk().isEmpty() || !m_file.open())
            qFatal("There is no small disk to fill.");
        const QByteArray page(4096, 'x');
        while (m_file.write(page) == page.size() && m_file.flush()) {}
    }

private:
    QTemporaryFile m_file;
};

} // namespace parlour::test
