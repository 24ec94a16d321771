#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QImage>

#include <string>
#include <vector>

namespace skillwright {

/// The pictures in a project's portraits folder. Each goes by its file's name, without the suffix.
class Portraits
{
    Q_DECLARE_TR_FUNCTIONS(Portraits)

public:
    explicit Portraits(const QString &projectPath)
        : m_folder(projectPath + "/portraits")
    {}

    static QStringList patterns() { return {"*.png", "*.jpg", "*.jpeg", "*.svg"}; }
    std::vector<std::string> names() const;
    /// To fit a square of that side. Null if there is none, or it cannot be read.
    QImage load(const std::string &name, int side) const;
    /// Copies a picture in, never over another, and returns its name. Throws an Error.
    std::string add(const QString &path) const;

private:
    static QImage imageAt(const QString &path, int side);

    QDir m_folder;
};

} // namespace skillwright
