// A list model over plain structs, which signals only what changed, so that QML can animate it.
//
// A row lists its roles as a JSON record lists its keys: see packs/json.h.
#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace parlour {

class RowList : public QAbstractListModel
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    int count() const { return int(m_rows.size()); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return m_roles; }

    /// Drops the first rows, if there are more.
    void keepLast(int most);

signals:
    void countChanged();

protected:
    void addRole(const char *name);
    void setValues(const QList<QVariantList> &rows);
    void appendValues(const QList<QVariantList> &rows);

private:
    void updateRow(int row, const QVariantList &values);

    QHash<int, QByteArray> m_roles;
    QList<QVariantList> m_rows;
};

template<typename Row>
class Rows final : public RowList
{
public:
    explicit Rows(QObject *owner)
    {
        setParent(owner);
        const Row sample{};
        Row::fields(sample, [this](const char *name, const auto &) { addRole(name); });
    }

    void assign(const QList<Row> &rows) { setValues(valuesOf(rows)); }
    void append(const QList<Row> &rows) { appendValues(valuesOf(rows)); }

private:
    static QList<QVariantList> valuesOf(const QList<Row> &rows)
    {
        QList<QVariantList> table;
        for (const Row &row : rows) {
            QVariantList &values = table.emplace_back();
            Row::fields(row,
                        [&](const char *, const auto &value) { values.append(QVariant(value)); });
        }
        return table;
    }
};

} // namespace parlour
