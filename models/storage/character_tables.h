#pragma once

#include "engine/content/character.h"
#include "models/storage/sqlite.h"

/// A character as rows of the database. The caller holds a transaction.
namespace skillwright::tables {

std::optional<Character> readCharacter(sql::Database &database, const std::string &id);
void writeCharacter(sql::Database &database, const Character &character);

} // namespace skillwright::tables
