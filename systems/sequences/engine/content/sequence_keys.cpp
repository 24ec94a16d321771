#include "engine/core/translation.h"
#include "engine/records/archive.h"
#include "systems/sequences/engine/content/sequences.h"

#include <charconv>

namespace skillwright::archive {

namespace seq = sequences;

inline Words spellings(Tag<seq::Who>)
{
    return {"self", "foe", "ally"};
}

inline Words spellings(Tag<seq::Hand>)
{
    return {"weapon", "second_weapon", "same_weapon"};
}

inline Words spellings(Tag<seq::Against>)
{
    return {"foe", "next_foe", "other_foe"};
}

inline Words spellings(Tag<seq::CountsAs>)
{
    return {"nothing", "miss", "averted"};
}

seq::Step readOwn(const Json &json, const std::string &path, Tag<seq::Step>);
Json writeOwn(const seq::Step &step, Tag<seq::Step>);

namespace {

/// The key that makes a step what it is, by StepKind.
const Words &verbsOfSteps()
{
    static const Words verbs{"roll", "roll", "check", "exercise", "let",  "if",  "harm",
                             "heal", "set",  "say",   "do",       "stop", "flee"};
    return verbs;
}

void describeStep(auto &key, seq::StepKind kind, bool hasChoice)
{
    using seq::Step;
    using enum seq::StepKind;
    const auto lead = [&](auto member) {
        key(verbsOfSteps()[static_cast<int>(kind)], member, Key::Required);
    };
    switch (kind) {
    case Roll:
        lead(&Step::subject);
        key("dice", &Step::dice, Key::Required);
        key("times", &Step::formula);
        key("by", &Step::who);
        break;
    case RollBetween:
        lead(&Step::subject);
        key("from", &Step::formula, Key::Required);
        key("to", &Step::upTo, Key::Required);
        key("by", &Step::who);
        break;
    case Check:
        lead(&Step::subject);
        key("under", &Step::formula, Key::Required);
        key("dice", &Step::dice);
        key("skill", &Step::skill);
        key("by", &Step::who);
        break;
    case Exercise:
        lead(&Step::skill);
        key("success", &Step::formula, Key::Required);
        key("by", &Step::who);
        break;
    case Let:
        lead(&Step::subject);
        key("be", &Step::formula, Key::Required);
        break;
    case If:
        lead(&Step::formula);
        key("then", &Step::then);
        key("else", &Step::otherwise);
        break;
    case Harm:
    case Heal:
        lead(&Step::formula);
        key("on", &Step::who);
        break;
    case Set:
        lead(&Step::subject);
        key(hasChoice ? "choice" : "to", hasChoice ? &Step::choice : &Step::formula, Key::Required);
        break;
    case Say:
        lead(&Step::subject);
        key("to_self", &Step::toSelf);
        key("to_foe", &Step::toFoe);
        key("counts_as", &Step::countsAs);
        break;
    case Do:
        lead(&Step::subject);
        key("by", &Step::who);
        key("with", &Step::hand);
        key("against", &Step::against);
        key("power", &Step::power);
        break;
    case Stop:
        key.allow("stop");
        key("counts_as", &Step::countsAs);
        break;
    case Flee:
        key.allow("flee");
        break;
    }
    key("note", &Step::note);
}

bool saysNoMore(seq::StepKind kind)
{
    return kind == seq::StepKind::Stop || kind == seq::StepKind::Flee;
}

} // namespace

seq::Step readOwn(const Json &json, const std::string &path, Tag<seq::Step>)
{
    expect(json.is_object(), tr("an object"), json, path);
    const Words &verbs = verbsOfSteps();
    const auto verb =
        std::ranges::find_if(verbs, [&](const std::string &each) { return json.contains(each); });
    if (verb == verbs.end())
        refuse(path, tr("a step needs one of the keys {}.{}",
                        joined({verbs.begin() + 1, verbs.end()}, ", "),
                        json.empty() ? "" : suggestion(json.begin().key(), verbs)));
    seq::Step step{.kind = static_cast<seq::StepKind>(verb - verbs.begin())};
    if (step.kind == seq::StepKind::Roll && (json.contains("from") || json.contains("to")))
        step.kind = seq::StepKind::RollBetween;
    if (saysNoMore(step.kind))
        expect(json[*verb] == true, "true", json[*verb], path + "/" + *verb);
    // A formula that is only a number may lack its quotes.
    Json quoted = json;
    for (const char *key :
         {"times", "from", "to", "under", "success", "be", "if", "harm", "heal"}) {
        if (json.contains(key) && json[key].is_number())
            quoted[key] = json[key].dump();
    }
    Reader<seq::Step> reader(quoted, step, path);
    describeStep(reader, step.kind, json.contains("choice"));
    reader.finish();
    return step;
}

Json writeOwn(const seq::Step &step, Tag<seq::Step>)
{
    Json json = Json::object();
    if (saysNoMore(step.kind))
        json[verbsOfSteps()[static_cast<int>(step.kind)]] = true;
    const seq::Step defaults;
    Writer<seq::Step> writer(json, step, defaults, Detail::Minimal);
    describeStep(writer, step.kind, !step.choice.empty());
    return json;
}

inline seq::TableValues readOwn(const Json &json, const std::string &path, Tag<seq::TableValues>)
{
    seq::TableValues values{.isList = !json.is_array() || json.empty() || !json[0].is_array()};
    if (!values.isList)
        read(json, values.rows, path);
    else if (json != Json::array())
        read(json, values.rows.emplace_back(), path);
    return values;
}

inline Json writeOwn(const seq::TableValues &values, Tag<seq::TableValues>)
{
    const Json rows = write(values.rows, {}, Detail::Minimal);
    return values.isList && !rows.empty() ? rows[0] : rows;
}

inline seq::StateValue readOwn(const Json &json, const std::string &path, Tag<seq::StateValue>)
{
    if (json.is_string())
        return {json.get<std::string>()};
    int number = 0;
    read(json, number, path);
    return {std::to_string(number)};
}

inline Json writeOwn(const seq::StateValue &value, Tag<seq::StateValue>)
{
    const std::optional<int> number = value.number();
    return number ? Json(*number) : Json(value.text);
}

void describe(auto &key, Tag<seq::State>)
{
    key("id", &seq::State::id, Key::Required);
    key("name", &seq::State::name);
    key("choices", &seq::State::choices);
    key("start", &seq::State::start);
    key("counts_down", &seq::State::countsDown);
}

void describe(auto &key, Tag<seq::LookupTable>)
{
    key("id", &seq::LookupTable::id, Key::Required);
    key("name", &seq::LookupTable::name);
    key("values", &seq::LookupTable::values, Key::Required);
}

void describe(auto &key, Tag<seq::SequenceRules>)
{
    key("turn", &seq::SequenceRules::turn);
    key("states", &seq::SequenceRules::states);
    key("tables", &seq::SequenceRules::tables);
}

void describe(auto &key, Tag<seq::Order>)
{
    key("do", &seq::Order::sequence, Key::Required);
    key("when", &seq::Order::when);
    key("power", &seq::Order::power);
    key("instead", &seq::Order::instead);
}

} // namespace skillwright::archive

