#include "engine/game/bundle.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/sha256.h"
#include "engine/core/text.h"
#include "engine/records/project_files.h"

namespace skillwright {

Bundle bundleOf(Content content)
{
    content.project.design = {};
    std::vector<RecordKey> keys{{}};
    for (const RecordKind kind : listedKinds()) {
        if (kind == RecordKind::Scenario || !content.hasUseFor(kind))
            continue;
        for (const std::string &id :
             sharesFile(kind) ? std::vector{std::string()} : content.idsOf(kind))
            keys.push_back({kind, id});
    }
    Bundle bundle;
    for (const RecordKey &key : keys) {
        if (std::optional<std::string> text = writeProjectFile(content, key, std::nullopt))
            bundle[fileOf(key)] = *std::move(text);
    }
    return bundle;
}

Content contentOf(const Bundle &files)
{
    if (!files.contains(fileOf({})))
        throw Error(tr("This is not a project: it has no {}", fileOf({})));
    Content content;
    for (const auto &file : files) {
        if (const std::optional<RecordKey> key = keyOfFile(file.first))
            readProjectFile(content, *key, [&] { return file.second; });
    }
    for (const Problem &problem : checkProject(content)) {
        if (problem.severity == Severity::Error)
            throw Error(format("{}: {}", fileOf(problem.record), problem.text()));
    }
    return content;
}

std::string digestOf(const Bundle &bundle)
{
    std::string all;
    for (const auto &[path, text] : bundle)
        all += format("{}\n{}\n", path, text);
    return sha256Of(all);
}

} // namespace skillwright
