#pragma once

#include <QCoreApplication>
#include <QString>

namespace skillwright {

/// Text as people save it.
struct TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// What a spreadsheet in the West saves as plain CSV.
    static constexpr auto usualCodePage = "windows-1252";

    /// Without an encoding, it is UTF-8 or UTF-16, or failing those the usual code page. Throws an
    /// Error for an encoding that is unknown, or does not fit.
    static TextFile decode(const std::string &bytes, const QString &encoding = {});
    /// Also throws for a file that is a workbook, or cannot be read.
    static TextFile read(const QString &path, const QString &encoding = {});

    QString text;
    bool isInUsualCodePage = false; ///< for want of anything that said otherwise
};

} // namespace skillwright
