#include "engine/checks/checks.h"

#include "engine/checks/record_checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/records/own_fields.h"
#include "engine/skills/bases.h"
#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

void checkIdentity(const Reporter &report, const RecordKey &key)
{
    if (!isValidId(key.id))
        report.error(
            tr("The id '{}' must start with a letter and have only a-z, 0-9 and _", key.id));
    if (trimmed(report.content().nameOf(key)).empty())
        report.at("name").error(tr("It needs a name"));
    report.at("name").requireRange(tr("The length of its name, in bytes,"),
                                   countOf(report.content().nameOf(key)), 0, limits::nameLength);
}

void checkOwnValues(const Reporter &report, const RecordKey &key)
{
    const std::vector<OwnField> fields = ownFieldsOf(report.content().rules(), key.kind);
    if (fields.empty())
        return;
    const Json values = ownValuesOf(report.content(), key);
    for (const OwnField &field : fields) {
        const Json &value = values[field.name];
        const auto type = static_cast<size_t>(field.type);
        if (!value.is_null()
            && !std::array{value.is_number(), value.is_string(), value.is_boolean()}.at(type))
            report.at("extra")
                .at(field.name, field.name)
                .warning(tr("It should be {}, but is {}",
                            std::array{tr("a number"), tr("text"), tr("yes or no")}.at(type),
                            cutTo(value.dump(), 60)));
    }
}

[[noreturn]] void refuse(const Problem &problem)
{
    throw Error(format("{}: {}", fileOf(problem.record), problem.text()));
}

} // namespace

void check(const Reporter &report, const SystemRecord &record)
{
    if (report.content().hasUseFor(report.record().kind))
        checkInSystems(&SystemChecks::ofRecord, report, record);
}

Problems checkRecord(const Content &content, const RecordKey &key)
{
    Problems problems;
    if (!content.contains(key))
        return problems;
    if (key.kind == RecordKind::Project) {
        checkRules(Reporter(problems, content, key, tr("Rules")).at("rules"), content.rules());
        // Only a warning, since all but the exchange with the game works without it.
        if (const std::string fault = content.project.game.fault(); !fault.empty())
            Reporter(problems, content, key, tr("Rules")).at("game").at("tree").warning(fault);
        return problems;
    }
    const Reporter report(problems, content, key, content.nameOf(key));
    checkIdentity(report, key);
    checkOwnValues(report, key);
    visitRecords(content, key.kind, [&](const auto &list) { check(report, *list.find(key.id)); });
    return problems;
}

Problems checkProject(const Content &content)
{
    Problems problems = content.unreadable;
    // Without the rules, every other record would be blamed for what they define.
    if (content.whyUnreadable({RecordKind::Project, {}}))
        return problems;
    appendAll(problems, checkRecord(content, {RecordKind::Project, {}}));
    for (const RecordKind kind : listedKinds()) {
        for (const std::string &id : content.idsOf(kind))
            appendAll(problems, checkRecord(content, {kind, id}));
    }
    checkRankCollisions(problems, content);
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

bool isUsable(const Content &content, const RecordKey &key)
{
    return std::ranges::count(checkRecord(content, key), Severity::Error, &Problem::severity) == 0;
}

void requireReadable(const Content &content, const RecordKey &key)
{
    if (const Problem *problem = content.whyUnreadable(key))
        refuse(*problem);
}

void requireUsable(const Content &content, const RecordKey &key, std::string_view part)
{
    requireReadable(content, key);
    if (!content.contains(key))
        throw Error(noSuchRecord(content, key));
    for (const Problem &problem : checkRecord(content, key)) {
        if (problem.severity == Severity::Error && problem.location.pointer.starts_with(part))
            refuse(problem);
    }
    // What it takes in must be sound too.
    for (const std::string &base :
         isTemplate(key.kind) ? basesBehind(content, *content.templates(key.kind).find(key.id))
                              : std::vector<std::string>()) {
        requireReadable(content, {RecordKind::Base, base});
        for (const Problem &problem : checkRecord(content, {RecordKind::Base, base})) {
            if (problem.severity == Severity::Error)
                refuse(problem);
        }
    }
}

void requireSystem(const Rules &rules, const SystemSwitch &system)
{
    if (!rules.has(system))
        throw Error(tr("That needs the rule system '{}', which is off in this project",
                       translated(system.title)));
}

void requireReadableTemplates(const Content &content)
{
    for (const Problem &problem : content.unreadable) {
        const RecordKind kind = problem.record.kind;
        if (kind == RecordKind::Project || kind == RecordKind::Skill || isTemplate(kind))
            refuse(problem);
    }
}

void requireSoundTemplates(const Content &content)
{
    requireReadableTemplates(content);
    requireUsable(content, {RecordKind::Project, {}});
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : content.templates(kind))
            requireUsable(content, {kind, source.id});
    }
}

} // namespace skillwright
