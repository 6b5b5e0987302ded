#pragma once

#include "core/base/position_hash.h"

namespace tilewright {

/// Random numbers that are the same on every platform. Draw one a statement: the order in which
/// arguments are evaluated differs between compilers.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_seed(seed) {}

    /// From 0 up to, but not including, `count`.
    int below(int count) {
        const std::uint64_t bits = positionHash(m_seed, {m_rolls++, 0});
        return static_cast<int>(bits * static_cast<std::uint64_t>(count) >> 32);
    }
    /// Both ends are possible.
    int between(int least, int most) { return least + below(most - least + 1); }

private:
    std::uint32_t m_seed;
    int m_rolls = 0;
};

} // namespace tilewright
