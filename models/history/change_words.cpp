#include "models/history/changes.h"

#include "engine/core/lists.h"
#include "engine/records/json.h"
#include "models/history/change_rules.h"
#include "models/strings.h"

#include <map>

namespace skillwright {

QString ChangeWords::subject(const Change &change) const
{
    for (const ChangeRules *system : ChangeRules::all()) {
        if (QString words = system->subject(change, m_content); !words.isEmpty())
            return words;
    }
    const std::vector<std::string> &path = change.path;
    static const std::map<std::string, QString> titles{{"name", tr("Name")},
                                                       {"class", tr("Class")},
                                                       {"subclass", tr("Subclass")},
                                                       {"race", tr("Race")},
                                                       {"flags", tr("Flags")},
                                                       {"equipment", tr("Equipment")},
                                                       {"notes", tr("Notes")},
                                                       {"portrait", tr("Portrait")},
                                                       {"deleted", tr("Deleted")},
                                                       {"order", tr("Order of skills")},
                                                       {"stat_order", tr("Order of stats")},
                                                       {"parent", tr("Branches from")},
                                                       {"held", tr("Held")},
                                                       {"timer_ends", tr("Timer")},
                                                       {"extra", tr("Game data")}};
    if (path.size() == 2)
        return path[0] == "stats" ? tr("Stat %1").arg(qs(path[1]))
                                  : qs(m_content.skills.nameOf(path[1]));
    const std::optional<Field> field = fieldWithKey(path.back());
    const QString title = field                          ? qs(labelFor(*field))
                          : titles.contains(path.back()) ? titles.at(path.back())
                                                         : qs(path.back());
    return path.size() == 1 ? title : tr("%1: %2").arg(qs(m_content.skills.nameOf(path[1])), title);
}

QString ChangeWords::value(const Change &change, const Json &value) const
{
    const std::vector<std::string> &path = change.path;
    const auto shown = [](Field field, const Json &number) {
        return qs(showValue(field, Hundredths::fromDouble(number.get<double>())));
    };
    if (path.size() == 2 && path[0] == "skills") {
        QStringList parts;
        for (const Field field : allFields) {
            if (value.contains(keyFor(field)))
                parts << qs(labelFor(field)) + ' ' + shown(field, value.at(keyFor(field)));
        }
        return value.is_null() ? tr("not on the tree") : parts.join(", ");
    }
    if (value.empty() || value == "")
        return tr("none");
    if (value.is_boolean())
        return value == true ? tr("yes") : tr("no");
    if (value.is_number())
        return path.size() == 3 && fieldWithKey(path[2]) ? shown(*fieldWithKey(path[2]), value)
                                                         : qs(value.dump());
    if (value.is_array()) {
        QStringList parts;
        for (const Json &element : value)
            parts << this->value(change, element);
        return parts.join(", ");
    }
    for (const ChangeRules *system : ChangeRules::all()) {
        if (QString words = system->value(change, value, m_content); !words.isEmpty())
            return words;
    }
    if (!value.is_string())
        return qs(value.dump());
    static const std::map<std::string, RecordKind> references{
        {"class", RecordKind::Class},  {"subclass", RecordKind::Subclass},
        {"race", RecordKind::Race},    {"equipment", RecordKind::Item},
        {"parent", RecordKind::Skill}, {"order", RecordKind::Skill}};
    const std::string text = value.get<std::string>();
    if (path.back() == "timer_ends")
        return localTime(fromIso(text));
    return qs(references.contains(path.back())
                  ? m_content.nameOf({references.at(path.back()), text})
                  : text);
}

QString ChangeWords::summary(const Changes &changes, int most) const
{
    const Changes shown = worthShowing(changes);
    QStringList parts;
    for (const Change &change : shown) {
        if (parts.size() == most) {
            parts << tr("and %1 more").arg(countOf(shown) - most);
            break;
        }
        if (change.path[0] == "deleted")
            parts << (change.after == true ? tr("Deleted") : tr("Restored"));
        else
            parts << tr("%1 %2 \u2192 %3")
                         .arg(subject(change), value(change, change.before),
                              value(change, change.after));
    }
    if (!parts.isEmpty())
        return parts.join("; ");
    return std::ranges::any_of(changes, isOfGameLink) ? tr("Its record of what the game has")
                                                      : tr("Its record of the templates");
}

} // namespace skillwright
