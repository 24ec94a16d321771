#include "engine/core/translation.h"

#include <atomic>
#include <mutex>
#include <set>

namespace skillwright {
namespace {

std::atomic<Translator> chosenTranslator = nullptr;
thread_local int englishScopes = 0;

std::optional<std::string> translationOf(std::string_view message, int count = -1)
{
    const Translator translator = chosenTranslator;
    return translator && englishScopes == 0 && !message.empty() ? translator(message, count)
                                                                : std::nullopt;
}

std::string formatEither(const std::optional<std::string> &translation, fmt::string_view english,
                         fmt::format_args values)
{
    try {
        return fmt::vformat(translation ? fmt::string_view(*translation) : english, values);
    } catch (const fmt::format_error &) {
        return fmt::vformat(english, values);
    }
}

} // namespace

void setTranslator(Translator translator)
{
    chosenTranslator = translator;
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

const char *tr(const char *message)
{
    const std::optional<std::string> translation = translationOf(message);
    if (!translation)
        return message;
    static std::mutex mutex;
    static std::set<std::string> kept;
    const std::scoped_lock lock(mutex);
    return kept.insert(*translation).first->c_str();
}

std::string formatTranslated(fmt::string_view message, fmt::format_args values)
{
    return formatEither(translationOf({message.data(), message.size()}), message, values);
}

std::string translated(std::string_view message)
{
    return translationOf(message).value_or(std::string(message));
}

std::string counted(int count, std::string_view one, std::string_view many)
{
    return formatEither(translationOf(one, count), count == 1 ? one : many,
                        fmt::make_format_args(count));
}

} // namespace skillwright
