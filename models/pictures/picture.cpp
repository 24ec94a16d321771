#include "models/pictures/picture.h"

#include "models/storage/output.h"
#include "models/strings.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace skillwright {

QFont Ink::small() const
{
    QFont smaller = font;
    smaller.setPointSizeF(font.pointSizeF() * 0.8);
    return smaller;
}

QColor Ink::tint(double share) const
{
    const auto part = static_cast<float>(std::clamp(share, 0.0, 1.0));
    return QColor::fromRgbF(std::lerp(paper.redF(), accent.redF(), part),
                            std::lerp(paper.greenF(), accent.greenF(), part),
                            std::lerp(paper.blueF(), accent.blueF(), part));
}

std::string Picture::svg() const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    // Text is measured for the screen, and must be as large here.
    generator.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiX());
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    static const QRegularExpression boilerplate("<title>[^<]*</title>\\s*<desc>[^<]*</desc>");
    return xmlSafe(QString::fromUtf8(buffer.data()).remove(boilerplate)).toStdString();
}

void Picture::save(const QString &path) const
{
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        Output::write(path, svg());
        return;
    }
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        fail(tr("A picture's name must end in .png or .svg, which %1 does not").arg(path));
    constexpr int scale = 2;
    constexpr int longestSide = 16'000;
    if (std::max(size.width(), size.height()) > longestSide
        || 1LL * size.width() * size.height() > 30'000'000)
        fail(tr("This picture is too large for a PNG. Save it as SVG"));
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    Output::write(path, buffer.data().toStdString());
}

} // namespace skillwright
