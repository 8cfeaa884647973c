// Lays a grid of square cells into a space of any shape.
//
// The grid keeps its rows and columns, turned on its side if that gives larger cells. If the cells
// would be under the minimum, they are poured into as many columns as fit best. If even that fails,
// they keep the minimum and the grid is taller than the space.
#pragma once

#include <QObject>
#include <QSizeF>
#include <QtQml/qqmlregistration.h>

namespace parlour {

struct GridShape
{
    int rows = 1;
    int columns = 1;
    /// The side of a cell, gaps included.
    double pitch = 0;
    bool turned = false;
};

GridShape fitGrid(int rows, int columns, QSizeF space, double minimumPitch);

class GridFit : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY asked)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY asked)
    Q_PROPERTY(QSizeF space MEMBER m_space NOTIFY asked)
    Q_PROPERTY(double minimumPitch MEMBER m_minimumPitch NOTIFY asked)

    Q_PROPERTY(int shownRows READ shownRows NOTIFY changed)
    Q_PROPERTY(int shownColumns READ shownColumns NOTIFY changed)
    Q_PROPERTY(double pitch READ pitch NOTIFY changed)
    /// Cells then run down the columns, not along the rows.
    Q_PROPERTY(bool turned READ turned NOTIFY changed)

public:
    explicit GridFit(QObject *parent = nullptr);

    int shownRows() const { return m_shape.rows; }
    int shownColumns() const { return m_shape.columns; }
    double pitch() const { return m_shape.pitch; }
    bool turned() const { return m_shape.turned; }

signals:
    void asked();
    void changed();

private:
    int m_rows = 1;
    int m_columns = 1;
    QSizeF m_space;
    double m_minimumPitch = 1;
    GridShape m_shape;
};

} // namespace parlour
