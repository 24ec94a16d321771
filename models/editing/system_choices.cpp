#include "models/editing/system_choices.h"

#include "engine/content/systems.h"
#include "engine/core/lists.h"
#include "engine/design/switching.h"
#include "models/editing/project.h"
#include "models/storage/schemas.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

QString termsOf(const SystemSwitch &system)
{
    if (system.needs)
        return SystemChoice::tr("It needs \u201c%1\u201d.")
            .arg(qs(translated(system.needs->title)));
    QStringList rivals;
    std::vector<std::string_view> ways;
    for (const SystemSwitch *other : SystemSwitch::all()) {
        if (system.clashesWith(*other) && !contains(ways, other->scheduling)) {
            ways.push_back(other->scheduling);
            rivals << qs(translated(other->scheduling));
        }
    }
    return rivals.isEmpty() ? QString()
                            : SystemChoice::tr("It switches off any system that fights by %1.")
                                  .arg(rivals.join(SystemChoice::tr(" or by ")));
}

std::string numbersOf(const std::string &system, const FormModel &form)
{
    for (const auto &part : form.schemaAt("/rules")["properties"].items()) {
        if (contains(part.value().value("x-system", Json::array()), system))
            return "/rules/" + part.key();
    }
    return {};
}

} // namespace

std::vector<SystemChoice> SystemChoice::all(const FormModel &form)
{
    std::vector<SystemChoice> choices;
    for (const Json &option : form.schemaAt(pointer)["items"]["oneOf"]) {
        const std::string key = option["const"];
        const auto built = std::ranges::find(SystemSwitch::all(), key, &SystemSwitch::key);
        if (built != SystemSwitch::all().end())
            choices.push_back({key, wordsIn(option, "title"),
                               (wordsIn(option, "description") + ' ' + termsOf(**built)).trimmed(),
                               qs(option.value("x-manual", "")), numbersOf(key, form)});
    }
    return choices;
}

bool SystemChoice::isOn(const FormModel &form) const
{
    return contains(form.valueAt(pointer), key);
}

void SystemChoice::setOn(FormModel &form, bool on) const
{
    Json ticked = Json::array();
    for (const SystemChoice &each : all(form)) {
        if (each.key == key ? on : each.isOn(form))
            ticked.push_back(each.key);
    }
    form.set(pointer, ticked);
}

QStringList SystemChoice::costOf(const FormModel &form, bool on) const
{
    const Content &content = form.project().content();
    const SystemSwitch &system = **std::ranges::find(SystemSwitch::all(), key, &SystemSwitch::key);
    Rules after = content.rules();
    on ? switchOn(after, system, !content.scenarios.empty()) : switchOff(after, system);
    QStringList sentences;
    for (const SystemSwitch *other : SystemSwitch::all()) {
        if (other != &system && content.rules().has(other) && !after.has(other))
            sentences << tr("\u201c%1\u201d goes off. Its numbers and records are kept.")
                             .arg(qs(translated(other->title)));
    }
    return sentences;
}

} // namespace skillwright
