// The pages of a PDF that is being drawn. Lengths are in tenths of a millimetre, from the corner of
// the paper.
#pragma once

#include "authoring/print/printout.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace parlour {

class Pages
{
public:
    /// Clear of the edge that printers cannot reach.
    static constexpr double margin = 150;

    Pages(const PackBundle &bundle, const PrintRequest &request);

    const Pack &pack() const { return m_bundle.pack; }
    QPainter &painter() { return m_painter; }
    QRectF paper() const { return m_paper; }
    QRectF body() const { return m_paper.adjusted(margin, margin, -margin, -margin); }

    void turn();
    /// The next strip of this height, on a new page if there is no room for it on this one.
    QRectF take(double height);
    /// Starts a page with a heading.
    void head(const QString &title, const QString &aside = {});

    /// Sizes of type are in points.
    double heightOf(const QString &text, double width, double size, bool bold = false);
    void write(const QRectF &box, const QString &text, double size, bool bold = false,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);
    /// Centred, and as much smaller as it must be to fit with no word broken.
    void fit(const QRectF &box, const QString &text, double size);
    void rule(QPointF from, QPointF to, Qt::PenStyle style = Qt::SolidLine);
    /// As large as fits. `path` is one of the pack's.
    void draw(const QRectF &box, const QString &path);

    /// Tells of progress. False once it has been cancelled, or a picture could not be read.
    bool goOn(qsizetype done, qsizetype total);
    Expected<QByteArray> finish();

private:
    void setType(double size, bool bold);

    const PackBundle &m_bundle;
    const PrintRequest &m_request;
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    QRectF m_paper;
    double m_used = 0;
    bool m_begun = false;
    std::optional<Error> m_problem;
    /// The last picture, which the PDF then holds only once.
    std::pair<QString, QImage> m_last;
};

// Each is an error if the pack has nothing for it.
Expected<Done> printCards(Pages &pages);
Expected<Done> printList(Pages &pages);
Expected<Done> printQuiz(Pages &pages);

} // namespace parlour
