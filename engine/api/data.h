#pragma once

#include <skillwright/engine.h>

#include "engine/game/bundle.h"
#include "engine/game/stored_character.h"

#include <mutex>

/// What lies behind the classes of the installed header.
namespace skillwright::api {

struct Character::Data
{
    skillwright::Character record;
};

struct Game::Data
{
    explicit Data(const Bundle &files)
        : content(contentOf(files))
    {}

    /// `train` acts on a copy, so that a refusal changes nothing.
    std::vector<std::string>
    gain(Character &character, const std::string &skill,
         const std::function<Gain(Trainer &, skillwright::Character &)> &train) const;

    const Content content;
    const Ladders ladders{content};
    const GameStorage storage{content, ladders};
    const std::string digest = digestOf(bundleOf(content));

    // Making a trainer costs more than using it, and each serves one thread at a time.
    mutable std::mutex training;
    mutable Trainer trainer{content.rules(), content.skills, ladders};
};

} // namespace skillwright::api
