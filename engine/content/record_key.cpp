#include "engine/content/record_key.h"
#include "engine/core/translation.h"

namespace skillwright {

const std::vector<RecordKindSpec> &RecordKindSpec::all()
{
    static const std::vector<RecordKindSpec> &specs = ruleSystems().all<RecordKindSpec>();
    return specs;
}

const RecordKindSpec *RecordKindSpec::of(RecordKind kind)
{
    const auto found = std::ranges::find(all(), kind, &RecordKindSpec::kind);
    return found == all().end() ? nullptr : &*found;
}

const std::vector<RecordKind> &listedKinds()
{
    static const std::vector kinds = [] {
        std::vector list{RecordKind::Class,   RecordKind::Subclass, RecordKind::Race,
                         RecordKind::Base,    RecordKind::Skill,    RecordKind::Item,
                         RecordKind::Scenario};
        for (const RecordKindSpec &spec : RecordKindSpec::all())
            list.push_back(spec.kind);
        return list;
    }();
    return kinds;
}

std::string_view nounFor(RecordKind kind)
{
    constexpr std::array<std::string_view, 9> nouns{
        trNoop("project"), trNoop("class"), trNoop("subclass"), trNoop("race"), trNoop("character"),
        trNoop("skill"),   trNoop("item"),  trNoop("scenario"), trNoop("base")};
    const RecordKindSpec *spec = RecordKindSpec::of(kind);
    return spec ? spec->noun : nouns.at(static_cast<size_t>(kind));
}

std::optional<RecordKind> kindWithNoun(std::string_view noun)
{
    std::vector kinds = listedKinds();
    kinds.insert(kinds.end(), {RecordKind::Project, RecordKind::Character});
    const auto found =
        std::ranges::find(kinds, noun, [](RecordKind kind) { return nounFor(kind); });
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

std::string translatedNoun(RecordKind kind)
{
    return translated(nounFor(kind));
}

} // namespace skillwright
