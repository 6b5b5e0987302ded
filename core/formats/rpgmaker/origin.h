#pragma once

#include "core/formats/rpgmaker/data/codec.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// The file that a map was read from. It is kept among the map's foreign fields, and saving
/// changes in it only what was edited.
struct Origin {
    Maker maker = Maker::Xp;
    QByteArray bytes;
    /// What each tile of `blankSheet` stands for.
    QList<int> blankValues;

    /// `map` must have a maker. `file` is named in errors.
    [[nodiscard]] static Result<Origin> of(const Map& map, const QString& file);
    void storeIn(Map& map) const;
    /// Tells this file's events from those pasted from another.
    QString fingerprint() const;
};

/// Nothing for a map that did not come from RPG Maker.
std::optional<Maker> makerOf(const Map& map);

/// Whether the map came from a file of the kind that this maker writes.
bool cameFrom(const Map& map, Maker maker);

} // namespace tilewright::rpgmaker
