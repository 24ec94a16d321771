#pragma once

#include "engine/content/balance.h"
#include "engine/records/archive.h"

namespace skillwright::archive {

inline Words spellings(Tag<Goal::Kind>)
{
    return {"even", "beats", "branches", "odds"};
}

inline Words spellings(Tag<Field>)
{
    Words words;
    for (const Field field : allFields)
        words.emplace_back(keyFor(field));
    return words;
}

void describe(auto &key, Tag<Bench>)
{
    key("classes", &Bench::classes);
    key("stages", &Bench::stages);
    key("subclass", &Bench::subclassId);
    key("race", &Bench::raceId);
    key("worn", &Bench::worn);
    key("gear", &Bench::gear);
}

void describe(auto &key, Tag<Goal>)
{
    key("kind", &Goal::kind, Key::Required);
    key("classes", &Goal::classes);
    key("stages", &Goal::stages);
    key("skill", &Goal::skill);
    key("hours_a_day", &Goal::hoursADay);
    key("scenario", &Goal::scenario);
    key("winner", &Goal::winner);
    key("least", &Goal::least, Key::Required);
    key("most", &Goal::most, Key::Required);
}

void describe(auto &key, Tag<ValueLimit>)
{
    key("class", inner(&ValueLimit::value, &ClassValue::classId), Key::Required);
    key("skill", inner(&ValueLimit::value, &ClassValue::skill));
    key("field", inner(&ValueLimit::value, &ClassValue::field));
    key("stat", inner(&ValueLimit::value, &ClassValue::stat));
    key("least", &ValueLimit::least);
    key("most", &ValueLimit::most);
}

void describe(auto &key, Tag<Leeway>)
{
    key("moves_st", &Leeway::movesSt);
    key("moves_max", &Leeway::movesMax);
    key("moves_go_on", &Leeway::movesGoOn);
    key("reach_percent", &Leeway::reachPercent);
    key("stat_reach", &Leeway::statReach);
    key("limits", &Leeway::limits);
}

void describe(auto &key, Tag<Balance>)
{
    key("bench", &Balance::bench);
    key("goals", &Balance::goals);
    key("leeway", &Balance::leeway);
}

} // namespace skillwright::archive
