#include "models/pictures/portraits.h"

#include "engine/core/lists.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "models/strings.h"

#include <QFileInfo>
#include <QPainter>
#include <QSvgRenderer>

namespace skillwright {

std::vector<std::string> Portraits::names() const
{
    std::vector<std::string> names;
    for (const QFileInfo &file :
         QDir(m_folder.path()).entryInfoList(patterns(), QDir::Files, QDir::Name))
        appendOnce(names, file.completeBaseName().toStdString());
    return names;
}

QImage Portraits::imageAt(const QString &path, int side)
{
    if (!path.endsWith(".svg", Qt::CaseInsensitive)) {
        const QImage image(path);
        return image.isNull()
                   ? image
                   : image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QSvgRenderer drawing(path);
    if (!drawing.isValid() || drawing.defaultSize().isEmpty())
        return {};
    QImage image(drawing.defaultSize().scaled(side, side, Qt::KeepAspectRatio),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

QImage Portraits::load(const std::string &name, int side) const
{
    for (const QFileInfo &file :
         QDir(m_folder.path()).entryInfoList(patterns(), QDir::Files, QDir::Name)) {
        if (file.completeBaseName() == qs(name))
            return imageAt(file.filePath(), side);
    }
    return {};
}

std::string Portraits::add(const QString &path) const
{
    const QFileInfo file(path);
    constexpr int trialSide = 16;
    if (!QDir::match(patterns(), file.fileName()) || imageAt(path, trialSide).isNull())
        fail(tr("%1 is not a PNG, JPEG or SVG picture that can be read").arg(path));
    QString name = file.completeBaseName();
    if (file.dir() == m_folder)
        return name.toStdString();
    for (int number = 2; contains(names(), name.toStdString()); ++number)
        name = file.completeBaseName() + '-' + QString::number(number);
    ProjectFolder::requireInPlace(QFileInfo(m_folder.path()).path());
    Files::write(m_folder.filePath(name + '.' + file.suffix()), Files::read(path));
    return name.toStdString();
}

} // namespace skillwright
