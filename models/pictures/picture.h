#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QFont>
#include <QSize>

#include <functional>

class QPainter;

namespace skillwright {

/// What diagrams are drawn with. The defaults are for paper.
struct Ink
{
    QColor paper = Qt::white;
    QColor text{0x22252a};
    QColor muted{0x6f7276};
    QColor line{0xc9c9c7};
    QColor accent{0x1f66b3};
    QFont font;

    QFont small() const;
    /// So much of the accent, on the paper.
    QColor tint(double share) const;
};

/// Something that can be drawn at any scale. Each throws an Error if it cannot.
struct Picture
{
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    QSize size;
    std::function<void(QPainter &)> paint;

    std::string svg() const;
    /// As SVG or, at twice the size, as PNG, by the path's suffix.
    void save(const QString &path) const;
};

} // namespace skillwright
