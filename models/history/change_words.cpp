#include "models/history/changes.h"

#include "engine/core/lists.h"
#include "engine/records/json.h"
#include "models/strings.h"

namespace skillwright {

QString ChangeWords::subject(const Change &change) const
{
    const std::vector<std::string> &path = change.path;
    static const std::map<std::string, QString> titles{{"name", tr("Name")},
                                                       {"class", tr("Class")},
                                                       {"subclass", tr("Subclass")},
                                                       {"race", tr("Race")},
                                                       {"flags", tr("Flags")},
                                                       {"equipment", tr("Equipment")},
                                                       {"notes", tr("Notes")},
                                                       {"portrait", tr("Portrait")},
                                                       {"tool_skills", tr("Skills held in tools")},
                                                       {"fate_points", tr("Fate points")},
                                                       {"party", tr("Party")},
                                                       {"purse", tr("Purse")},
                                                       {"experience", tr("Experience")},
                                                       {"points", tr("Points")},
                                                       {"hire", tr("Is a hire")},
                                                       {"energy", tr("Energy for the next battle")},
                                                       {"fountains", tr("Fountains")},
                                                       {"deleted", tr("Deleted")},
                                                       {"order", tr("Order of skills")},
                                                       {"stat_order", tr("Order of stats")},
                                                       {"parent", tr("Branches from")},
                                                       {"held", tr("Held")},
                                                       {"timer_ends", tr("Timer")},
                                                       {"extra", tr("Game data")}};
    if (path.size() == 2 && path[0] == "experience")
        return tr("Experience in %1").arg(qs(m_content.rules().experience.titleOf(path[1])));

    if (path[0] == "career" && titles.contains(path.back()))
        return titles.at(path.back());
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
    if (path[0] == "purse" && value.is_object())
        return tr("%1 money; in the pack: %2")
            .arg(QString::number(value.value("money", 0)),
                 this->value({{"equipment"}}, value.value("pack", Json())));
    if (path[0] == "career" && value.is_object()) {
        QStringList parts;
        for (const auto &node : value.items())
            parts << qs(m_content.skills.nameOf(node.key()) + ' ' + node.value().dump());
        return parts.join(", ");
    }
    if (path[0] == "party" && value.is_object())
        return value.value("name", "").empty()
                   ? tr("none")
                   : tr("%1, at power level %2")
                         .arg(qs(value.value("name", "")),
                              QString::number(value.value("power_level", 0)));
    if (path[0] == "fountains" && value.is_object())
        return qs(value.value("name", ""));
    if (!value.is_string())
        return qs(value.dump());
    static const std::map<std::string, RecordKind> references{
        {"class", RecordKind::Class},      {"subclass", RecordKind::Subclass},
        {"race", RecordKind::Race},        {"equipment", RecordKind::Item},
        {"parent", RecordKind::Skill},     {"order", RecordKind::Skill},
        {"tool_skills", RecordKind::Skill}};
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
