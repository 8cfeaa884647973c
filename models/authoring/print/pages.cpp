#include "authoring/print/pages.h"

#include "packs/tr.h"

#include <QLocale>

namespace parlour {

namespace {

constexpr int dotsPerInch = 254;
constexpr int wrapsAnywhere = Qt::TextWordWrap | Qt::TextWrapAnywhere;

/// At words, unless one is longer than the line.
int wrappingFor(QPainter &painter, const QString &text, double width)
{
    const QRectF needed = painter.boundingRect(QRectF(0, 0, width, 1), Qt::TextWordWrap, text);
    return needed.width() > width ? wrapsAnywhere : int(Qt::TextWordWrap);
}

} // namespace

Pages::Pages(const PackBundle &bundle, const PrintRequest &request)
    : m_bundle(bundle)
    , m_request(request)
{
    const QPageSize size(request.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(bundle.pack.title);
    m_writer.setCreator("Parlour");
    m_writer.setResolution(dotsPerInch);
    m_writer.setPageLayout({size, QPageLayout::Portrait, {}});
    m_paper = size.rectPixels(dotsPerInch);
    m_painter.begin(&m_writer);
}

void Pages::turn()
{
    if (std::exchange(m_begun, true))
        m_writer.newPage();
    m_used = 0;
}

QRectF Pages::take(double height)
{
    if (m_used > 0 && m_used + height > body().height())
        turn();
    m_used += height;
    return {body().left(), body().top() + m_used - height, body().width(), height};
}

void Pages::head(const QString &title, const QString &aside)
{
    turn();
    write(take(heightOf(title, body().width(), 20, true) + 20), title, 20, true);
    write(take(heightOf(aside, body().width(), 11) + 50), aside, 11);
}

void Pages::setType(double size, bool bold)
{
    QFont font("Nunito");
    font.setPointSizeF(size);
    font.setWeight(bold ? QFont::Black : QFont::Normal);
    m_painter.setFont(font);
    m_painter.setPen(Qt::black);
}

double Pages::heightOf(const QString &text, double width, double size, bool bold)
{
    setType(size, bold);
    return m_painter.boundingRect(QRectF(0, 0, width, 1), wrappingFor(m_painter, text, width), text)
        .height();
}

void Pages::write(const QRectF &box, const QString &text, double size, bool bold,
                  Qt::Alignment alignment)
{
    setType(size, bold);
    m_painter.drawText(
        box, int(alignment) | wrappingFor(m_painter, text, box.width()) | Qt::TextDontClip, text);
}

void Pages::fit(const QRectF &box, const QString &text, double size)
{
    constexpr double smallest = 4;
    while (size > smallest
           && (heightOf(text, box.width(), size, true) > box.height()
               || (size > 9 && wrappingFor(m_painter, text, box.width()) == wrapsAnywhere)))
        size *= 0.92;
    write(box, text, size, true, Qt::AlignCenter);
}

void Pages::rule(QPointF from, QPointF to, Qt::PenStyle style)
{
    m_painter.setPen(QPen(Qt::gray, 2, style));
    m_painter.drawLine(from, to);
}

void Pages::draw(const QRectF &box, const QString &path)
{
    if (m_last.first != path) {
        const Expected<QByteArray> bytes = m_bundle.bytesOf(path);
        const Expected<QImage> image =
            bytes ? decodePicture(*bytes, m_request.origin, box.size().toSize()) : bytes.error();
        if (!image) {
            m_problem = Error{path + ": " + image.error().message};
            return;
        }
        m_last = {path, *image};
    }
    QRectF place({}, QSizeF(m_last.second.size()).scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    m_painter.drawImage(place, m_last.second);
}

bool Pages::goOn(qsizetype done, qsizetype total)
{
    if (!m_problem && m_request.progress && !m_request.progress(int(done), int(total)))
        m_problem = Error{Tr::tr("It was cancelled.")};
    return !m_problem;
}

Expected<QByteArray> Pages::finish()
{
    m_painter.end();
    return m_problem ? *m_problem : Expected(m_buffer.data());
}

Paper usualPaper()
{
    const QList onLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                         QLocale::Philippines};
    return onLetter.contains(QLocale::system().territory()) ? Paper::Letter : Paper::A4;
}

Expected<QByteArray> printPack(const PackBundle &bundle, const PrintRequest &request)
{
    if (bundle.pack.kind == PackKind::Campaign)
        return Error{Tr::tr("A story cannot be printed.")};
    Pages pages(bundle, request);
    const Expected<Done> printed =
        std::array{printCards, printList, printQuiz}[size_t(request.what)](pages);
    const Expected<QByteArray> bytes = pages.finish();
    return printed ? bytes : printed.error();
}

} // namespace parlour
