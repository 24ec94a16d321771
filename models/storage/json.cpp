#include "models/storage/json.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace skillwright {
namespace {

/// The library's own sentence, without its error code and position.
std::string causeOf(const Json::exception &error)
{
    const std::string text = error.what();
    const size_t dash = text.find(" - ");
    const std::string cause =
        dash != std::string::npos ? text.substr(dash + 3) : text.substr(text.find("] ") + 2);
    return cause.substr(0, cause.find("; last read"));
}

} // namespace

Json parseJson(const std::string &text)
{
    constexpr int deepest = 128;
    std::istringstream stream(text);
    const auto lineAt = [&](std::streamoff offset) {
        return 1
               + std::count(text.begin(),
                            text.begin() + std::clamp<std::streamoff>(offset, 0, std::ssize(text)),
                            '\n');
    };
    std::vector<std::set<std::string>> keys;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json &parsed) {
        if (depth > deepest)
            throw Error(format("Line {}: values are nested more than {} deep",
                               lineAt(stream.tellg()), deepest));
        if (event == Json::parse_event_t::object_start)
            keys.emplace_back();
        else if (event == Json::parse_event_t::object_end)
            keys.pop_back();
        else if (event == Json::parse_event_t::key
                 && !keys.back().insert(parsed.get<std::string>()).second)
            throw Error(format("Line {}: the key '{}' is given twice", lineAt(stream.tellg()),
                               parsed.get<std::string>()));
        return true;
    };
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error("The file is UTF-16; save it as UTF-8");
    try {
        return Json::parse(stream, watch);
    } catch (const Json::parse_error &error) {
        throw Error(format("Line {}: this is not valid JSON: {}",
                           lineAt(static_cast<std::streamoff>(error.byte) - 1), causeOf(error)));
    } catch (const Json::exception &error) {
        throw Error(format("Line {}: {}", lineAt(stream.tellg()), causeOf(error)));
    }
}

std::string toFileText(const Json &json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace skillwright
