#include "ui/studio/field.h"

#include "ui/bridge/qmlvalues.h"
#include "ui/media/pictureproviders.h"
#include "ui/studio/draft.h"

#include <QLocale>
#include <cmath>

namespace parlour {

void Field::use(Draft &draft)
{
    m_draft = &draft;
    connect(m_draft, &Draft::edited, this, &Field::reread);
    connect(m_draft, &Draft::checked, this, &Field::recheck);
    connect(m_draft, &Draft::spotlightChanged, this, &Field::litChanged);
}

void Field::setPlace(const QString &place)
{
    m_place = place;
    emit placeChanged();
    reread();
    recheck();
    emit litChanged();
}

void Field::reread()
{
    const QJsonValue value = m_draft->document().at(m_place);
    if (std::exchange(m_value, value) == value)
        return;
    listParts();
    emit changed();
}

RowList *Field::parts()
{
    if (!m_parts) {
        m_parts = new Rows<PartRow>(this);
        listParts();
    }
    return m_parts;
}

void Field::listParts()
{
    if (!m_parts)
        return;
    QList<PartRow> rows;
    for (const QJsonValue part : m_value.toArray()) {
        const QString place = placeIn(m_place, rows.size());
        rows.append({place, part["id"].toString(), m_draft->document().labelOf(place)});
    }
    m_parts->assign(rows);
}

bool Field::covers(const QString &place) const
{
    return place == m_place || place.startsWith(m_place + '.') || place.startsWith(m_place + '[');
}

void Field::recheck()
{
    m_problem.clear();
    m_ownProblem.clear();
    for (const Finding &finding : m_draft->findings()) {
        if (m_problem.isEmpty() && covers(finding.place))
            m_problem = finding.message;
        if (m_ownProblem.isEmpty() && finding.place == m_place)
            m_ownProblem = finding.message;
    }
    emit problemChanged();
}

bool Field::lit() const
{
    return !m_place.isEmpty() && covers(m_draft->spotlight());
}

QString Field::text() const
{
    if (!m_value.isDouble())
        return m_value.toString();
    return QString::number(m_value.toDouble(), 'f', QLocale::FloatingPointShortest)
        .replace('.', QLocale().decimalPoint());
}

QString Field::file() const
{
    return m_draft->fileOf(m_value.toString());
}

QString Field::picture() const
{
    return fileUrl(file());
}

QRectF Field::crop() const
{
    // A draft takes no edit that a Pack could not read, so only a place that holds no crop fails.
    const Expected<Crop> read = json::read<Crop>(m_value.toObject());
    return read ? read->rect() : QRectF();
}

QString Field::label() const
{
    return m_draft->document().labelOf(m_place);
}

void Field::set(const QVariant &value)
{
    m_draft->set(m_place, jsonFromQml(value));
}

void Field::clear()
{
    m_draft->set(m_place, QJsonValue::Undefined);
}

void Field::setNumber(const QString &text)
{
    bool whole = false;
    const int number = text.toInt(&whole);
    m_draft->set(m_place, whole ? QJsonValue(number) : QJsonValue::Undefined);
}

void Field::setDecimal(const QString &text)
{
    bool read = false;
    double number = QLocale().toDouble(text, &read);
    if (!read)
        number = text.toDouble(&read);
    m_draft->set(m_place,
                 read && std::isfinite(number) ? QJsonValue(number) : QJsonValue::Undefined);
}

void Field::setCrop(const QRectF &crop)
{
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000; };
    const double width = rounded(std::clamp(crop.width(), 0.05, 1.0));
    const double height = rounded(std::clamp(crop.height(), 0.05, 1.0));
    const Crop inside{rounded(std::clamp(crop.x(), 0.0, 1 - width)),
                      rounded(std::clamp(crop.y(), 0.0, 1 - height)), width, height};
    m_draft->set(m_place, json::write(inside));
}

void Field::include(const QString &id, bool included)
{
    QStringList ids = texts();
    ids.removeAll(id);
    if (included)
        ids.append(id);
    m_draft->endRun();
    m_draft->set(m_place, QJsonArray::fromStringList(ids));
}

QString Field::inner(const QString &key) const
{
    return placeOf(m_place, key);
}

} // namespace parlour
