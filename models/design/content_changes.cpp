#include "models/design/content_changes.h"

#include "engine/core/lists.h"
#include "engine/design/review.h"
#include "engine/records/codec.h"
#include "engine/records/own_fields.h"
#include "models/names.h"
#include "models/storage/schemas.h"
#include "models/system_models.h"

namespace skillwright {
namespace {

/// The changes to one record.
class Describer
{
    Q_DECLARE_TR_FUNCTIONS(ContentChanges)

public:
    Describer(const Content &before, const Content &after, const RippleReport &ripple,
              RecordKey key)
        : m_before(before)
        , m_after(after)
        , m_ripple(ripple)
        , m_key(std::move(key))
    {}

    QStringList describe()
    {
        if (!m_before.contains(m_key) || !m_after.contains(m_key)) {
            const bool isNew = m_after.contains(m_key);
            m_lines << (isNew ? tr("a new %1") : tr("this %1 is deleted"))
                           .arg(qs(translatedNoun(m_key.kind)));
            return m_lines;
        }
        Json was = recordToJson(m_before, m_key, Detail::Complete);
        Json is = recordToJson(m_after, m_key, Detail::Complete);
        if (isTemplate(m_key.kind)) {
            was.erase("skills");
            is.erase("skills");
            compareTrees(m_before.templates(m_key.kind).find(m_key.id)->skills,
                         m_after.templates(m_key.kind).find(m_key.id)->skills);
        }
        for (const RecordChanges &own : systemModels().all<RecordChanges>()) {
            if (own.kind == m_key.kind) {
                was.erase(own.key);
                is.erase(own.key);
                m_lines << own.between(m_before, m_after, m_key.id);
            }
        }
        for (Json *record : {&was, &is})
            record->erase("extra");
        if (!ownFieldsOf(m_after.rules(), m_key.kind).empty()) {
            was["extra"] = ownValuesOf(m_before, m_key);
            is["extra"] = ownValuesOf(m_after, m_key);
        }
        compare(schemaOf(m_key.kind, m_after.rules()), was, is, {});
        if (m_lines.isEmpty())
            m_lines << tr("its order or its extra data is changed");
        return m_lines;
    }

private:
    QString skillName(const std::string &skill) const { return qs(m_after.skills.nameOf(skill)); }

    void addForSkill(const std::string &skill, const QString &line, bool touchesMax)
    {
        const auto entry = std::ranges::find(m_ripple.entries(), skill,
                                             [](const auto &each) { return each.ripple.skill; });
        const bool isCause =
            touchesMax && entry != m_ripple.entries().end()
            && (entry->ripple.before.setBy == m_key || entry->ripple.after.setBy == m_key
                || m_key.kind == RecordKind::Base);
        const QString effect = isCause ? m_ripple.characterSummary(skill) : QString();
        m_lines << withEffect(line, effect, m_before.rules().ranks != m_after.rules().ranks);
    }

    /// A Max and a rank percent may both move one character, so neither gets the blame alone.
    static QString withEffect(const QString &line, const QString &effect, bool hasOtherCause)
    {
        if (effect.isEmpty())
            return line;
        return (hasOtherCause ? tr("%1; with the other changes, %2") : tr("%1; %2"))
            .arg(line, effect);
    }

    void compareTrees(const SkillTree &was, const SkillTree &is)
    {
        for (int position = 0; position < is.size(); ++position) {
            const SkillRow &row = is[position];
            const QString name = skillName(row.skill);
            const std::string parent = is.parentSkillOf(position);
            const QString place =
                parent.empty() ? tr("at the top level") : tr("under %1").arg(skillName(parent));
            const int old = was.positionOf(row.skill);
            if (old == SkillTree::none) {
                addForSkill(row.skill,
                            tr("%1 is added %2, with St %3 and Max %4")
                                .arg(name, place, qs(row.values.st.toString()),
                                     qs(row.values.max.toString())),
                            true);
                continue;
            }
            if (was.parentSkillOf(old) != parent)
                m_lines << tr("%1 is now %2").arg(name, place);
            if (was[old].held != row.held)
                m_lines
                    << (row.held ? tr("%1 is held closed") : tr("%1 is no longer held")).arg(name);
            for (const Field field : templateFields) {
                if (was[old].get(field) != row.get(field))
                    addForSkill(row.skill,
                                tr("%1 %2 %3 to %4")
                                    .arg(name, qs(labelFor(field)),
                                         qs(showValue(field, was[old].get(field))),
                                         qs(showValue(field, row.get(field)))),
                                field == Field::Max);
            }
        }
        for (const SkillRow &row : was) {
            if (!is.find(row.skill))
                addForSkill(row.skill,
                            tr("%1 is removed").arg(qs(m_before.skills.nameOf(row.skill))), true);
        }
    }

