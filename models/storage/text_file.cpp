#include "models/storage/text_file.h"

#include "models/storage/files.h"
#include "models/strings.h"

#include <QStringDecoder>

namespace skillwright {

TextFile TextFile::decode(const std::string &bytes, const QString &encoding)
{
    const QByteArrayView data(bytes.data(), std::ssize(bytes));
    // Told the first letter, Qt knows UTF-16 without its mark.
    const auto first =
        static_cast<char16_t>(bytes.size() > 1 ? uchar(bytes[0]) | uchar(bytes[1]) : 0);
    constexpr auto whole = QStringDecoder::Flag::Stateless;
    QStringDecoder decoder =
        encoding.isEmpty()
            ? QStringDecoder(
                  QStringDecoder::encodingForData(data, first).value_or(QStringDecoder::Utf8),
                  whole)
            : QStringDecoder(qPrintable(encoding), whole);
    if (!decoder.isValid())
        fail(tr("There is no encoding '%1'. Examples are utf-8, windows-1251 and shift_jis")
                 .arg(encoding));
    const QString text = decoder.decode(data);
    if (!decoder.hasError())
        return {text};
    if (!encoding.isEmpty())
        fail(tr("The text is not in the encoding %1").arg(encoding));
    return {decode(bytes, usualCodePage).text, true};
}

TextFile TextFile::read(const QString &path, const QString &encoding)
{
    const std::string bytes = Files::read(path);
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        fail(tr("%1 is a workbook, and no text").arg(path));
    return decode(bytes, encoding);
}

} // namespace skillwright
