#include "models/python/python_literal.h"

#include "engine/core/text.h"
#include "models/strings.h"

#include <QList>

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

/// JSON's own escapes will not do: Python keeps a surrogate pair as two characters.
std::string quoted(const std::string &text)
{
    QString source = "\"";
    for (const uint code : qs(text).toUcs4()) {
        if (code == '"' || code == '\\')
            source += '\\';
        if (code >= ' ' && code <= '~')
            source += QChar(code);
        else if (code <= 0xffff)
            source += QString("\\u%1").arg(code, 4, 16, QChar('0'));
        else
            source += QString("\\U%1").arg(code, 8, 16, QChar('0'));
    }
    return source.toStdString() + '"';
}

} // namespace

std::string pythonLiteral(const Json &value, int indent)
{
    if (value.is_null())
        return "None";
    if (value.is_boolean())
        return value == true ? "True" : "False";
    if (value.is_string())
        return quoted(value.get<std::string>());
    if (value.is_number())
        return value.dump();

    constexpr int step = 4;
    constexpr size_t longestLine = 80;
    std::vector<std::string> parts;
    for (const auto &entry : value.items())
        parts.push_back((value.is_object() ? quoted(entry.key()) + ": " : "")
                        + pythonLiteral(entry.value(), indent + step));
    std::string inside = joined(parts, ", ");
    if (!parts.empty()
        && (indent + inside.size() > longestLine || inside.find('\n') != std::string::npos)) {
        const std::string margin = '\n' + std::string(indent + step, ' ');
        inside = margin + joined(parts, ',' + margin) + ",\n" + std::string(indent, ' ');
    }
    return value.is_object() ? '{' + inside + '}' : '[' + inside + ']';
}

} // namespace skillwright