    QString wordsFor(const Json &schema, const Json &value) const
    {
        constexpr int longest = 60;
        if (value.is_null() || value == "" || value == Json::array())
            return wordsIn(schema, "x-blank", tr("none"));
        if (value.is_boolean())
            return value == true ? tr("on") : tr("off");
        if (value.is_number())
            return QString::number(value.get<double>(), 'g', 12);
        for (const Json &option : schema.value("oneOf", Json::array())) {
            if (option["const"] == value)
                return wordsIn(option, "title");
        }
        if (value.is_array()) {
            QStringList words;
            for (const Json &element : value)
                words << wordsFor(schema.value("items", Json::object()), element);
            return words.join(", ");
        }
        if (value.is_object())
            return labelOf(value, tr("one"));
        if (const std::optional<RecordKind> kind = kindWithNoun(schema.value("x-refers-to", "")))
            return qs(m_after.nameOf({*kind, value.get<std::string>()}));
        const QString text = qs(value.get<std::string>()).simplified();
        return tr("\u201c%1\u201d")
            .arg(text.size() > longest ? text.left(longest) + u'\u2026' : text);
    }

    QString labelOf(const Json &element, const QString &fallback) const
    {
        for (const char *key : {"name", "character", "reason", "skill", "winner", "verb"}) {
            if (const std::string text = element.is_object() ? element.value(key, "") : "";
                !text.empty())
                return key == std::string_view("skill") ? skillName(text) : qs(text);
        }
        return fallback;
    }

    void compare(const Json &schema, const Json &was, const Json &is, const QStringList &path)
    {
        if (was == is)
            return;
        const QString place = path.join(" > ");
        if (was.is_object() && is.is_object()
            && (schema.contains("properties") || schema.contains("propertyNames"))) {
            Json keys = was;
            keys.update(is);
            for (const auto &entry : keys.items())
                compareMember(schema, entry.key(), was.value(entry.key(), Json()),
                              is.value(entry.key(), Json()), path);
        } else if (was.is_array() && is.is_array() && was.size() == is.size()
                   && was[0].is_object()) {
            for (size_t index = 0; index < is.size(); ++index)
                compare(schema.value("items", Json::object()), was[index], is[index],
                        path + QStringList{labelOf(is[index], QString::number(index + 1))});
        } else if (was.is_object() || is.is_object()) {
            m_lines << (was.is_null()  ? tr("%1 is added")
                        : is.is_null() ? tr("%1 is removed")
                                       : tr("%1 is changed"))
                           .arg(place);
        } else {
            m_lines << (was.is_number() && is.is_number() ? tr("%1 %2 to %3")
                                                          : tr("%1 was %2, and is now %3"))
                           .arg(place, wordsFor(schema, was), wordsFor(schema, is));
        }
    }

    void compareSilences(const DesignSettings &lacking, const DesignSettings &having,
                         const QString &sentence)
    {
        for (const Silence &silence : having.silenced) {
            if (!contains(lacking.silenced, silence))
                m_lines << sentence.arg(qs(titleOfCheck(silence.check)), silence.about.empty()
                                                                             ? tr("everything")
                                                                             : qs(silence.about));
        }
    }

    void compareMember(const Json &schema, const std::string &key, const Json &was, const Json &is,
                       const QStringList &path)
    {
        if (m_key.kind == RecordKind::Project && key == "columns" && was != is) {
            m_lines << tr("what some tables' headers mean is remembered");
            return;
        }
        if (m_key.kind == RecordKind::Project && key == "balance" && was != is) {
            m_lines << tr("the balance bench, its goals or its locks are changed");
            return;
        }
        if (key == "silenced" && was != is) {
            compareSilences(m_before.project.design, m_after.project.design,
                            tr("\u201c%1\u201d is silenced for %2"));
            compareSilences(m_after.project.design, m_before.project.design,
                            tr("\u201c%1\u201d is no longer silenced for %2"));
            return;
        }
        if (schema.contains("propertyNames")) {
            const bool isSkill = schema["propertyNames"].value("x-refers-to", "") == "skill";
            compare(schema["additionalProperties"], was, is,
                    path + QStringList{isSkill ? skillName(key) : qs(key)});
            return;
        }
        const Json member = schema["properties"].value(key, Json::object());
        const bool addsNothing = key == "rules" || key == "sides" || key == "fighters";
        const auto lines = m_lines.size();
        compare(member, was, is,
                addsNothing && was.size() == is.size()
                    ? path
                    : path + QStringList{wordsIn(member, "title", qs(key))});
        const auto movesCeiling = [](const RippleReport::Entry &entry) {
            return entry.ripple.before.ceiling != entry.ripple.after.ceiling;
        };
        if (key == "ranks" && m_lines.size() > lines)
            m_lines.last() = withEffect(m_lines.last(), m_ripple.characterSummary(),
                                        std::ranges::any_of(m_ripple.entries(), movesCeiling));
    }

    const Content &m_before;
    const Content &m_after;
    const RippleReport &m_ripple;
    RecordKey m_key;
    QStringList m_lines;
};

} // namespace

QStringList ContentChanges::between(const Content &before, const Content &after,
                                    const RippleReport &ripple)
{
    QStringList lines;
    for (const RecordKey &key : changedRecords(before, after)) {
        const QString name = key.kind == RecordKind::Project
                                 ? Names::title(key.kind)
                                 : qs((after.contains(key) ? after : before).nameOf(key));
        for (const QString &change : Describer(before, after, ripple, key).describe())
            lines << tr("%1: %2").arg(name, change);
    }
    return lines;
}

} // namespace skillwright
