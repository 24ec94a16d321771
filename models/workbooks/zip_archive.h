#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QHash>
#include <string>

namespace skillwright {

/// A workbook is a zip archive of XML parts.
class ZipArchive
{
    Q_DECLARE_TR_FUNCTIONS(ZipArchive)

public:
    using Parts = QList<std::pair<QString, QByteArray>>;

    static constexpr qint64 mostMegabytes = 128; ///< of the parts, unpacked

    /// Unpacks all but pictures and the like. Throws an Error if it is damaged, or too large.
    explicit ZipArchive(const std::string &bytes);
    static std::string pack(const Parts &parts);

    bool has(const QString &part) const { return m_parts.contains(part.toLower()); }
    /// Throws an Error if there is none.
    QByteArray part(const QString &name) const;

private:
    QHash<QString, QByteArray> m_parts;
};

} // namespace skillwright
