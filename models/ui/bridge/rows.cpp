#include "ui/bridge/rows.h"

namespace parlour {

int RowList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : count();
}

QVariant RowList::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    return m_rows.value(index.row()).value(role - Qt::UserRole);
}

void RowList::addRole(const char *name)
{
    m_roles.insert(Qt::UserRole + int(m_roles.size()), name);
}

void RowList::setValues(const QList<QVariantList> &rows)
{
    const int before = count();
    const int after = int(rows.size());

    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
        emit countChanged();
    }
    for (int row = 0; row < std::min(before, after); ++row)
        updateRow(row, rows[row]);
    appendValues(rows.mid(before));
}

void RowList::appendValues(const QList<QVariantList> &rows)
{
    if (rows.isEmpty())
        return;

    beginInsertRows({}, count(), count() + int(rows.size()) - 1);
    m_rows.append(rows);
    endInsertRows();
    emit countChanged();
}

void RowList::keepLast(int most)
{
    if (count() <= most)
        return;

    beginRemoveRows({}, 0, count() - most - 1);
    m_rows = m_rows.last(most);
    endRemoveRows();
    emit countChanged();
}

void RowList::updateRow(int row, const QVariantList &values)
{
    QList<int> changed;
    for (int column = 0; column < values.size(); ++column) {
        if (values[column] != m_rows.at(row)[column])
            changed.append(Qt::UserRole + column);
    }
    if (changed.isEmpty())
        return;

    m_rows[row] = values;
    emit dataChanged(index(row), index(row), changed);
}

} // namespace parlour