namespace skillwright::sequences {

std::optional<int> StateValue::number() const
{
    int whole = 0;
    const char *end = text.data() + text.size();
    const auto [last, fault] = std::from_chars(text.data(), end, whole);
    const bool isWhole =
        fault == std::errc() && last == end && whole >= -limits::number && whole <= limits::number;
    return isWhole ? std::optional(whole) : std::nullopt;
}

void addSequenceKeys(Registry &registry)
{
    using archive::addKeysAfter;
    addKeysAfter<Rules>(registry, "combat",
                        [](auto &key) { key("sequences", archive::wholePart<SequenceRules>); });
    addKeysAfter<SystemRecord>(registry, "sequence", [](auto &key) {
        key("skill", &Sequence::skill);
        key("ready", &Sequence::ready);
        key("steps", &Sequence::steps, archive::Key::Required);
    });
    addKeysAfter<Item>(registry, "armour",
                       [](auto &key) { key("numbers", &ItemNumbers::numbers); });
    addKeysAfter<Fighter>(registry, "stats",
                          [](auto &key) { key("states", &SequenceFighter::states); });
    addKeysAfter<Fighter>(registry, "target",
                          [](auto &key) { key.shared("orders", &SequenceFighter::orders, "do"); });
    addKeysAfter<Intervention>(registry, "fighter", [](auto &key) {
        key("round", &GivenOrder::round);
        key("do", &GivenOrder::sequence);
        key("instead", &GivenOrder::instead);
    });
}

} // namespace skillwright::sequences
