#pragma once

#include "core/model/tile_sheet.h"

#include <limits>

namespace tilewright {

/// The moment that a picture is drawn for. Drawing lowers `nextChange` to when it would differ.
struct AnimationClock {
    static constexpr qint64 never = std::numeric_limits<qint64>::max();

    qint64 milliseconds = 0;
    qint64 nextChange = never;

    /// Which of a loop of steps is showing, given when each ends.
    std::size_t stepOf(const std::vector<qint64>& stepEnds) {
        if (stepEnds.size() < 2)
            return 0;
        const qint64 phase = milliseconds % stepEnds.back();
        const auto end = std::ranges::upper_bound(stepEnds, phase);
        nextChange = std::min(nextChange, milliseconds - phase + *end);
        return static_cast<std::size_t>(end - stepEnds.begin());
    }
};

} // namespace tilewright
