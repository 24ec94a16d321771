#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace skillwright::sequences {

/// Numbers each different row of so many whole numbers, in the order in which they come. The rows
/// lie end to end, since the solver has millions and a map of vectors would allocate for each.
class RowSet
{
public:
    explicit RowSet(size_t width = 0) { clear(width, 0); }

    void clear(size_t width, size_t expected)
    {
        m_width = width;
        m_count = 0;
        m_rows.clear();
        m_slots.assign(std::bit_ceil(2 * expected + 8), empty);
    }

    int size() const { return m_count; }
    /// Good until another is added.
    std::span<const int> operator[](int number) const
    {
        return {m_rows.data() + number * m_width, m_width};
    }

    /// A new row's number is the size() before.
    int numberOf(std::span<const int> row)
    {
        int &slot = slotFor(row);
        if (slot != empty)
            return slot;
        slot = m_count++;
        m_rows.insert(m_rows.end(), row.begin(), row.end());
        if (2 * static_cast<size_t>(m_count) > m_slots.size())
            grow();
        return m_count - 1;
    }

private:
    static constexpr int empty = -1;

    int &slotFor(std::span<const int> row)
    {
        std::uint64_t hash = 0;
        for (const int number : row)
            hash = std::rotl(hash, 11) + static_cast<std::uint32_t>(number) * 0x9e3779b97f4a7c15;
        for (size_t place = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9 >> 32;; ++place) {
            int &slot = m_slots[place & (m_slots.size() - 1)];
            if (slot == empty || std::ranges::equal((*this)[slot], row))
                return slot;
        }
    }

    void grow()
    {
        m_slots.assign(4 * m_slots.size(), empty);
        for (int number = 0; number < m_count; ++number)
            slotFor((*this)[number]) = number;
    }

    size_t m_width = 0;
    int m_count = 0;
    std::vector<int> m_rows;
    std::vector<int> m_slots;
};

} // namespace skillwright::sequences
